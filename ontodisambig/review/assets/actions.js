// What is selected, and what the reader can do with it.

const MOST_UNDOABLE = 200;
const MOST_NAMED = 4;

/**
 * The selected `concept` with its `words`, the `word` in view, the id of the `target` that Enter
 * would choose, and a `relation` if the reader has set one for the next choice.
 */
const view = {};
/** What outlives a reload: the selection, the edits that undo each choice, and the last choice. */
const session = { undoable: [], ...withStorage(() => JSON.parse(sessionStorage.getItem(keeper.name))) };
const keepSession = () => withStorage(() => sessionStorage.setItem(keeper.name, JSON.stringify(session)));
/** The edits that each step of `session.undoable` would take back. */
const undoneEdits = new WeakMap();
let news = "";

function tell(message) {
  news = message;
  drawNews();
}

/** Return the concept whose sense is on offer to its namesakes, with those. The offer never expires. */
function offer() {
  const concepts = [view.concept, conceptWithIdentity.get(session.decided)].filter((each) => each !== undefined);
  return concepts.map((concept) => ({ concept, others: doubtfulNamesakes(concept) })).find(({ others }) => others.length);
}

function drawNews() {
  const named = (list) => [joined(list.slice(0, MOST_NAMED).map((each) => conceptLink(each)), ", "), list.length > MOST_NAMED && ", …"];
  const part = (id, label, list, onclick, title) =>
    html("span", { class: "part" }, html("button", { id, title, onclick }, label), html("span", { class: "names" }, named(list)));
  const { concept, others } = offer() ?? {};
  fill(
    byId("news"),
    news && html("span", { class: "message", title: news }, news),
    followers.size > 0 &&
      part("followed", `${followers.size.toLocaleString("en")} followed`, [...followers], () => request("filter", "followed"), "List them"),
    others &&
      part("spread", [html("kbd", {}, "A"), `Same for ${others.length}`], others, () => request("spread"), `Give them ${senseOf(concept).name}`),
  );
}

function redraw() {
  const total = everyPin().length;
  byId("progress").textContent = total || choices.size ? counted(total, "pin") + keeper.progress() : "";
  byId("undo").disabled = !session.undoable.length;
  drawCounts();
  drawNews();
  queue.draw();
  tree.draw();
  drawChoices(view);
}

function showWord(at) {
  const word = view.words[at];
  Object.assign(view, { word, relation: undefined });
  view.target = word && (fixedIn(view)?.sense ?? word.proposed.id);
  drawChoices(view);
}

async function select(concept, wordText) {
  const words = isReviewed(concept) ? await keeper.wordsOf(concept) : [];
  closeFinder();
  // A focused button of the last concept must not take an Enter that is meant for this one.
  if (byId("detail").contains(document.activeElement)) byId("detail").focus({ preventScroll: true });
  const lack = "Shown only as an ancestor. To review it too, see --include-imports and --entities.";
  Object.assign(view, { concept, words, lack });
  showWord(Math.max(words.findIndex((word) => word.text === wordText), 0));
  drawPlace(concept);
  byId("detail").scrollTop = 0;
  revealInQueue(concept);
  revealInTree(concept);
  drawNews();
  session.selected = identityOf(concept);
  keepSession();
}

/** Show the new vote on the concept in view. No card moves, so a key still means what it meant. */
async function refreshWords() {
  if (!view.word) return;
  const words = await keeper.wordsOf(view.concept);
  const word = words.find((each) => !each.isMain && !view.word.isMain && each.text === view.word.text) ?? words[0];
  const before = cardsIn(view).map(({ id }) => id);
  const place = ({ id }) => (before.includes(id) ? before.indexOf(id) : before.length);
  word.candidates.sort((a, b) => place(a) - place(b));
  Object.assign(view, { words, word });
  if (targetIn(view).id !== view.target) view.target = word.proposed.id;
  drawChoices(view);
}

/** Note which concepts a new vote has given another sense or taken out of doubt, and rank anew. */
function takeVote(before) {
  const isSure = ({ permille, isPinned }, concept) => isPinned[concept] || permille[concept] >= data.sure * 1000;
  const hasMoved = (concept) => votedSense(concept) !== votedSense(concept, before);
  const decided = new Set(session.undoable.at(-1)?.edits.map(([{ concept }]) => concept));
  const hasFollowed = (concept) =>
    (hasMoved(concept) || (isSure(answers, concept) && !isSure(before, concept)) || answers.isPinned[concept] > before.isPinned[concept]) &&
    !(pinsOfConcept.has(concept) && (decided.has(concepts.iri[concept]) || fixedAt(addressOf(concept))));
  followers = new Set(reviewedConcepts.filter(hasFollowed).sort((a, b) => hasMoved(b) - hasMoved(a)));
  refreshQueue(view.concept, queue.items.filter((concept) => visited.has(concept)));
  redraw();
}

/** A choice that could not be saved leaves nothing to undo. */
function takeFailure({ edits, cause }) {
  session.undoable = session.undoable.filter((step) => undoneEdits.get(step) !== edits);
  keepSession();
  tell(`Not saved: ${cause}`);
}

async function step(by) {
  if (!queue.items.length) return;
  await select(queue.items[queue.current < 0 ? 0 : clamp(queue.current + by, 0, queue.items.length - 1)]);
}

const revealTarget = () => document.querySelector("#cards .inspected")?.scrollIntoView({ block: "nearest" });

function stepTarget(by) {
  if (!view.word) return;
  const [cards, { none, proposed }] = [cardsIn(view), view.word];
  const all = proposed === none ? [none, ...cards] : [...cards, none];
  view.target = all[clamp(all.findIndex(({ id }) => id === view.target) + by, 0, all.length - 1)].id;
  byId("detail").focus({ preventScroll: true });
  drawChoices(view);
  revealTarget();
}

