// What the viewer has typed for a round and not handed in. It is kept apart from
// the game, so that nobody else's move can wipe it, and by round, so that it never lands in another.
import { useReducer } from "preact/hooks";
import { useTable } from "../lib/table.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * What a round holds, as its fields show it, under keys such as "3/luck". `rolled` marks the server's dice.
 * @typedef {Record<string, { text: string, rolled?: boolean }>} Entries
 */

/** One round's fields. */
class Sheet {
  /** What has been typed. @type {Record<string, string>} */
  edits = {};
  /** What the round was last seen to hold, which comes back if it is undone. @type {Record<string, string | undefined>} */
  past = {};
  /** The server cancels symbols, but mending needs them as they were counted. @type {Record<string, { typed: string, stored?: string }>} */
  spellings = {};
  /** Edits on their way, and the version of the game that has them. @type {{ game: string, version: number, texts: string[][] } | undefined} */
  sent;

  /**
   * @param {Entries} entries
   * @param {string} key
   * @returns {string | undefined}
   */
  textOf(entries, key) {
    const text = entries[key]?.text;
    return text !== undefined && this.spellings[key]?.stored === text ? this.spellings[key].typed : text;
  }

  /**
   * The server's dice are not kept: they fall again by themselves, when they are asked for.
   * @param {Entries} entries
   */
  remember(entries) {
    for (const [key, { rolled }] of Object.entries(entries)) this.past[key] = rolled ? undefined : this.textOf(entries, key);
  }

  /**
   * Lets go of edits only once the screen shows them handed in, so that no field blinks.
   * @param {number} version
   */
  catchUp(version) {
    if (!this.sent || version < this.sent.version) return;
    for (const [key, text] of this.sent.texts) {
      if (this.edits[key] === text) delete this.edits[key];
    }
    this.sent = undefined;
  }
}

/** Each sign-in's sheets, which outlive a look at another view. @type {WeakMap<object, Map<string, Sheet>>} */
const books = new WeakMap();

/**
 * @template {Schemas["Game"]} Game
 * @param {Game} game
 * @param {(game: Game) => Entries} entriesOf What a game's open round holds.
 * @param {[number, Entries][]} finished The latest rounds, by number.
 */
export function useDraft(game, entriesOf, finished) {
  const { api } = useTable();
  const [, redraw] = useReducer((/** @type {number} */ n) => n + 1, 0);
  const book = books.get(api) ?? new Map();
  books.set(api, book);

  /** @param {number} round */
  function sheetOf(round) {
    const key = `${game.id} ${round}`;
    if (!book.has(key)) book.set(key, new Sheet());
    return /** @type {Sheet} */ (book.get(key));
  }

  const [last, sheet] = [sheetOf(game.rounds_played), sheetOf(game.rounds_played + 1)];
  const entries = entriesOf(game);
  for (const each of book.values()) if (each.sent?.game === game.id) each.catchUp(game.version);
  for (const [round, played] of finished) if (round <= game.rounds_played) sheetOf(round).remember(played);
  sheet.remember(entries);

  const handed = (/** @type {string} */ key) => sheet.textOf(entries, key);
  const get = (/** @type {string} */ key) => sheet.edits[key] ?? handed(key) ?? sheet.past[key] ?? "";
  const caughtUp = finished.some(([round]) => round === game.rounds_played);

  return {
    get,
    /** Whether a field differs from what is handed in. */
    changed: (/** @type {string} */ key) => get(key) !== (handed(key) ?? ""),
    /** Whether someone else ended the last round without what was typed for it. */
    overtaken: caughtUp && !last.sent && Object.entries(last.edits).some(([key, text]) => text !== (last.past[key] ?? "")),

    /**
     * @param {string} key
     * @param {string} text
     */
    set(key, text) {
      delete sheet.edits[key];
      if (text !== get(key) || sheet.sent) sheet.edits[key] = text;
      redraw(0);
    },

    clear() {
      Object.assign(sheet, { edits: {}, past: {} });
      redraw(0);
    },

    /**
     * Runs a request that carries some of the fields, as they are at this moment.
     * @param {string[]} keys
     * @param {() => Promise<Game>} request
     */
    async send(keys, request) {
      const sent = { game: game.id, version: Infinity, texts: keys.map((key) => [key, get(key)]) };
      sheet.sent = sent;
      try {
        const after = await request();
        const stored = entriesOf(after);
        for (const [key, typed] of sent.texts) {
          if (typed && !stored[key]?.rolled) sheet.spellings[key] = { typed, stored: stored[key]?.text };
        }
        sent.version = after.version;
        return after;
      } catch (error) {
        sheet.sent = undefined;
        throw error;
      } finally {
        redraw(0);
      }
    },
  };
}

/** @typedef {ReturnType<typeof useDraft<any>>} Draft */
