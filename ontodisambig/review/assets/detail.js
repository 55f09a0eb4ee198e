// One concept: its place, its words, and their candidates.

const MOST_RELATIVES = 5;
const MOST_ANCESTORS = 8;
const MOST_HYPERNYMS = 4;
/** Beyond this many letters, a title is set smaller and not repeated. */
const LONG_TITLE = 32;
const RELATIONS = { exact: "means", broader: "is a kind of" };

const joined = (items, separator) => items.flatMap((item, at) => (at ? [separator, item] : [item]));

function relatives(heading, list) {
  if (!list.length) return null;
  const shown = [...list].sort(byTitle).slice(0, MOST_RELATIVES);
  const more = list.length - shown.length;
  const links = joined(shown.map((concept) => conceptLink(concept)), ", ");
  return [html("dt", {}, heading), html("dd", {}, links, more > 0 && ` and ${more} more`)];
}

function drawPlace(concept) {
  const [parent, title] = [nearestParent.get(concept), concepts.title[concept]];
  const trail = pathOf(concept).slice(0, -1).slice(-MOST_ANCESTORS);
  const siblings = parent < 0 ? [] : childrenOf[parent].filter((each) => each !== concept);
  const place = fill(
    byId("place"),
    html("p", { class: "trail" }, html("bdi", {}, trail.length ? trail.map((each) => [conceptLink(each), " › "]) : "Top level")),
    html("h2", { class: classes({ long: title.length > LONG_TITLE }) }, title, html("span", { class: "kind" }, kindOf(concept))),
    html("p", { class: "iri" }, concepts.iri[concept]),
    concepts.definition[concept] && html("p", { class: "definition" }, concepts.definition[concept]),
    html(
      "dl",
      {},
      relatives("Also under", parentsOf(concept).filter((each) => each !== parent)),
      relatives("Siblings", siblings),
      relatives("Children", childrenOf[concept]),
    ),
  );
  // It starts folded, so that the proposed sense is in view however much there is to say.
  place.classList.add("folded");
  const isCut = (line) => line.scrollWidth > line.clientWidth + 1 || line.scrollHeight > line.clientHeight + 1;
  const toggle = ({ target }) => (target.textContent = place.classList.toggle("folded") ? "more" : "less");
  if ([...place.querySelectorAll("p, dd")].some(isCut)) place.querySelector("h2").append(html("button", { class: "plain", onclick: toggle }, "more"));
}

/** Return the pin that holds for a word everywhere. */
function pinOfWordIn(word) {
  const own = word.candidates.filter((each) => each.word === word.text);
  const pin = pinOfAnyWord([word.text, ...own.map((each) => each.base)]);
  return pin?.isCleared ? undefined : pin;
}

const fixedIn = ({ concept, word }) => fixedAt(addressOf(concept, word)) ?? pinOfWordIn(word);

/** Return the cards: the word's candidates, and before them a pinned sense that is not among them. */
function cardsIn(view) {
  const id = fixedIn(view)?.sense ?? NO_SENSE;
  const isListed = id === NO_SENSE || view.word.candidates.some((each) => each.id === id);
  return isListed ? view.word.candidates : [unvoted(id), ...view.word.candidates];
}

/** Return the candidate that Enter would choose. */
const targetIn = (view) => cardsIn(view).find((each) => each.id === view.target) ?? view.word.none;

/** Return the relation that choosing a candidate would save. */
function relationIn(view, candidate = targetIn(view)) {
  const fixed = fixedIn(view);
  const ofPin = fixed?.sense === candidate.id && fixed.relation;
  return view.relation ?? (ofPin || (candidate.relation ?? view.word.proposed.relation ?? "exact"));
}

function wordTabs({ concept, words, word: current }) {
  const tab = (word, at) =>
    html(
      "button",
      { "aria-pressed": word === current, "data-focus": `word-${at}`, onclick: () => request("word", at) },
      word.text,
      word.isMain && html("small", {}, word.proposed.relation === "exact" ? "name" : "head"),
      fixedIn({ concept, word }) && html("small", { class: "pinned" }, "✓"),
    );
  return words.length > 1 && html("div", { class: "words", role: "group", "aria-label": "Word" }, words.map(tab));
}

function question(view) {
  const { concept, word } = view;
  if (!word.isMain) return ["Here ", html("b", {}, word.text), " means"];
  const option = ([relation, wording]) =>
    html(
      "button",
      { "aria-pressed": relation === relationIn(view), "data-focus": relation, onclick: () => request("relation", relation) },
      wording,
    );
  const title = concepts.title[concept];
  const about = { id: "relation", role: "group", "aria-label": "Relation", title: "Exact or broader (R)" };
  return [html("b", {}, title.length > LONG_TITLE ? "It" : title), html("span", about, Object.entries(RELATIONS).map(option))];
}

