// One concept: its place, its words, their candidates, and the reasons for one of these.

const MOST_RELATIVES = 5;
const MOST_ANCESTORS = 8;
const MOST_IN_TOOLTIP = 40;
const MOST_HYPERNYMS = 4;

const joined = (items, separator) => items.flatMap((item, at) => (at ? [separator, item] : [item]));
const signed = (weight) => (weight < 0 ? "−" : "+") + Math.abs(weight).toFixed(2);

function conceptLink(concept, text = concepts.title[concept]) {
  const follow = (event) => {
    event.preventDefault();
    request("select", concept);
  };
  return html("a", { href: "#", onclick: follow }, text);
}

function relatives(heading, list) {
  if (!list.length) return null;
  const shown = [...list].sort(byTitle).slice(0, MOST_RELATIVES);
  const more = list.length - shown.length;
  const links = joined(shown.map((concept) => conceptLink(concept)), ", ");
  return [html("dt", {}, heading), html("dd", {}, links, more > 0 && ` and ${more} more`)];
}

function placeOf(concept) {
  const parent = nearestParent.get(concept);
  const trail = pathOf(concept).slice(0, -1).slice(-MOST_ANCESTORS);
  const siblings = parent < 0 ? [] : childrenOf[parent].filter((each) => each !== concept);
  return html(
    "div",
    { class: "place" },
    html("p", { class: "trail" }, trail.length ? trail.map((each) => [conceptLink(each), " › "]) : "Top level"),
    html("h2", {}, concepts.title[concept], html("span", { class: "kind" }, kindOf(concept))),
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
}

function wordTabs({ concept, word: current }) {
  const tab = (word, at) =>
    html(
      "button",
      { "aria-pressed": word === current, "data-focus": `word-${at}`, onclick: () => request("word", word) },
      words.text[word],
      at === 0 && html("small", {}, candidates.isWhole[candidatesOf(word)[0]] ? "name" : "head"),
      fixedAt(addressOf(concept, word)) && html("small", { class: "pinned" }, "✓"),
    );
  const tabs = wordsOf(concept);
  return tabs.length > 1 && html("div", { class: "words", role: "group", "aria-label": "Word" }, tabs.map(tab));
}

function question({ concept, word }) {
  const title = html("b", {}, concepts.title[concept]);
  const [first] = candidatesOf(word);
  if (first === undefined) return [];
  if (word !== mainWord(concept)) return ["Here ", html("b", {}, words.text[word]), " means"];
  return [title, candidates.isWhole[first] ? " means" : " is a kind of"];
}

function candidateCard(address, candidate, rank) {
  const sense = candidates.sense[candidate];
  const [id, probability] = [senses.id[sense], probabilityOf(candidate)];
  const [isChosen, isRejected] = [fixedAt(address)?.sense === id, isRejectedAt(address, id)];
  const { definition, examples } = glossOf(sense);
  const above = hypernymPath(sense).slice(0, -1).reverse().map(lemmaOf);
  const path = above.length > MOST_HYPERNYMS ? [...above.slice(0, MOST_HYPERNYMS), "…"] : above;
  // The question fits the likeliest candidate, so one with the other relation needs a tag.
  const isWhole = candidates.isWhole[candidate];
  const relation = isWhole !== candidates.isWhole[candidate - rank] && (isWhole ? "whole name" : "head only");
  const inspect = () => request("inspect", candidate);
  return html(
    "li",
    {
      class: classes({ candidate: true, chosen: isChosen, rejected: isRejected }),
      "data-sense": id,
      // Not `mouseenter`: a pointer at rest must not steal the sense that Enter would choose.
      onmousemove: (event) => (event.movementX || event.movementY) && inspect(),
      onfocusin: inspect,
    },
    html(
      "button",
      { class: "choose", "aria-pressed": isChosen, "data-focus": `choose-${rank}`, onclick: () => request("choose", candidate) },
      html("kbd", {}, isChosen ? "✓" : rank < 9 ? String(rank + 1) : "·"),
      html(
        "span",
        { class: "title" },
        html("b", {}, senses.lemmas[sense].join(", ")),
        html("span", { class: "id", title: id }, senses.name[sense]),
        relation && html("span", { class: "tag" }, relation),
      ),
      html("span", { class: "probability" }, meter(probability), probability.toFixed(2)),
      html("span", { class: "gloss" }, definition, examples && html("i", {}, examples)),
      html("span", { class: "hypernyms", title: above.join(" ‹ ") }, path.map((lemma) => `‹ ${lemma} `)),
    ),
    html(
      "button",
      { class: "reject", "aria-pressed": isRejected, "data-focus": `reject-${rank}`, onclick: () => request("reject", candidate) },
      isRejected ? "Rejected" : "Reject",
    ),
  );
}

const SENSE_PATTERN = String.raw`\s*(\d{8}-[nvars]|i\d{1,6}|.+\.[nvars]\.\d{1,3}|.+%[1-5]:.*)\s*`;

function namesakeOffer(concept) {
  const others = doubtfulNamesakes(concept).map(({ other }) => other);
  const names = relatives(`Also “${words.text[mainWord(concept)]}”, in doubt`, others);
  const button = html("button", { id: "spread", onclick: () => request("spread", concept) }, html("kbd", {}, "A"), `Same for ${others.length}`);
  const title = others.slice(0, MOST_IN_TOOLTIP).map((other) => concepts.title[other]).join("\n");
  return names && html("div", { class: "offer", title }, html("dl", {}, names), button);
}

function otherAnswers(concept, address, offered) {
  const fixed = fixedAt(address)?.sense;
  const isTyped = fixed && fixed !== NO_SENSE && !offered.some((each) => senses.id[candidates.sense[each]] === fixed);
  const field = html("input", {
    class: classes({ chosen: isTyped }),
    value: isTyped ? fixed : "",
    placeholder: "Another sense: paper.n.05",
    "aria-label": "Another sense",
    title: `A WordNet ${data.wordnet} name (paper.n.05), id (06269956-n), sense key or ILI; then press Enter`,
    pattern: SENSE_PATTERN,
    required: "",
    spellcheck: "false",
  });
  const submit = (event) => {
    event.preventDefault();
    const typed = field.value.trim();
    const candidate = offered.find((each) => [senses.id, senses.name].some((column) => column[candidates.sense[each]] === typed));
    if (candidate === undefined) request("fix", typed);
    else request("choose", candidate);
  };
  return html(
    "div",
    { class: "others" },
    !address.word && namesakeOffer(concept),
    html(
      "button",
      { id: "none", "aria-pressed": fixed === NO_SENSE, "data-focus": "none", onclick: () => request("fix", NO_SENSE) },
      html("kbd", {}, fixed === NO_SENSE ? "✓" : "0"),
      "No sense fits",
    ),
    html("form", { onsubmit: submit }, field),
    pinsAt(address).length > 0 && html("button", { id: "clear", onclick: () => request("clear") }, "Clear"),
  );
}

function voteRow(weight, heaviest, attributes, ...text) {
  const size = html("span", { class: weight < 0 ? "weight against" : "weight" }, weight !== 0 && [signed(weight), meter(Math.abs(weight) / heaviest)]);
  return html("li", attributes, size, html("span", { class: "says" }, text));
}

/** Show the picture and the votes of the candidate that the reader is looking at. */
function drawReasons({ concept, word, candidate }) {
  if (candidate === undefined) return;
  const offered = candidatesOf(word);
  document.querySelectorAll(".candidate").forEach((card, at) => card.classList.toggle("inspected", offered[at] === candidate));
  const sense = candidates.sense[candidate];
  const { shown, rest } = votesOn(candidate);
  // One scale for all of a word's candidates, so that their bars can be compared.
  const weights = [...shown, ...votesOn(offered[0]).shown].map((vote) => Math.abs(vote.weight));
  const heaviest = Math.max(...weights, Math.abs(rest));
  const sentence = (parts) => parts.map(({ text, concept }) => (concept < 0 ? text : conceptLink(concept, text)));
  fill(
    byId("reasons"),
    html("h3", {}, "Why ", html("b", {}, senses.name[sense]), html("span", {}, `total ${signed(votes.totals[candidate] / 100)}`)),
    drawPicture(concept, sense, word === mainWord(concept)),
    html(
      "ul",
      { class: "votes" },
      shown.map(({ rule, weight, parts }) => voteRow(weight, heaviest, { title: rule }, sentence(parts))),
      rest !== 0 && voteRow(rest, heaviest, { class: "muted" }, "from smaller votes"),
      !shown.length && html("li", { class: "muted" }, "No rule voted on it."),
    ),
  );
}

function drawDetail(view) {
  const { concept, word } = view;
  if (!isReviewed(concept)) {
    const remark = "Shown only as an ancestor. To review it too, see --include-imports and --entities.";
    return fill(byId("detail"), placeOf(concept), html("p", { class: "empty" }, remark));
  }
  const [address, offered] = [addressOf(concept, word), candidatesOf(word)];
  const lack = address.word ? `“${address.word}” is not in WordNet` : concepts.reason[concept];
  refill(
    byId("detail"),
    html(
      "div",
      { class: "subject" },
      placeOf(concept),
      html("div", { class: "question" }, html("h3", {}, question(view)), wordTabs(view)),
      !offered.length && html("p", { class: "empty" }, `No candidates: ${lack}.`),
      html("ol", { class: "candidates" }, offered.map((candidate, rank) => candidateCard(address, candidate, rank))),
      otherAnswers(concept, address, offered),
    ),
    html("aside", { id: "reasons", "aria-label": "Reasons" }),
  );
  drawReasons(view);
}
