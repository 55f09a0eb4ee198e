// What is selected, what each request and key does, and the start.

const TOAST_MILLISECONDS = 6000;

/** The selected concept, one of its words, and the candidate whose reasons are shown. */
const view = {};
const undoable = [];
/** The concept whose sense the toast offers to its namesakes. */
let offering;
let toastTimer;

const identityOf = (concept) => `${kindOf(concept)} ${concepts.iri[concept]}`;

function toast(message) {
  offering = undefined;
  fill(byId("toast"), message).classList.add("shown");
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    offering = undefined;
    byId("toast").classList.remove("shown");
  }, TOAST_MILLISECONDS);
}

function showWord(word) {
  const offered = word === undefined ? [] : candidatesOf(word);
  const fixed = offered.length && fixedAt(addressOf(view.concept, word));
  const isFixed = (candidate) => senses.id[candidates.sense[candidate]] === fixed?.sense;
  Object.assign(view, { word, candidate: offered.find(isFixed) ?? offered[0] });
  drawDetail(view);
}

function select(concept, word = isReviewed(concept) ? mainWord(concept) : undefined) {
  // A focused button of the last concept must not take an Enter that is meant for this one.
  if (byId("detail").contains(document.activeElement)) byId("detail").focus({ preventScroll: true });
  view.concept = concept;
  showWord(word);
  byId("detail").scrollTop = 0;
  revealInQueue(concept);
  revealInTree(concept);
  withStorage(() => sessionStorage.setItem(STORE, identityOf(concept)));
}

function step(by) {
  if (!queue.items.length) return;
  select(queue.items[queue.current < 0 ? 0 : clamp(queue.current + by, 0, queue.items.length - 1)]);
}

function inspect(candidate) {
  if (candidate === view.candidate) return;
  view.candidate = candidate;
  drawReasons(view);
}

function stepCandidate(by) {
  if (view.candidate === undefined) return;
  const offered = candidatesOf(view.word);
  byId("detail").focus({ preventScroll: true });
  inspect(clamp(view.candidate + by, offered[0], offered.at(-1)));
  document.querySelector(".inspected").scrollIntoView({ block: "nearest" });
}

function drawProgress() {
  const total = allPins().length;
  const isPending = !isDownloaded && choices.size > 0;
  byId("progress").textContent = total || isPending ? counted(total, "pin") + (isPending ? ", not downloaded yet" : "") : "";
  byId("undo").disabled = !undoable.length;
}

function redraw() {
  drawProgress();
  drawCounts();
  queue.draw();
  tree.draw();
  if (view.concept !== undefined) drawDetail(view);
}

function apply(edits, message) {
  undoable.push({ concept: view.concept, word: view.word, edits: setPins(edits) });
  redraw();
  toast(message);
}

/** Replace the pins of the selected word by `edited(address)`, and say what that means. */
function change(edited, meaning) {
  if (view.word === undefined) return;
  const address = addressOf(view.concept, view.word);
  const subject = concepts.title[view.concept] + (address.word && `, “${address.word}”`);
  apply([[address, edited(address)]], `${subject}: ${meaning}`);
}

function choose(candidate) {
  const sense = candidates.sense[candidate];
  view.candidate = candidate;
  change((address) => withFixed(address, senses.id[sense], candidate), senses.name[sense]);
}

const fix = (id) => change((address) => withFixed(address, id), id === NO_SENSE ? "no sense fits" : id);
const clear = () => change(() => [], "pins cleared");

function reject(candidate) {
  if (candidate === undefined) return;
  const sense = candidates.sense[candidate];
  const verb = isRejectedAt(addressOf(view.concept, view.word), senses.id[sense]) ? "allowed again" : "rejected";
  change((address) => withRejectionToggled(address, senses.id[sense], candidate), `${senses.name[sense]} ${verb}`);
}

function spread(concept) {
  if (concept === undefined) return;
  const sense = senseOf(concept);
  const edits = doubtfulNamesakes(concept).map(({ other, candidate }) => [
    addressOf(other),
    withFixed(addressOf(other), senses.id[sense], candidate),
  ]);
  apply(edits, `${counted(edits.length, "more concept")}: ${senses.name[sense]}`);
  if (concept !== view.concept && statusOf(view.concept) === "pinned") moveOn();
}

function undo() {
  if (!undoable.length) return;
  const { concept, word, edits } = undoable.pop();
  setPins(edits);
  select(concept, word);
  redraw();
  toast(`${concepts.title[concept]}: undone`);
}