function remarkOn(view) {
  const { concept, word } = view;
  const reason = word.isMain && answers.reasons[answers.reason[concept]];
  const chance = word.none.probability?.toFixed(2);
  if (fixedIn(view)) return fixedIn(view).concept === ANY_CONCEPT && `“${fixedIn(view).word}” is pinned for the whole ontology.`;
  if (!word.candidates.length) return `No candidates: ${reason || `“${word.text}” is not in WordNet`}.`;
  if (word.proposed === word.none) return `The vote says that no sense fits (${chance}). These are the rivals.`;
  return word.none.probability >= data.notableDoubt && `Perhaps no sense fits (${chance}).`;
}

function senseLines({ id, sense }, ...tags) {
  const title = (...parts) => html("span", { class: "title" }, parts, tags.filter(Boolean).map((text) => html("span", { class: "tag" }, text)));
  if (!sense) return [title(html("b", {}, id)), html("span", { class: "gloss muted" }, "This page does not hold that sense. The next run checks it.")];
  const above = hypernymPath(sense).slice(0, -1).reverse().map(({ lemmas }) => lemmas[0]);
  const path = above.length > MOST_HYPERNYMS ? [...above.slice(0, MOST_HYPERNYMS), "…"] : above;
  return [
    title(html("b", {}, sense.lemmas.join(", ")), html("span", { class: "id", title: id }, sense.name)),
    html("span", { class: "gloss" }, sense.definition, sense.examples && html("i", {}, sense.examples)),
    html("span", { class: "hypernyms", title: above.join(" ‹ ") }, path.map((lemma) => `‹ ${lemma} `)),
  ];
}

const probabilityOf = ({ probability }) =>
  probability !== undefined && html("span", { class: "probability" }, meter(probability), probability.toFixed(2));

/** Return what a sense's card and that of "no sense" share. */
function card(view, candidate, key, lines, beside) {
  const { id } = candidate;
  const [isChosen, isRejected] = [fixedIn(view)?.sense === id, isRejectedAt(addressOf(view.concept, view.word), id)];
  const choose = { class: "choose", "aria-pressed": isChosen, "data-focus": `choose-${key}`, onclick: () => request("choose", id) };
  return html(
    "li",
    {
      class: classes({ candidate: true, chosen: isChosen, rejected: isRejected, inspected: id === view.target }),
      "data-sense": id,
      // The pointer only shows a card's reasons. It never changes what Enter would choose.
      onpointermove: (event) => (event.movementX || event.movementY) && request("preview", id),
    },
    html("button", choose, html("kbd", {}, isChosen ? "✓" : key < 10 ? String(key) : "·"), lines, probabilityOf(candidate)),
    beside?.(isRejected),
  );
}

function senseCard(view, candidate, at) {
  const { word } = view;
  // The question and the tab fit one reading of the name, so a sense of another needs a tag.
  const isOtherWord = candidate.word && candidate.word !== word.text;
  const tag = isOtherWord && (candidate.relation === "exact" ? "whole name" : `head “${candidate.word}”`);
  const reject = (isRejected) => {
    const label = isRejected ? "Allow this sense again" : "Reject this sense";
    const state = { "aria-pressed": isRejected, "aria-label": label, title: `${label} (X)`, "data-focus": `reject-${at}` };
    return html("button", { class: "reject", ...state, onclick: () => request("reject", candidate.id) }, "✕");
  };
  return card(view, candidate, at + 1, senseLines(candidate, tag), reject);
}

/** Return the word that a pin for the whole ontology would be about, if the target allows one. */
function generalWordIn(view) {
  const target = targetIn(view);
  const isNameless = view.word.isMain && !headSpellings(view.concept)[0];
  if (isNameless || isRejectedAt(addressOf(view.concept, view.word), target.id)) return undefined;
  return target.base || view.word.text;
}

function wordButtons(view) {
  const button = (name, key, text, title) =>
    html("button", { id: name, title, "data-focus": name, onclick: () => request(name) }, html("kbd", {}, key), text);
  const [general, hasOwn] = [generalWordIn(view), pinsAt(addressOf(view.concept, view.word)).length > 0];
  return [
    general && button("everywhere", "E", `Every “${general}”`, `Pin ${nameOf(targetIn(view))} wherever this word stands`),
    (hasOwn || pinOfWordIn(view.word)) && button("clear", "C", hasOwn ? "Clear" : "Clear everywhere"),
  ];
}

function drawChoices(view) {
  byId("detail").classList.toggle("bare", !view.word);
  if (!view.word) return fill(byId("remark"), view.lack);
  refill(byId("question"), html("h3", {}, question(view)), wordTabs(view));
  const tab = document.querySelector('.words [aria-pressed="true"]');
  tab?.parentElement.scrollBy(tab.getBoundingClientRect().right - tab.parentElement.getBoundingClientRect().right, 0);
  fill(byId("remark"), remarkOn(view));
  refill(byId("cards"), cardsIn(view).map((candidate, at) => senseCard(view, candidate, at)));
  refill(byId("none"), card(view, view.word.none, 0, html("span", { class: "title" }, "No sense fits")));
  refill(byId("word-buttons"), wordButtons(view));
  drawReasons(view, targetIn(view));
}
