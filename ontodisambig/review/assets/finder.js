// Finding a sense that is on no card, by a word or by an identifier.

const finder = { field: byId("find"), list: byId("found"), asked: 0 };

function closeFinder() {
  finder.asked++;
  finder.field.value = "";
  if (finder.field.form.contains(document.activeElement)) byId("detail").focus({ preventScroll: true });
  fill(finder.list);
}

function takeFound({ id }) {
  closeFinder();
  request("fix", id);
}

function foundRow(candidate) {
  const button = html("button", { type: "button", onclick: () => takeFound(candidate) }, senseLines(candidate));
  return html("li", { "data-sense": candidate.id }, button);
}

/** List the senses for what is typed, and return them unless more has been typed meanwhile. */
async function listFound({ isFinal }) {
  const [text, asked] = [finder.field.value.trim(), ++finder.asked];
  let [found, failure] = [[], undefined];
  try {
    if (text) found = await keeper.findSenses(text);
  } catch (error) {
    failure = error.message;
  }
  if (asked !== finder.asked) return [];
  fill(finder.list, found.map(foundRow), isFinal && failure && html("li", { class: "empty" }, failure));
  return found;
}

finder.field.addEventListener("input", () => request("find", () => listFound({ isFinal: false })));
finder.field.form.addEventListener("submit", (event) => {
  event.preventDefault();
  request("find", async () => {
    // An identifier has a digit and names one sense, while a word's sense is to be read first.
    const [isIdentifier, found] = [/\d/.test(finder.field.value), await listFound({ isFinal: true })];
    if (isIdentifier && found.length === 1) takeFound(found[0]);
    else finder.list.querySelector("button")?.focus();
  });
});
finder.field.form.addEventListener("keydown", (event) => {
  const stops = [finder.field, ...finder.list.querySelectorAll("button")];
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") closeFinder();
  else if (by) stops[stops.indexOf(event.target) + by]?.focus();
  else return;
  event.preventDefault();
});
