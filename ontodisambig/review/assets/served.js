// The keeper of the live page: the server saves each choice, votes again, and sends what is in view.

const SECONDS_BETWEEN_TRIES = 2;
/** Up to this size a vote is worth waiting for before moving on, though only for so long. */
const QUICK = { concepts: 10000, seconds: 1 };
const GONE = "The server has stopped, so no choice can be saved. Start it again, and open the address that it prints.";

const token = new URLSearchParams(location.search).get("token");
let saving = Promise.resolve();
let onVoted = () => {};

const seconds = (count) => new Promise((resolve) => setTimeout(resolve, count * 1000));

/** Return the server's answer, or throw an error with its message. */
async function call(path, query = {}, body = undefined) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${path}?${new URLSearchParams({ ...query, token })}`, options).catch(() => undefined);
  if (!response || response.status === 403) throw new Error(GONE);
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text ? unpack(...text.split("\n")) : undefined;
}

/** Forget the choices that the vote has seen: the answers now hold them. */
function dropVotedChoices() {
  for (const [key, choice] of choices) if (choice.save <= answers.saves) choices.delete(key);
  indexPins();
  if (!choices.size) onVoted();
}

async function send(edits, made) {
  try {
    const { saves } = await call("pins", {}, edits);
    for (const choice of made) choice.save = saves;
  } catch (error) {
    for (const [key, choice] of choices) if (made.includes(choice)) choices.delete(key);
    request("unsaved", { edits, cause: error.message });
  }
  dropVotedChoices();
  request("redraw");
}

async function followVotes() {
  for (let { version } = answers; ; ) {
    try {
      const table = await call(`answers/${version}`);
      if (table && table.edition !== answers.edition) return saving.then(() => location.reload());
      if (table) {
        const before = answers;
        ({ version } = answers = readAnswers(table));
        dropVotedChoices();
        request("voted", before);
      }
      showProblem(answers.problem && `${answers.problem}. The page shows the last vote that worked.`);
    } catch (error) {
      showProblem(error.message);
      await seconds(SECONDS_BETWEEN_TRIES);
    }
  }
}

const isSaving = () => [...choices.values()].some((choice) => !choice.save);

const keeper = {
  name: `ontodisambig live review ${data.identity} ${data.source} ${data.pinsFile}`,
  manual: `Each choice is saved to ${data.pinsFile} at once. The vote then runs again, and related concepts follow.`,
  output: {
    label: "Write ontology",
    hint: "Write an annotated copy beside the ontology",
    write: () => saving.then(() => call("annotate", {}, {})).then(({ summary }) => summary),
  },
  isBusy: () => isSaving() || (choices.size > 0 && !answers.problem),
  progress: () => (isSaving() ? ", saving…" : ` saved in ${data.pinsFile}${keeper.isBusy() ? ", voting…" : ""}`),
  wordsOf: async (concept) => readBallots(await call(`ballot/${answers.edition}/${concept}`)).wordsAt(0),
  findSenses: async (text) => readEntries(await call("senses", { text })).map(({ id }) => unvoted(id)),

  async quickVote() {
    if (!keeper.isBusy() || data.reviewed > QUICK.concepts) return;
    await Promise.race([new Promise((resolve) => (onVoted = resolve)), seconds(QUICK.seconds)]);
  },

  save(edits) {
    const made = edits.map(([address, pins]) => ({ address, pins }));
    for (const choice of made) choices.set(keyOf(choice.address), choice);
    indexPins();
    saving = saving.then(() => send(edits, made));
  },

  start() {
    addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());
    followVotes();
  },
};
