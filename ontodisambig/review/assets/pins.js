// The pins: those that the vote was given, overlaid by the choices that it has not yet seen.

const ANY_CONCEPT = "*";
const keyOf = ({ kind, concept, word }) => `${kind}\n${concept}\n${word.toLowerCase()}`;
const signatureOf = (pins) => pins.map((pin) => [pin.sense, pin.reject, pin.relation].join()).sort().join(" ");

/** For each word that was touched here, its `address` and all its `pins`, which replace the given. */
const choices = new Map();
/** By key, the pins that the vote was given and those that stand in the ontology itself. */
let given, recorded;
/** The pins of each concept that has or had any, and the fixed pin of each word that has one. */
let pinsOfConcept, pinOfWord;

const everyPin = () => [...new Map([...given, ...[...choices].map(([key, { pins }]) => [key, pins])]).values()].flat();

/** Call this after any change of the answers or the choices. */
function indexPins() {
  const withRecord = (isRecorded) => answers.pins.filter((pin) => pin.isRecorded === isRecorded);
  [given, recorded] = [Map.groupBy(withRecord(false), keyOf), Map.groupBy(withRecord(true), keyOf)];
  const conceptOf = ({ kind, concept }) => conceptWithIdentity.get(`${kind} ${concept}`);
  const pins = [...everyPin(), ...withRecord(true)];
  pinsOfConcept = new Map([...choices.values()].map(({ address }) => [conceptOf(address), []]));
  for (const [concept, own] of Map.groupBy(pins, conceptOf)) pinsOfConcept.set(concept, own);
  const general = pins.filter((pin) => pin.concept === ANY_CONCEPT && !pin.reject);
  pinOfWord = new Map(general.map((pin) => [pin.word.toLowerCase(), pin]));
  // A word whose pin was cleared stays listed, since the answers still follow that pin.
  for (const { address, pins } of choices.values()) {
    if (address.concept === ANY_CONCEPT && !pins.length) pinOfWord.set(address.word.toLowerCase(), { ...address, isCleared: true });
  }
}

/** Return the fields by which a pin addresses a concept, or one of its words. */
const addressOf = (concept, word) => ({
  concept: concepts.iri[concept],
  word: !word || word.isMain ? "" : word.text,
  kind: kindOf(concept),
});
const addressOfPin = ({ concept, word, kind }) => ({ concept, word, kind });

const pinsAt = (address) => choices.get(keyOf(address))?.pins ?? given.get(keyOf(address)) ?? [];
const inForceAt = (address) => [...pinsAt(address), ...(recorded.get(keyOf(address)) ?? [])];
const fixedAt = (address) => inForceAt(address).find((pin) => !pin.reject);
const isRejectedAt = (address, id) => fixedAt(address)?.sense !== id && inForceAt(address).some((pin) => pin.reject && pin.sense === id);
const pinOfAnyWord = (spellings) => spellings.map((text) => pinOfWord.get(text?.toLowerCase())).find(Boolean);

/** Return the word's pins with this sense fixed. Only a concept's own sense has a relation. */
function withFixed(address, id, relation) {
  const kept = pinsAt(address).filter((pin) => pin.reject && pin.sense !== id);
  return [...kept, { ...address, sense: id, reject: false, relation: address.word || id === NO_SENSE ? "" : relation }];
}

/** Return the word's pins with this sense rejected, or no longer so. */
function withRejectionToggled(address, { id, relation }) {
  const kept = pinsAt(address).filter((pin) => pin.sense !== id);
  const rejection = { ...address, sense: id, reject: true, relation: address.word ? "" : (relation ?? "") };
  return isRejectedAt(address, id) ? kept : [...kept, rejection];
}

/**
 * Return how a concept stands with the choices made since the vote: its `sense`, any `fixed` pin,
 * why the vote's answer has `lapsed`, and the `status`: `pinned`, `none`, `doubtful` or `sure`,
 * and `context` for a mere ancestor.
 */
function standingOf(concept) {
  const sense = votedSense(concept);
  if (!isReviewed(concept)) return { status: "context", sense };
  const pinned = (fixed) => ({ status: "pinned", fixed, sense: senseWithId.get(fixed.sense) });
  const lapsed = (why) => ({ status: "doubtful", lapsed: why });
  const address = pinsOfConcept.has(concept) && addressOf(concept);
  if (address && fixedAt(address)) return pinned(fixedAt(address));
  const ofWord = choices.size && pinOfWord.size && pinOfAnyWord(headSpellings(concept));
  if (ofWord && choices.has(keyOf(ofWord))) {
    if (!ofWord.isCleared) return pinned(ofWord);
    if (answers.isPinned[concept]) return lapsed("cleared");
  }
  if (address && sense && isRejectedAt(address, sense.id)) return lapsed("rejected");
  if (address && given.get(keyOf(address))?.some((pin) => !pin.reject)) return lapsed("cleared");
  if (answers.isPinned[concept]) return { status: "pinned", sense };
  return { status: !sense ? "none" : answers.permille[concept] < data.sure * 1000 ? "doubtful" : "sure", sense };
}

const statusOf = (concept) => standingOf(concept).status;
const senseOf = (concept) => standingOf(concept).sense;

/** Return the doubtful concepts whose head is that of a pinned one, and can have its sense. */
function doubtfulNamesakes(concept) {
  const { status, sense } = standingOf(concept);
  if (status !== "pinned" || !sense) return [];
  const lemmas = sense.lemmas.map((lemma) => lemma.toLowerCase()).filter((text) => headSpellings(concept).includes(text));
  return reviewedConcepts.filter(
    (other) =>
      headSpellings(other).some((text) => lemmas.includes(text)) &&
      statusOf(other) === "doubtful" &&
      !isRejectedAt(addressOf(other), sense.id),
  );
}
