// What the viewer has typed for a round and not handed in. It is kept apart from
// the game, so that nobody else's move can wipe it, and by round, so that it never lands in another.
import { useReducer } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { tabRecord } from "../data/tab-records.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * What a round holds, as its fields show it, under keys such as "3/luck". `rolled` marks the server's dice.
 * @typedef {Record<string, { text: string, rolled?: boolean }>} Entries
 */

/**
 * One round's fields.
 * @typedef {object} RoundDraft
 * @property {Record<string, string>} edits What has been typed.
 * @property {Record<string, string | undefined>} past What the round was last seen to hold, which comes back if it is undone.
 * @property {Record<string, { typed: string, stored?: string }>} spellings The server cancels symbols out,
 *   but a correction needs them as they were counted.
 * @property {{ version: number, texts: string[][] }[]} sent Edits that are handed in, and the version of the game that has them.
 */

/** The drafts that have a request on its way. @type {WeakSet<RoundDraft>} */
const sending = new WeakSet();

/**
 * @param {RoundDraft} draft
 * @param {Entries} entries
 * @param {string} key
 * @returns {string | undefined}
 */
function textOf({ spellings }, entries, key) {
  const text = entries[key]?.text;
  return text !== undefined && spellings[key]?.stored === text ? spellings[key].typed : text;
}

/**
 * The server's dice are not remembered, because it rolls the same ones again when it is asked.
 * @param {RoundDraft} draft
 * @param {Entries} entries
 */
function rememberEntries(draft, entries) {
  for (const [key, { rolled }] of Object.entries(entries)) {
    draft.past[key] = rolled ? undefined : textOf(draft, entries, key) || undefined;
  }
}

/**
 * Drops edits only once the game on the screen includes them, so that no field flickers.
 * @param {RoundDraft} draft
 * @param {number} version
 */
function dropSentEdits(draft, version) {
  for (const [key, text] of draft.sent.flatMap((sent) => (sent.version <= version ? sent.texts : []))) {
    if (draft.edits[key] === text) delete draft.edits[key];
  }
  draft.sent = draft.sent.filter((sent) => sent.version > version);
}

/**
 * @template {Schemas["Game"]} Game
 * @template {{ number: number }} Round
 * @param {Game} game
 * @param {(game: Game) => Entries} entriesOf What a game's open round holds.
 * @param {Round[]} rounds The latest that are finished.
 * @param {(round: Round) => Entries} entriesOfRound What a finished round holds.
 * @param {Entries} [undone] What the coming round held before an undo, if the server keeps that for this kind of game.
 *   Otherwise it is what this tab saw.
 */
export function useDraft(game, entriesOf, rounds, entriesOfRound, undone) {
  const { me } = useTable();
  const [, redraw] = useReducer((/** @type {number} */ n) => n + 1, 0);

  /** @param {number} round */
  function draftOf(round) {
    const draft = tabRecord(
      `${me.token_id} ${game.id} ${round}`,
      /** @type {RoundDraft} */ ({ edits: {}, past: {}, spellings: {}, sent: [] }),
    );
    dropSentEdits(draft, game.version);
    return draft;
  }

  for (const round of rounds) rememberEntries(draftOf(round.number), entriesOfRound(round));
  const last = draftOf(game.rounds_played);
  const draft = draftOf(game.rounds_played + 1);
  const entries = entriesOf(game);
  if (undone) draft.past = {};
  rememberEntries(draft, { ...undone, ...entries });

  const submitted = (/** @type {string} */ key) => textOf(draft, entries, key);
  const get = (/** @type {string} */ key) => draft.edits[key] ?? submitted(key) ?? draft.past[key] ?? "";
  const isSettled = (/** @type {RoundDraft} */ each) => !sending.has(each) && each.sent.length === 0;
  const caughtUp = rounds.some(({ number }) => number === game.rounds_played);

  return {
    get,
    /** Whether a field differs from what is handed in. */
    changed: (/** @type {string} */ key) => get(key) !== (submitted(key) ?? ""),
    /** Whether a field was filled from the server's record, because it was not typed on this screen. */
    fromServer: (/** @type {string} */ key) =>
      ![undefined, "", draft.spellings[key]?.typed].includes(submitted(key) ?? draft.past[key]),
    /** Whether someone else ended the last round without what was typed for it. */
    overtaken:
      caughtUp && isSettled(last) && Object.entries(last.edits).some(([key, text]) => text !== (last.past[key] ?? "")),

    /**
     * @param {string} key
     * @param {string} text
     */
    set(key, text) {
      delete draft.edits[key];
      if (text !== get(key) || !isSettled(draft)) draft.edits[key] = text;
      redraw(0);
    },

    clear() {
      Object.assign(draft, { edits: {}, past: {} });
      redraw(0);
    },

    /**
     * Runs a request that carries some of the fields, as they are at this moment.
     * @template {Game & { new_rounds?: Round[] }} Answer
     * @param {string[]} keys
     * @param {() => Promise<Answer>} request
     */
    async send(keys, request) {
      const texts = keys.map((key) => [key, get(key)]);
      const edited = texts.filter(([key]) => key in draft.edits);
      sending.add(draft);
      try {
        const after = await request();
        const finished = after.new_rounds?.[0];
        const stored = finished ? entriesOfRound(finished) : entriesOf(after);
        for (const [key, typed] of texts) {
          const isOwn = edited.some(([each]) => each === key) || typed === draft.spellings[key]?.typed;
          if (typed && isOwn && !stored[key]?.rolled) draft.spellings[key] = { typed, stored: stored[key]?.text };
        }
        // A round leaves out the dice that it had no use for, such as Gambling without a tie. A correction may need them.
        for (const [key, typed] of edited) draft.past[key] = typed;
        rememberEntries(draft, stored);
        draft.sent.push({ version: after.version, texts });
        return after;
      } finally {
        sending.delete(draft);
        redraw(0);
      }
    },
  };
}

/** @typedef {ReturnType<typeof useDraft<any, any>>} Draft */
