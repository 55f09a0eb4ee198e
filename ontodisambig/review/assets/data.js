// The run's data. A concept is a place in columns; senses, words and candidates are objects.

const NO_SENSE = "none";

/** Return the JSON's value, with its arrays of integers taken from the Base64. */
async function unpack(json, base64) {
  const text = atob(base64);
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
  return withColumns(JSON.parse(json));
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

const data = await unpack(byId("data").textContent, byId("columns").textContent);
const { concepts } = data;
const parentsOf = listsOf(concepts.parents);
const allConcepts = range(0, concepts.iri.length);
const reviewedConcepts = allConcepts.slice(0, data.reviewed);

/** The other concepts are only there as ancestors. */
const isReviewed = (concept) => concept < data.reviewed;
const kindOf = (concept) => data.kinds[concepts.kind[concept]];
/** Unlike its place, this stays the same when the ontology changes. */
const identityOf = (concept) => `${kindOf(concept)} ${concepts.iri[concept]}`;
const conceptWithIdentity = new Map(allConcepts.map((concept) => [identityOf(concept), concept]));

const senseWithId = new Map();

/** Return a table's senses. Each synset is one object, whichever table brought it. */
function readSenses(table) {
  const above = listsOf(table.hypernyms);
  const senses = table.id.map((id, at) => {
    if (senseWithId.has(id)) return senseWithId.get(id);
    const [, definition, examples] = table.gloss[at].match(/^(.*?)(?:[;:] *(".*))?$/s);
    const sense = { id, name: table.name[at], ili: table.ili[at], lemmas: table.lemmas[at], definition, examples };
    senseWithId.set(id, sense);
    return sense;
  });
  senses.forEach((sense, at) => (sense.hypernyms ??= above(at).map((each) => senses[each])));
  return senses;
}

/** Return the senses of words. `base` is the word as WordNet lists it, without inflection. */
function readEntries({ senses: table, entries }) {
  const senses = readSenses(table);
  return entries.key.map((key, at) => {
    const sense = senses[entries.sense[at]];
    const base = key.split("%")[0].replaceAll("_", " ");
    return { id: sense?.id ?? NO_SENSE, sense, base, key, number: entries.number[at] };
  });
}

/** Return a sense and everything above it, nearest first. */
function ancestorsOf(sense) {
  const found = new Set([sense]);
  for (const each of found) for (const above of each.hypernyms) found.add(above);
  return found;
}

/** Return the path from WordNet's root to a sense. At a fork it heads for most of `wanted`. */
function hypernymPath(sense, wanted = []) {
  const path = [sense];
  const merit = (above) => [...ancestorsOf(above)].filter((each) => wanted.includes(each)).length;
  for (;;) {
    const choices = path[0].hypernyms.filter((above) => !path.includes(above));
    if (!choices.length) return path;
    path.unshift(bestOf(choices, merit));
  }
}

/** Return the place of the first item that is at least `value`. */
function firstFrom(ascending, value) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Return a candidate's rulings and heaviest votes, and the weights of the others and of all. */
function votesOn(votes, row) {
  const shown = [];
  let rest = votes.totals[row];
  for (const sentence of votes.sentences) {
    const at = firstFrom((sentence.rows ??= sums(sentence.gaps).subarray(1)), row);
    if (sentence.rows[at] !== row) continue;
    const parts = sentence.says.split(/\{(\w+)\}/).map((piece, place) => {
      if (place % 2 === 0) return { text: piece, concept: -1 };
      const phrase = sentence.blanks[piece][at];
      const concept = piece === "other_concept" ? votes.neighbours[phrase] : -1;
      return { text: votes.phrases[piece][phrase], concept };
    });
    shown.push({ rule: sentence.rule, weight: sentence.weights[at] / 100, parts });
    rest -= sentence.weights[at];
  }
  const size = (vote) => Math.abs(vote.weight) || Number.MAX_VALUE;
  // Each shown weight was rounded, which may leave half a hundredth over.
  const isRounding = Math.abs(rest) <= (shown.length + 1) / 2;
  return { shown: shown.sort((a, b) => size(b) - size(a)), rest: isRounding ? 0 : rest / 100, total: votes.totals[row] / 100 };
}

/** A candidate on which nothing has voted. */
const unvoted = (id) => ({ id, sense: senseWithId.get(id), votes: () => ({ shown: [], rest: 0 }) });

/**
 * Return the entries of some ballots, and a function from a ballot's place to its concept's words,
 * the main one first. A word has `candidates`, likeliest first, and beside them `none`.
 */
function readBallots(ballots) {
  const { words, candidates, texts, votes } = ballots;
  const [entries, wordsOf, rowsOfWord] = [readEntries(ballots), rowsOf(words.countOfConcept), rowsOf(words.candidateCount)];
  const candidate = (row) => ({
    ...entries[candidates.entry[row]],
    word: texts[candidates.text[row]],
    probability: candidates.permille[row] / 1000,
    relation: candidates.isWhole[row] ? "exact" : "broader",
    votes: () => votesOn(votes, row),
  });
  const word = (place, at) => {
    const ranked = rowsOfWord(place).map(candidate);
    // Each possible head has its own "no sense", and the page has one for them all.
    const nones = ranked.filter((each) => !each.sense);
    const probability = Math.min(1, nones.reduce((sum, each) => sum + each.probability, 0));
    const none = nones.length ? { ...nones[0], probability } : unvoted(NO_SENSE);
    const proposed = ranked[0]?.sense ? ranked[0] : none;
    return { text: words.text[place], isMain: at === 0, candidates: ranked.filter((each) => each.sense), none, proposed };
  };
  return { entries, wordsAt: (place) => wordsOf(place).map(word) };
}

const readAnswers = (table) => ({ ...table, senses: readSenses(table.senses) });

/** What the latest vote says of each concept. */
let answers = readAnswers(data.answers);

const votedSense = (concept, { senses, sense } = answers) => senses[sense[concept]];
/** The concept's head as it is written, and as WordNet lists it. */
const headSpellings = (concept) => answers.spellings[answers.spelling[concept]];