const candidateWithId = (id) => [...cardsIn(view), view.word.none].find((each) => each.id === id);

/** Give addresses new pins, as one step that can be undone. */
function apply(wanted, message) {
  const edits = wanted.filter(([address, pins]) => signatureOf(pins) !== signatureOf(pinsAt(address)));
  if (edits.length) {
    const undoing = edits.map(([address]) => [address, pinsAt(address)]);
    session.undoable = [...session.undoable, { at: session.selected, word: view.word?.text, edits: undoing }].slice(-MOST_UNDOABLE);
    undoneEdits.set(session.undoable.at(-1), edits);
    keepSession();
    keeper.save(edits);
    [news, followers] = [message, filter === "followed" ? followers : new Set()];
  }
  redraw();
}

/** Replace the pins of the word in view by `edited(address)`, and say what that means. */
function change(edited, meaning, ...moreEdits) {
  const address = addressOf(view.concept, view.word);
  const subject = concepts.title[view.concept] + (address.word && `, “${address.word}”`);
  apply([[address, edited(address)], ...moreEdits], `${subject}: ${meaning}`);
}

/** Pin a sense, which need not be on a card. One that is not takes the relation that is shown. */
function choose(id, meaning = "", ...moreEdits) {
  const candidate = candidateWithId(id);
  const relation = relationIn(view, candidate?.id === NO_SENSE ? undefined : candidate);
  Object.assign(view, { target: id, relation: undefined });
  if (view.word.isMain) session.decided = session.selected;
  const lead = view.word.isMain && id !== NO_SENSE && relation === "broader" ? "a kind of " : "";
  change((address) => withFixed(address, id, relation), lead + nameOf(candidate ?? unvoted(id)) + meaning, ...moreEdits);
}

function chooseFound(id) {
  choose(id);
  revealTarget();
}

function chooseEverywhere() {
  const word = generalWordIn(view);
  if (!word) return false;
  const address = addressOfPin(pinOfAnyWord([word]) ?? { concept: ANY_CONCEPT, word, kind: "" });
  choose(view.target, ` for every “${word}”`, [address, withFixed(address, view.target)]);
  return true;
}

function setRelation(relation) {
  if (!view.word.isMain) return;
  view.relation = relation;
  if (view.target !== NO_SENSE && fixedIn(view)?.sense === view.target) choose(view.target);
  else drawChoices(view);
}

function reject(id) {
  if (id === NO_SENSE) return;
  const candidate = candidateWithId(id);
  const verb = isRejectedAt(addressOf(view.concept, view.word), id) ? "allowed again" : "rejected";
  // A typed sense has its card only while it is pinned, so the card is kept for the rejection.
  if (!view.word.candidates.some((each) => each.id === id)) view.word.candidates.unshift(candidate);
  change((address) => withRejectionToggled(address, candidate), `${nameOf(candidate)} ${verb}`);
}

/** Clear the word's own pins, or else the pin that it has everywhere. */
function clear() {
  const general = !pinsAt(addressOf(view.concept, view.word)).length && pinOfWordIn(view.word);
  if (general) apply([[addressOfPin(general), []]], `“${general.word}”: cleared everywhere`);
  else change(() => [], "pins cleared");
  showWord(view.words.indexOf(view.word));
}

async function spread() {
  const { concept, others } = offer() ?? {};
  if (!others) return;
  const { id, name } = senseOf(concept);
  const edit = (other) => [addressOf(other), withFixed(addressOf(other), id, answers.isWhole[other] ? "exact" : "broader")];
  apply(others.map(edit), `${counted(others.length, "more concept")}: ${name}`);
  if (!others.includes(view.concept)) return;
  showWord(0);
  await moveOn();
}

async function undo() {
  if (!session.undoable.length) return;
  const { at, word, edits } = session.undoable.pop();
  keeper.save(edits);
  keepSession();
  const concept = conceptWithIdentity.get(at);
  news = `${concepts.title[concept] ?? "The last choice"}: undone`;
  redraw();
  await keeper.quickVote();
  if (concept !== undefined) await select(concept, word);
}

const nextWord = () => showWord((view.words.indexOf(view.word) + 1) % view.words.length);

/** After a choice by key, go to the next open concept; after one for a modifier, to the next word. */
async function moveOn() {
  if (!view.word.isMain) return nextWord();
  if (queue.current < 0 || document.activeElement === tree.element) return;
  await keeper.quickVote();
  const next = queue.items.find((concept, at) => at > queue.current && statusOf(concept) !== "pinned");
  if (next !== undefined) await select(next);
}

/** Enter takes the target, but never a sense that was turned down, nor a "no sense" that no vote backs. */
async function confirm() {
  const isRejected = isRejectedAt(addressOf(view.concept, view.word), view.target);
  const isEmpty = view.target === NO_SENSE && !view.word.candidates.length;
  if (!isRejected && !isEmpty) choose(view.target);
  await moveOn();
}

async function chooseByNumber(number) {
  const candidate = number ? cardsIn(view)[number - 1] : view.word.none;
  if (!candidate) return;
  choose(candidate.id);
  await moveOn();
}

async function setFilter(value) {
  filter = value;
  byId("search").value = "";
  refreshQueue(view.concept);
  drawCounts();
  if (queue.current < 0) await step(1);
}

async function switchOrder() {
  order = Object.keys(ORDERS).find((each) => each !== order);
  refreshQueue();
  await step(1);
}

async function writeOutput() {
  if (byId("output").disabled) return;
  byId("output").disabled = true;
  tell("Writing…");
  try {
    news = await keeper.output.write();
  } catch (error) {
    news = `Not written: ${error.message}`;
  }
  byId("output").disabled = false;
  redraw();
}
