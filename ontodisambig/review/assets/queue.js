// The queue: the most useful decisions first, with search and filters.

const FILTERS = { all: "All", doubtful: "Doubtful", none: "No sense", pinned: "Pinned" };
const ORDERS = { settling: "settles most first", doubt: "most doubtful first" };
const BANDS = 10;
const bandOf = (concept) => Math.min(Math.floor((answers.permille[concept] * BANDS) / 1000), BANDS - 1);

/** One of `FILTERS`, `followed`, or the number of a confidence band. */
let filter = "all";
let order = "settling";
/** The concepts that the last vote moved. */
let followers = new Set();
/** The concepts that the reader has looked at, which a new vote leaves at the top. */
const visited = new Set();

function inOrder() {
  const listed = [...answers.order];
  const doubt = (concept) => (answers.isOpen[concept] ? answers.permille[concept] : Number.MAX_SAFE_INTEGER);
  return order === "doubt" ? listed.sort((a, b) => doubt(a) - doubt(b)) : listed;
}

/** Return the filters that find a concept. Any pin counts, also a rejection or one on a modifier. */
function filtersOf(concept) {
  const { status, lapsed } = standingOf(concept);
  const found = ["all", status];
  if (status !== "pinned" && pinsOfConcept.get(concept)?.length) found.push("pinned");
  if (!lapsed && (status === "doubtful" || status === "sure")) found.push(bandOf(concept));
  if (followers.has(concept)) found.push("followed");
  return found;
}

const loosely = (text) => text.normalize("NFKD").toLowerCase().replace(/[\p{M} _:-]+/gu, "");
let searchNames;

/** Return a concept's title, local name and other names, each between line breaks. */
function namesOf(concept) {
  const localName = concepts.iri[concept].split(/[#/]/).findLast(Boolean) ?? "";
  return loosely(["", concepts.title[concept], localName, concepts.otherNames[concept], ""].join("\n"));
}

/** Return the concepts that match, best first. A search looks past the filter. */
function searched(query) {
  searchNames ??= reviewedConcepts.map(namesOf);
  const [whole, terms] = [loosely(query), query.split(/\s+/).map(loosely)];
  const rankOf = (concept) => {
    const [names, sense, iri] = [searchNames[concept], senseOf(concept), concepts.iri[concept]];
    const title = names.slice(1, names.indexOf("\n", 1));
    const inPart = () => terms.every((term) => names.includes(term));
    if (title === whole || iri === query) return 0;
    if (names.includes(`\n${whole}\n`)) return 1;
    if (title.includes(whole)) return 2;
    if (inPart() || (/[#/:]/.test(query) && iri.includes(query))) return 3;
    return sense && (sense.name.startsWith(query) || sense.id === query) ? 4 : -1;
  };
  const ranks = reviewedConcepts.map(rankOf);
  const found = reviewedConcepts.filter((concept) => ranks[concept] >= 0);
  return found.sort((a, b) => ranks[a] - ranks[b] || concepts.title[a].length - concepts.title[b].length || byTitle(a, b));
}

function answerOf(concept, { sense, fixed, lapsed }) {
  if (lapsed) return "left to the next vote";
  if (sense) return sense.definition;
  if (fixed) return fixed.sense === NO_SENSE ? "no sense fits" : fixed.sense;
  return answers.reasons[answers.reason[concept]];
}

function badgeOf(concept, { status, lapsed }) {
  if (status === "pinned") return "✓ pinned";
  const confidence = (answers.permille[concept] / 1000).toFixed(2);
  return lapsed ?? (status !== "none" ? confidence : answers.isOpen[concept] ? `none ${confidence}` : "none");
}

/** Return short notes on what else is to know of a concept. */
function tagsOf(concept, { status, lapsed }) {
  const pins = pinsOfConcept.get(concept) ?? [];
  const rejections = pins.filter((pin) => pin.reject).length;
  const settles = answers.settles[concept];
  return [
    followers.has(concept) && "followed",
    rejections > 0 && !lapsed && `${rejections} rejected`,
    pins.some((pin) => pin.word && !pin.reject) && "✓ word",
    status !== "pinned" && settles > 1 && `settles ${settles.toLocaleString("en")}`,
  ].filter(Boolean);
}

const queue = new VirtualList(
  byId("queue"),
  (concept, width) => 48 + extraHeight(concepts.title[concept], width - 28),
  (concept, at) => {
    const standing = standingOf(concept);
    return html(
      "div",
      {
        class: `entry ${standing.status}`,
        role: "option",
        "aria-posinset": at + 1,
        "aria-setsize": queue.items.length,
        onclick: () => request("select", concept),
      },
      html("span", { class: "name" }, concepts.title[concept]),
      html(
        "span",
        { class: "standing" },
        html("span", { class: "badge" }, badgeOf(concept, standing)),
        html("span", { class: "answer" }, answerOf(concept, standing)),
        tagsOf(concept, standing).map((text) => html("span", { class: "tag" }, text)),
      ),
    );
  },
);

/** List the concepts that match now, below any that are to be `kept`. A choice takes no row away. */
function refreshQueue(selected, kept = []) {
  const query = byId("search").value.trim();
  const passing = () => inOrder().filter((concept) => filter === "all" || filtersOf(concept).includes(filter));
  queue.items = query ? searched(query) : [...new Set([...kept, ...passing()])];
  queue.current = queue.items.indexOf(selected);
  byId("no-match").hidden = queue.items.length > 0;
  byId("filters").classList.toggle("idle", Boolean(query));
  const count = queue.items.length.toLocaleString("en");
  byId("queue-note").textContent = query ? `${count} found` : filter === "all" ? "" : `${count} ${filter === "followed" ? filter : "shown"}`;
  Object.assign(byId("order"), { textContent: ORDERS[order], hidden: Boolean(query) });
  queue.draw({ reveal: true });
}

function revealInQueue(concept) {
  visited.add(concept);
  queue.current = queue.items.indexOf(concept);
  queue.draw({ reveal: queue.current >= 0 });
}
