// The queue: the least confident concepts first, with search and filters.

const FILTERS = { all: "All", doubtful: "Doubtful", none: "No sense", pinned: "Pinned" };
const BANDS = 10;
const bandOf = (confidence) => Math.min(Math.floor(confidence * BANDS + 1e-9), BANDS - 1);

// The order is that of the run, so that a choice does not move its row. Concepts that offer
// nothing to choose from come after the others, and those that were already pinned last.
const doubt = confidences.map((confidence, concept) =>
  earlierPins.get(keyOf(addressOf(concept)))?.some((pin) => !pin.reject) ? 3 : (confidence ?? 2),
);
const byDoubt = range(0, data.reviewed).sort((a, b) => doubt[a] - doubt[b] || byTitle(a, b));

/** One of `FILTERS`, or the number of a confidence band. */
let filter = "all";
let searchTexts;

const loosely = (text) => text.toLowerCase().replace(/[\s_-]+/g, "");

function searchText(concept) {
  const sense = concepts.sense[concept];
  const senseTexts = sense < 0 ? [] : [senses.name[sense], senses.id[sense]];
  const localName = concepts.iri[concept].split(/[#/]/).findLast(Boolean) ?? "";
  const wordTexts = wordsOf(concept).map((word) => words.text[word]);
  return [concepts.title[concept], localName, ...wordTexts, ...senseTexts].map(loosely).join(" ");
}

function passesFilter(concept) {
  if (typeof filter === "string") return filter === "all" || statusOf(concept) === filter;
  return ["doubtful", "sure"].includes(statusOf(concept)) && bandOf(confidences[concept]) === filter;
}

function matchingConcepts() {
  const query = byId("search").value.trim();
  const passing = byDoubt.filter(passesFilter);
  if (!query) return passing;
  searchTexts ??= range(0, data.reviewed).map(searchText);
  const terms = query.split(/\s+/).map(loosely);
  const isIri = /[#/:]/.test(query);
  const found = passing.filter(
    (concept) =>
      terms.every((term) => searchTexts[concept].includes(term)) || (isIri && concepts.iri[concept].includes(query)),
  );
  const isNamed = (concept) => searchTexts[concept].startsWith(`${terms.join("")} `);
  return found.filter(isNamed).concat(found.filter((concept) => !isNamed(concept)));
}

function answerOf(concept) {
  const [fixed, sense] = [fixedAt(addressOf(concept)), senseOf(concept)];
  if (sense >= 0) return glossOf(sense).definition;
  if (fixed) return fixed.sense === NO_SENSE ? "no sense fits" : fixed.sense;
  return concepts.reason[concept];
}

const queue = new VirtualList(byId("queue"), 48, (concept, at) => {
  const status = statusOf(concept);
  const badge = status === "pinned" ? "✓ pinned" : (confidences[concept]?.toFixed(2) ?? "none");
  return html(
    "div",
    {
      class: `entry ${status}`,
      role: "option",
      "aria-posinset": at + 1,
      "aria-setsize": queue.items.length,
      onclick: () => request("select", concept),
    },
    html("span", { class: "name" }, concepts.title[concept]),
    html("span", { class: "badge" }, badge),
    html("span", { class: "answer" }, answerOf(concept)),
  );
});

/** List the concepts that match now. A choice alone never takes a row away. */
function refreshQueue(selected) {
  queue.items = matchingConcepts();
  queue.current = queue.items.indexOf(selected);
  byId("no-match").hidden = queue.items.length > 0;
  byId("queue-note").textContent =
    queue.items.length === data.reviewed ? "most doubtful first" : `${queue.items.length.toLocaleString("en")} shown`;
  queue.draw({ reveal: true });
}

function revealInQueue(concept) {
  queue.current = queue.items.indexOf(concept);
  queue.draw({ reveal: queue.current >= 0 });
}
