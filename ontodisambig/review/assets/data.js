// The run's data. Concepts, words, candidates and senses are places in columns.

async function loadData() {
  const text = atob(byId("columns").textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const inflated = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  const buffer = await new Response(inflated).arrayBuffer();
  const types = { 1: Int8Array, 2: Int16Array, 4: Int32Array };
  const withColumns = (value) => {
    if (value.width) return new types[value.width](buffer, value.byteOffset, value.size);
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      if (typeof value[key] === "object") value[key] = withColumns(value[key]);
    }
    return value;
  };
  return withColumns(JSON.parse(byId("data").textContent));
}

/** Return 0 and the running sums of the values. */
function sums(values) {
  const found = new Int32Array(values.length + 1);
  for (let at = 0; at < values.length; at++) found[at + 1] = found[at] + values[at];
  return found;
}

/** Return a function from a row to its places, for rows of these lengths. */
function rowsOf(counts) {
  const bounds = sums(counts);
  return (row) => range(bounds[row], bounds[row + 1]);
}

function listsOf({ counts, values }) {
  const places = rowsOf(counts);
  return (row) => places(row).map((at) => values[at]);
}

const data = await loadData();
const { concepts, words, candidates, senses, votes } = data;
const wordsOf = rowsOf(words.countOfConcept);
const candidatesOf = rowsOf(words.candidateCount);
const parentsOf = listsOf(concepts.parents);
const hypernymsOf = listsOf(senses.hypernyms);
const senseWithId = new Map(senses.id.map((id, sense) => [id, sense]));

/** The other concepts are only there as ancestors. */
const isReviewed = (concept) => concept < data.reviewed;
const kindOf = (concept) => data.kinds[concepts.kind[concept]];
const mainWord = (concept) => wordsOf(concept)[0];
const probabilityOf = (candidate) => candidates.permille[candidate] / 1000;
const lemmaOf = (sense) => senses.lemmas[sense][0];

/** Split a gloss into its definition and its quoted examples. */
function glossOf(sense) {
  const [, definition, examples] = senses.gloss[sense].match(/^(.*?)(?:[;:] *(".*))?$/s);
  return { definition, examples };
}

/** The confidence of each reviewed concept, or null if it has no sense. */
const confidences = range(0, data.reviewed).map((concept) =>
  concepts.sense[concept] < 0 ? null : probabilityOf(candidatesOf(mainWord(concept))[0]),
);

/** Return a sense and everything above it, nearest first. */
function ancestorsOf(sense) {
  const found = new Set([sense]);
  for (const each of found) for (const above of hypernymsOf(each)) found.add(above);
  return found;
}

/** Return the path from WordNet's root to a sense. At a fork it heads for most of `wanted`. */
function hypernymPath(sense, wanted = []) {
  const path = [sense];
  const merit = (above) => [...ancestorsOf(above)].filter((each) => wanted.includes(each)).length;
  for (;;) {
    const choices = hypernymsOf(path[0]).filter((above) => !path.includes(above));
    if (!choices.length) return path;
    path.unshift(choices.reduce((best, each) => (merit(each) > merit(best) ? each : best)));
  }
}

function placeAmong(ascending, value) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === value ? low : -1;
}

for (const sentence of votes.sentences) sentence.candidates = sums(sentence.gaps).subarray(1);

/** Return a candidate's rulings and heaviest votes, and the weight of all its other votes. */
function votesOn(candidate) {
  const shown = [];
  let rest = votes.totals[candidate];
  for (const sentence of votes.sentences) {
    const at = placeAmong(sentence.candidates, candidate);
    if (at < 0) continue;
    const parts = sentence.says.split(/\{(\w+)\}/).map((piece, place) => {
      if (place % 2 === 0) return { text: piece, concept: -1 };
      const phrase = sentence.blanks[piece][at];
      const concept = piece === "other_concept" ? votes.neighbours[phrase] : -1;
      return { text: votes.phrases[piece][phrase], concept };
    });
    shown.push({ rule: sentence.rule, weight: sentence.weights[at] / 100, parts });
    rest -= sentence.weights[at];
  }
  const size = (vote) => (vote.rule === "priors" ? 0 : Math.abs(vote.weight) || Number.MAX_VALUE);
  // Each shown weight was rounded, which may leave half a hundredth over.
  const isRounding = Math.abs(rest) <= (shown.length + 1) / 2;
  return { shown: shown.sort((a, b) => size(b) - size(a)), rest: isRounding ? 0 : rest / 100 };
}
