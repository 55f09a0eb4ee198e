// The keeper of the one-file page: all ballots are at hand, and choices stay in the browser.

const ballots = readBallots(data.ballots);

function digest(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

const givenDigest = digest(JSON.stringify(answers.pins));
const givenSignature = (key) => signatureOf(given.get(key) ?? []);
let isDownloaded = true;

function storeChoices() {
  indexPins();
  const stored = { choices: [...choices], isDownloaded, givenDigest };
  withStorage(() => localStorage.setItem(keeper.name, JSON.stringify(stored)));
}

/**
 * A choice lists as `known` what the pins file may say of its word: what it said at first, and each
 * download since. Anything else is a later edit of the file, which wins. Return how many lost so.
 */
function loadChoices() {
  const stored = withStorage(() => JSON.parse(localStorage.getItem(keeper.name))) ?? { choices: [] };
  const isRemade = stored.givenDigest !== givenDigest;
  const pending = stored.choices.filter(
    ([key, choice]) => !(isRemade && choice.isDownloaded) && signatureOf(choice.pins) !== givenSignature(key),
  );
  const kept = pending.filter(([key, choice]) => choice.known.includes(givenSignature(key)));
  choices.clear();
  for (const [key, choice] of kept) choices.set(key, choice);
  isDownloaded = isRemade ? !choices.size : stored.isDownloaded;
  indexPins();
  return pending.length - kept.length;
}

function tsvCell(text) {
  const guarded = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[\t\r\n"]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function pinsTable() {
  const rows = everyPin().map((pin) => {
    const [sense, concept] = [senseWithId.get(pin.sense), conceptWithIdentity.get(`${pin.kind} ${pin.concept}`)];
    const about = [pin.concept, pin.sense, pin.word, pin.reject ? "reject" : "fix", pin.relation, pin.kind];
    return [...about, concepts.title[concept] ?? "", sense ? `${sense.name}: ${sense.definition}` : "", String(data.pinsFormat)];
  });
  const lines = [data.pinsColumns, ...rows].map((cells) => cells.map(tsvCell).join("\t") + "\n");
  return lines[0] + lines.slice(1).sort().join("");
}

function download() {
  const name = `${data.source.replace(/(\.\w+)?(\.(gz|xz|bz2))?$/i, "")}.pins.tsv`;
  const href = URL.createObjectURL(new Blob([pinsTable()], { type: "text/tab-separated-values" }));
  html("a", { href, download: name }).click();
  for (const choice of choices.values()) {
    Object.assign(choice, { isDownloaded: true, known: [...new Set([...choice.known, signatureOf(choice.pins)])] });
  }
  isDownloaded = true;
  storeChoices();
  return `Run again with --pins ${name}`;
}

const IDENTIFIER = /^(\d{8}-[nvars]|i\d{1,6}|.+\.[nvars]\.\d{1,3}|.+%[1-5]:.*)$/;
const inOneNotation = (text) => text.toLowerCase().replace(/[\s_]+/g, " ").replace(/([.-])s(?=$|\.\d+$)/, "$1a").replace(/\.0+(?=\d+$)/, ".");
const posOf = ({ id }) => "nvar".indexOf(id.at(-1));
const inLookupOrder = (a, b) => posOf(a) - posOf(b) || a.number - b.number;
let sensesByText;

/** Without a server, only the senses that the page holds can be found. Others go by their id. */
function findSenses(text) {
  sensesByText ??= Map.groupBy(
    [
      ...ballots.entries.filter(({ sense }) => sense).sort(inLookupOrder).flatMap(({ sense, base, key, number }) =>
        [base, key, `${base}.${sense.id.at(-1)}.${number}`].map((name) => [name, sense]),
      ),
      ...[...senseWithId.values()].flatMap((sense) => [sense.id, sense.name, sense.ili, ...sense.lemmas].map((name) => [name, sense])),
    ],
    ([name]) => inOneNotation(name),
  );
  const ids = new Set(sensesByText.get(inOneNotation(text))?.map(([, sense]) => sense.id));
  if (ids.size) return [...ids].map(unvoted);
  if (IDENTIFIER.test(text.toLowerCase())) return [unvoted(text)];
  throw new Error("This page holds no such word. Type an id from “ontodisambig lookup”, or review with --serve.");
}

const keeper = {
  // Versions of one ontology share an IRI, so the files' names tell them apart.
  name: `ontodisambig review 2 ${data.identity} ${data.source} ${location.pathname}`,
  manual: "Your choices stay in this browser. Download them, then run any command with --pins and that file: related concepts learn from them too.",
  output: { label: "Download pins", hint: "Save the earlier pins and your choices", write: download },
  isBusy: () => false,
  progress: () => (!isDownloaded && choices.size ? ", not downloaded yet" : ""),
  wordsOf: ballots.wordsAt,
  findSenses,
  quickVote() {},

  save(edits) {
    for (const [address, pins] of edits) {
      const key = keyOf(address);
      const known = choices.get(key)?.known ?? [givenSignature(key)];
      // Going back to the given pins is a choice too, once another has been downloaded.
      if (known.length === 1 && known[0] === signatureOf(pins)) choices.delete(key);
      else choices.set(key, { address, pins, known });
    }
    isDownloaded = false;
    storeChoices();
  },

  start() {
    const overruled = loadChoices();
    if (overruled) request("news", `${counted(overruled, "choice")} gave way to the edited pins file`);
    // The same page may be open in another tab.
    addEventListener("storage", (event) => {
      if (event.key !== keeper.name) return;
      loadChoices();
      request("redraw");
    });
  },
};
