// The reasons for one candidate: its picture and its votes.

const signed = (weight) => (weight < 0 ? "−" : "+") + Math.abs(weight).toFixed(2);
const nameOf = ({ id, sense }) => sense?.name ?? (id === NO_SENSE ? "no sense fits" : id);

function conceptLink(concept, text = concepts.title[concept]) {
  const follow = (event) => {
    event.preventDefault();
    request("select", concept);
  };
  return html("a", { href: "#", onclick: follow }, text);
}

function voteRow(weight, heaviest, attributes, ...text) {
  const size = html("span", { class: weight < 0 ? "weight against" : "weight" }, weight !== 0 && [signed(weight), meter(Math.abs(weight) / heaviest)]);
  return html("li", attributes, size, html("span", { class: "says" }, text));
}

function drawReasons({ concept, word }, candidate) {
  const { shown, rest, total } = candidate.votes();
  // One scale for all of a word's candidates, so that their bars can be compared.
  const weights = [...shown, ...word.proposed.votes().shown].map((vote) => Math.abs(vote.weight));
  const heaviest = Math.max(...weights, Math.abs(rest));
  const sentence = (parts) => parts.map(({ text, concept }) => (concept < 0 ? text : conceptLink(concept, text)));
  const rows = (arePriors) =>
    shown
      .filter(({ rule }) => (rule === "priors") === arePriors)
      .map(({ rule, weight, parts }) => voteRow(weight, heaviest, { title: rule }, sentence(parts)));
  fill(
    byId("reasons"),
    html("h3", {}, "Why ", html("b", {}, nameOf(candidate)), total !== undefined && html("span", {}, `total ${signed(total)}`)),
    candidate.sense && drawPicture(concept, candidate.sense, word.isMain),
    html(
      "ul",
      { class: "votes" },
      rows(false),
      rest !== 0 && voteRow(rest, heaviest, { class: "muted" }, "from smaller votes"),
      rows(true),
      !shown.length && html("li", { class: "muted" }, "No rule voted on it."),
    ),
  );
}