function download() {
  toast(`Run again with --pins ${downloadPins()}`);
  drawProgress();
}

/** After a choice by key, go to the next open concept; after one for a modifier, to the next word. */
function moveOn() {
  if (view.word !== mainWord(view.concept)) nextWord();
  else if (queue.current >= 0 && document.activeElement !== tree.element) {
    const next = queue.items.find((concept, at) => at > queue.current && statusOf(concept) !== "pinned");
    if (next !== undefined) select(next);
  }
}

function chooseAndMoveOn(candidate) {
  if (candidate === undefined) return;
  choose(candidate);
  // The offer leaves the screen with its concept, so the toast repeats it.
  if (byId("spread")) {
    offering = view.concept;
    byId("toast").append(html("kbd", {}, "A"), `same for ${doubtfulNamesakes(offering).length} more in doubt`);
  }
  moveOn();
}

function nextWord() {
  if (view.word === undefined) return;
  const all = wordsOf(view.concept);
  showWord(all[(all.indexOf(view.word) + 1) % all.length]);
}

function chooseByNumber(number) {
  if (view.word === undefined) return;
  if (number) return chooseAndMoveOn(candidatesOf(view.word)[number - 1]);
  fix(NO_SENSE);
  moveOn();
}

function setFilter(value) {
  filter = value;
  refreshQueue(view.concept);
  drawCounts();
  if (queue.current < 0) step(1);
}

const KEYS = {
  arrowdown: () => step(1),
  arrowup: () => step(-1),
  arrowright: () => stepCandidate(1),
  arrowleft: () => stepCandidate(-1),
  enter: () => chooseAndMoveOn(view.candidate),
  x: () => reject(view.candidate),
  a: () => spread(byId("spread") ? view.concept : offering),
  c: clear,
  w: nextWord,
  u: undo,
  d: download,
  "/": () => byId("search").select(),
  "?": () => byId("manual").showModal(),
};
Object.assign(KEYS, { j: KEYS.arrowdown, k: KEYS.arrowup, l: KEYS.arrowright, h: KEYS.arrowleft });
for (const number of range(0, 10)) KEYS[number] = () => chooseByNumber(number);

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
  const isNative = event.target.closest(key === "enter" ? "input, dialog, button, a" : "input, dialog");
  if (isTaken || isNative || !Object.hasOwn(KEYS, key)) return;
  event.preventDefault();
  // A key that is held down may run through the queue, but must not pin it all.
  if (!event.repeat || /^(arrow.*|[hjklu])$/.test(key)) KEYS[key]();
});

// After a click on a button, Enter should choose a sense again and not press that button.
document.addEventListener("click", (event) => {
  if (event.detail && document.activeElement.matches("button:not(dialog *)")) byId("detail").focus({ preventScroll: true });
});

byId("search").addEventListener("input", () => refreshQueue(view.concept));
byId("search").addEventListener("keydown", (event) => {
  if (!["Enter", "ArrowDown", "Escape"].includes(event.key) || event.isComposing) return;
  event.preventDefault();
  if (event.key === "Escape") {
    event.target.value = "";
    refreshQueue(view.concept);
  } else if (queue.items.length) select(queue.items[0]);
  else return;
  queue.element.focus();
});

const answers = { select, inspect, choose, reject, fix, clear, spread, word: showWord, filter: setFilter };
for (const [name, answer] of Object.entries(answers)) onRequest(name, answer);
byId("undo").addEventListener("click", undo);
byId("download").addEventListener("click", download);
byId("help").addEventListener("click", KEYS["?"]);
byId("theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
});
// The same page may be open in another tab.
addEventListener("storage", (event) => {
  if (event.key !== STORE) return;
  loadChoices();
  redraw();
});

function start() {
  document.title = `${data.source} · sense review`;
  byId("source").textContent = data.source;
  byId("overview").textContent = `${counted(data.reviewed, "concept")} · WordNet ${data.wordnet} · method ${data.method}`;
  loadChoices();
  redraw();
  refreshQueue();
  const beforeReload = withStorage(() => sessionStorage.getItem(STORE));
  const wasSelected = (concept) => identityOf(concept) === beforeReload;
  const first = allConcepts.find(wasSelected) ?? byDoubt.find((concept) => statusOf(concept) !== "pinned") ?? byDoubt[0];
  if (first !== undefined) select(first);
  else fill(byId("detail"), html("p", { class: "empty" }, "This ontology has no concepts to review."));
  document.body.dataset.ready = "";
}

start();
