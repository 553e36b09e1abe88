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
 * @property {Record<string, string | undefined>} cleared What came back after an undo, and was then cleared on this screen.
 * @property {{ version: number, texts: string[][] }[]} sent Edits that are handed in, and the version of the game that has them.
 */

/** The drafts that have a request on its way. @type {WeakSet<RoundDraft>} */
const sending = new WeakSet();

/** @param {RoundDraft} draft */
const isSettled = (draft) => !sending.has(draft) && draft.sent.length === 0;

/**
 * The texts of what the table entered. The server's own dice are left out, because it rolls them again when it is asked.
 * @param {Entries} entries
 * @returns {Record<string, string | undefined>}
 */
const typedTexts = (entries) =>
  Object.fromEntries(Object.entries(entries).flatMap(([key, { text, rolled }]) => (rolled ? [] : [[key, text]])));

/**
 * Drops edits only once the game on the screen includes them, so that no field flickers.
 * @param {RoundDraft} draft
 * @param {number} version
 * @param {ReturnType<typeof typedTexts>} [recalled] What came back after an undo. It must not refill a field that was emptied.
 */
function dropSentEdits(draft, version, recalled = {}) {
  for (const [key, text] of draft.sent.flatMap((sent) => (sent.version <= version ? sent.texts : []))) {
    if (draft.edits[key] !== text) continue;
    delete draft.edits[key];
    if (text === "") draft.cleared[key] = recalled[key];
  }
  draft.sent = draft.sent.filter((sent) => sent.version > version);
}

/**
 * A field shows what has been typed in it, or else what is handed in, or else what an undo took back.
 * @param {Schemas["Game"]} game
 * @param {object} held What the server has.
 * @param {Entries} [held.handedIn] The open round.
 * @param {Entries} [held.undone] The coming round, as it was before an undo.
 * @param {Entries} [held.finished] The last round, once it has been read.
 */
export function useDraft(game, { handedIn = {}, undone = {}, finished }) {
  const { me } = useTable();
  const [, redraw] = useReducer((/** @type {number} */ n) => n + 1, 0);

  /** @type {(round: number) => RoundDraft} */
  const draftOf = (round) => tabRecord(`${me.token_id} ${game.id} ${round}`, { edits: {}, cleared: {}, sent: [] });
  const last = draftOf(game.rounds_played);
  const draft = draftOf(game.rounds_played + 1);
  const recalled = typedTexts(undone);
  dropSentEdits(last, game.version);
  dropSentEdits(draft, game.version, recalled);
  // Whatever has been handed in since it was cleared comes back after the next undo.
  last.cleared = {};
  for (const key of Object.keys(handedIn)) delete draft.cleared[key];

  const recall = (/** @type {string} */ key) => (recalled[key] === draft.cleared[key] ? undefined : recalled[key]);
  const get = (/** @type {string} */ key) => draft.edits[key] ?? handedIn[key]?.text ?? recall(key) ?? "";
  const played = finished && typedTexts(finished);

  return {
    get,
    /** Whether a field differs from what is handed in. */
    changed: (/** @type {string} */ key) => get(key) !== (handedIn[key]?.text ?? ""),
    /** A text that changes whenever an undo fills the fields anew. */
    undoMark: JSON.stringify(recalled),
    /** Whether someone else ended the last round without what was typed for it. */
    overtaken:
      played && isSettled(last) && Object.entries(last.edits).some(([key, text]) => text !== (played[key] ?? "")),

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
      Object.assign(draft, { edits: {}, cleared: { ...recalled } });
      redraw(0);
    },

    /**
     * Runs a request that carries some of the fields, as they are at this moment.
     * @template {Schemas["Game"]} Answer
     * @param {string[]} keys
     * @param {() => Promise<Answer>} request
     */
    async send(keys, request) {
      const texts = keys.map((key) => [key, get(key)]);
      sending.add(draft);
      try {
        const after = await request();
        draft.sent.push({ version: after.version, texts });
        return after;
      } finally {
        sending.delete(draft);
        redraw(0);
      }
    },
  };
}

/** @typedef {ReturnType<typeof useDraft>} Draft */
