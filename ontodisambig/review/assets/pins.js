// The pins: those that the run was given, overlaid by the choices made on this page.

const NO_SENSE = "none";
const keyOf = ({ kind, concept, word }) => `${kind}\n${concept}\n${word}`;

const earlierPins = new Map();
for (const pin of data.pins) earlierPins.set(keyOf(pin), [...(earlierPins.get(keyOf(pin)) ?? []), pin]);

function digest(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return (hash >>> 0).toString(36);
}

// A page made with other pins starts afresh, so old choices never overrule an edited pins file.
const STORE = `ontodisambig review 1 ${data.identity} ${digest(JSON.stringify(data.pins))}`;
/** For each word that was touched here, all its pins. They replace its earlier ones. */
let choices = new Map();
let isDownloaded = true;

/** Storage may be forbidden or full. The page then works on, and says so. */
function withStorage(use) {
  try {
    return use();
  } catch {
    byId("unsaved").hidden = false;
  }
}

function loadChoices() {
  const stored = withStorage(() => JSON.parse(localStorage.getItem(STORE)));
  [choices, isDownloaded] = [new Map(stored?.choices), stored?.isDownloaded ?? true];
}

function storeChoices() {
  withStorage(() => localStorage.setItem(STORE, JSON.stringify({ choices: [...choices], isDownloaded })));
}

/** Return the fields by which a pin addresses a word of a concept. */
function addressOf(concept, word = mainWord(concept)) {
  const text = word === mainWord(concept) ? "" : words.text[word];
  return { concept: concepts.iri[concept], word: text, kind: kindOf(concept) };
}

const pinsAt = (address) => choices.get(keyOf(address)) ?? earlierPins.get(keyOf(address)) ?? [];
const fixedAt = (address) => pinsAt(address).find((pin) => !pin.reject);
const isRejectedAt = (address, id) => pinsAt(address).some((pin) => pin.reject && pin.sense === id);

/** Apply pairs of an address and its new pins, and return the pairs that would undo that. */
function setPins(edits) {
  const before = edits.map(([address]) => [address, pinsAt(address)]);
  for (const [address, pins] of edits) {
    const key = keyOf(address);
    if (JSON.stringify(pins) === JSON.stringify(earlierPins.get(key) ?? [])) choices.delete(key);
    else choices.set(key, pins);
  }
  isDownloaded = false;
  storeChoices();
  return before;
}

function newPin({ concept, word, kind }, sense, reject, candidate) {
  const isAboutConcept = !word && candidate !== undefined;
  const relation = !isAboutConcept ? "" : candidates.isWhole[candidate] ? "exact" : "broader";
  return { concept, sense, word, reject, relation, kind };
}

/** Return the word's pins with this sense fixed. */
function withFixed(address, id, candidate) {
  // A typed name or key could stand for a rejected sense, which would make a contradiction.
  const isComparable = id === NO_SENSE || senseWithId.has(id);
  const kept = pinsAt(address).filter((pin) => isComparable && pin.reject && pin.sense !== id);
  return [...kept, newPin(address, id, false, candidate)];
}

/** Return the word's pins with this sense rejected, or no longer so. */
function withRejectionToggled(address, id, candidate) {
  const isComparable = (pin) => pin.reject || pin.sense === NO_SENSE || senseWithId.has(pin.sense);
  const kept = pinsAt(address).filter((pin) => isComparable(pin) && pin.sense !== id);
  return isRejectedAt(address, id) ? kept : [...kept, newPin(address, id, true, candidate)];
}

/** Return the sense that a concept has as things stand, or -1. */
function senseOf(concept) {
  const fixed = isReviewed(concept) && fixedAt(addressOf(concept));
  return fixed ? (senseWithId.get(fixed.sense) ?? -1) : concepts.sense[concept];
}

/** Return `pinned`, `none`, `doubtful` or `sure`, and `context` for a mere ancestor. */
function statusOf(concept) {
  if (!isReviewed(concept)) return "context";
  if (fixedAt(addressOf(concept))) return "pinned";
  if (confidences[concept] === null) return "none";
  return confidences[concept] < data.sure ? "doubtful" : "sure";
}

/** Return the doubtful concepts with the same head as a pinned one, each with that sense's candidate. */
function doubtfulNamesakes(concept) {
  const [text, sense] = [words.text[mainWord(concept)], senseOf(concept)];
  if (statusOf(concept) !== "pinned") return [];
  return range(0, data.reviewed)
    .filter((other) => words.text[mainWord(other)] === text && statusOf(other) === "doubtful")
    .map((other) => ({ other, candidate: candidatesOf(mainWord(other)).find((each) => candidates.sense[each] === sense) }))
    .filter(({ other, candidate }) => candidate !== undefined && !isRejectedAt(addressOf(other), senses.id[sense]));
}

const allPins = () => [...new Map([...earlierPins, ...choices]).values()].flat().filter((pin) => !pin.implied);

function tsvCell(text) {
  const guarded = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[\t\r\n"]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function pinsTable() {
  const titles = new Map(concepts.iri.map((iri, concept) => [iri, concepts.title[concept]]));
  const rows = allPins().map((pin) => {
    const sense = senseWithId.get(pin.sense);
    const meaning = sense === undefined ? "" : `${senses.name[sense]}: ${glossOf(sense).definition}`;
    const about = [pin.concept, pin.sense, pin.word, pin.reject ? "reject" : "fix", pin.relation, pin.kind];
    return [...about, titles.get(pin.concept) ?? "", meaning, String(data.pinsFormat)];
  });
  const header = "concept sense word action relation kind label meaning pins_format".split(" ");
  const lines = [header, ...rows].map((cells) => cells.map(tsvCell).join("\t") + "\n");
  return lines[0] + lines.slice(1).sort().join("");
}

/** Save the pins as a file, and return its name. */
function downloadPins() {
  const name = `${data.source.replace(/(\.\w+)+$/, "")}.pins.tsv`;
  const href = URL.createObjectURL(new Blob([pinsTable()], { type: "text/tab-separated-values" }));
  html("a", { href, download: name }).click();
  isDownloaded = true;
  storeChoices();
  return name;
}
