// What each request and key does, and the start.

let acting = Promise.resolve();
let waiting = 0;

const markBusy = () => document.body.toggleAttribute("data-busy", waiting > 0 || keeper.isBusy());

/** Actions run one after another, so that a key acts on the concept that the last one moved to. */
function act(action) {
  waiting++;
  markBusy();
  acting = acting
    .then(action)
    .catch((error) => {
      tell(error.message);
      // Only a plain error is the server's word; any other is a fault of the page.
      if (error.constructor !== Error) reportError(error);
    })
    .finally(() => {
      waiting--;
      markBusy();
    });
}

const onWord = (action) => (detail) => view.word && action(detail);

const KEYS = {
  arrowdown: () => step(1),
  arrowup: () => step(-1),
  arrowright: () => stepTarget(1),
  arrowleft: () => stepTarget(-1),
  enter: onWord(confirm),
  x: onWord(() => reject(view.target)),
  e: onWord(() => chooseEverywhere() && moveOn()),
  r: onWord(() => setRelation(relationIn(view) === "exact" ? "broader" : "exact")),
  c: onWord(clear),
  w: onWord(nextWord),
  a: spread,
  u: undo,
  d: () => void writeOutput(),
};
Object.assign(KEYS, { j: KEYS.arrowdown, k: KEYS.arrowup, l: KEYS.arrowright, h: KEYS.arrowleft });
for (const number of range(0, 10)) KEYS[number] = onWord(() => chooseByNumber(number));

/** These move the focus, which cannot wait: the next key belongs to the field. */
const FOCUSING_KEYS = {
  "/": () => byId("search").select(),
  f: () => finder.field.focus(),
  "?": () => byId("manual").showModal(),
};

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
  const isNative = event.target.closest(key === "enter" ? "input, form, dialog, button, a" : "input, form, dialog");
  if (isTaken || isNative || !Object.hasOwn({ ...KEYS, ...FOCUSING_KEYS }, key)) return;
  event.preventDefault();
  if (key in FOCUSING_KEYS) FOCUSING_KEYS[key]();
  // A key that is held down may run through the queue, but must not pin it all.
  else if (!event.repeat || (!waiting && /^(arrow.*|[hjklu])$/.test(key))) act(KEYS[key]);
});

// The first click of two changes the page, so the second would press something else.
const isSecondClick = (event) => event.detail > 1 && event.target.closest("#detail button, #news *");
document.addEventListener(
  "click",
  (event) => {
    if (isSecondClick(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
    // After a click on a button or link, Enter should choose a sense again and not press that.
    if (event.detail && event.target.closest(":is(button, a):not(dialog *)")) byId("detail").focus({ preventScroll: true });
  },
  { capture: true },
);

byId("search").addEventListener("input", () => refreshQueue(view.concept));
byId("search").addEventListener("keydown", (event) => {
  if (!["Enter", "ArrowDown", "Escape"].includes(event.key) || event.isComposing) return;
  event.preventDefault();
  if (event.key === "Escape") {
    event.target.value = "";
    refreshQueue(view.concept);
  } else if (queue.items.length) request("select", queue.items[0]);
  else return;
  queue.element.focus();
});

const REQUESTS = {
  select,
  spread,
  filter: setFilter,
  find: (search) => search(),
  word: showWord,
  choose: onWord((id) => candidateWithId(id) && choose(id)),
  fix: onWord(chooseFound),
  reject: onWord((id) => candidateWithId(id) && reject(id)),
  relation: onWord(setRelation),
  everywhere: onWord(chooseEverywhere),
  clear: onWord(clear),
};
for (const [name, action] of Object.entries(REQUESTS)) onRequest(name, (detail) => act(() => action(detail)));
onRequest("news", tell);
onRequest("preview", (id) => drawReasons(view, candidateWithId(id)));
onRequest("redraw", () => {
  redraw();
  markBusy();
});
onRequest("unsaved", takeFailure);
onRequest("voted", (before) => {
  takeVote(before);
  act(refreshWords);
});

byId("detail").addEventListener("pointerleave", onWord(() => drawReasons(view, targetIn(view))));
byId("undo").addEventListener("click", () => act(undo));
byId("order").addEventListener("click", () => act(switchOrder));
byId("output").addEventListener("click", () => act(KEYS.d));
byId("help").addEventListener("click", FOCUSING_KEYS["?"]);
byId("theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
});

async function start() {
  document.title = `${data.source} · sense review`;
  byId("source").textContent = data.source;
  byId("overview").textContent = `${counted(data.reviewed, "concept")} · WordNet ${data.wordnet} · method ${data.method}`;
  byId("keeping").textContent = keeper.manual;
  byId("output-key").textContent = keeper.output.hint;
  Object.assign(byId("output"), { textContent: keeper.output.label, title: `${keeper.output.hint} (D)` });
  view.lack = data.reviewed ? "" : "This ontology has no concepts to review.";
  indexPins();
  keeper.start();
  refreshQueue();
  redraw();
  const first = conceptWithIdentity.get(session.selected) ?? queue.items.find((each) => statusOf(each) !== "pinned") ?? queue.items[0];
  if (first !== undefined) await select(first);
  document.body.dataset.ready = "";
}

act(start);
