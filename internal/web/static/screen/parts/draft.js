// What the viewer has typed for a round and not handed in. It is kept apart from
// the game, so that nobody else's move can wipe it, and by round, so that it never lands in another.
import { useReducer } from "preact/hooks";
import { kept } from "../lib/kept.js";
import { useTable } from "../lib/table.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * What a round holds, as its fields show it, under keys such as "3/luck". `rolled` marks the server's dice.
 * @typedef {Record<string, { text: string, rolled?: boolean }>} Entries
 */

/**
 * One round's fields.
 * @typedef {object} Sheet
 * @property {Record<string, string>} edits What has been typed.
 * @property {Record<string, string | undefined>} past What the round was last seen to hold, which comes back if it is undone.
 * @property {Record<string, { typed: string, stored?: string }>} spellings The server cancels symbols, but mending needs
 *   them as they were counted.
 * @property {{ version: number, texts: string[][] }[]} sent Edits that are handed in, and the version of the game that has them.
 */

/** The sheets that have a request on its way. @type {WeakSet<Sheet>} */
const sending = new WeakSet();

/**
 * @param {Sheet} sheet
 * @param {Entries} entries
 * @param {string} key
 * @returns {string | undefined}
 */
function textOf({ spellings }, entries, key) {
  const text = entries[key]?.text;
  return text !== undefined && spellings[key]?.stored === text ? spellings[key].typed : text;
}

/**
 * The server's dice are not kept: they fall again by themselves, when they are asked for.
 * @param {Sheet} sheet
 * @param {Entries} entries
 */
function remember(sheet, entries) {
  for (const [key, { rolled }] of Object.entries(entries)) {
    sheet.past[key] = rolled ? undefined : textOf(sheet, entries, key) || undefined;
  }
}

/**
 * Lets go of edits only once the screen shows them handed in, so that no field blinks.
 * @param {Sheet} sheet
 * @param {number} version
 */
function catchUp(sheet, version) {
  for (const [key, text] of sheet.sent.flatMap((sent) => (sent.version <= version ? sent.texts : []))) {
    if (sheet.edits[key] === text) delete sheet.edits[key];
  }
  sheet.sent = sheet.sent.filter((sent) => sent.version > version);
}

/**
 * @template {Schemas["Game"]} Game
 * @template {{ number: number }} Round
 * @param {Game} game
 * @param {(game: Game) => Entries} entriesOf What a game's open round holds.
 * @param {Round[]} rounds The latest that are finished.
 * @param {(round: Round) => Entries} entriesOfRound What a finished round holds.
 */
export function useDraft(game, entriesOf, rounds, entriesOfRound) {
  const { me } = useTable();
  const [, redraw] = useReducer((/** @type {number} */ n) => n + 1, 0);

  /** @param {number} round */
  function sheetOf(round) {
    const sheet = kept(
      `${me.token_id} ${game.id} ${round}`,
      /** @type {Sheet} */ ({ edits: {}, past: {}, spellings: {}, sent: [] }),
    );
    catchUp(sheet, game.version);
    return sheet;
  }

  for (const round of rounds) remember(sheetOf(round.number), entriesOfRound(round));
  const last = sheetOf(game.rounds_played);
  const sheet = sheetOf(game.rounds_played + 1);
  const entries = entriesOf(game);
  remember(sheet, entries);

  const handed = (/** @type {string} */ key) => textOf(sheet, entries, key);
  const get = (/** @type {string} */ key) => sheet.edits[key] ?? handed(key) ?? sheet.past[key] ?? "";
  const isSettled = (/** @type {Sheet} */ each) => !sending.has(each) && each.sent.length === 0;
  const caughtUp = rounds.some(({ number }) => number === game.rounds_played);

  return {
    get,
    /** Whether a field differs from what is handed in. */
    changed: (/** @type {string} */ key) => get(key) !== (handed(key) ?? ""),
    /** Whether a field was filled from the server's record, because it was not typed on this screen. */
    fromServer: (/** @type {string} */ key) =>
      ![undefined, "", sheet.spellings[key]?.typed].includes(handed(key) ?? sheet.past[key]),
    /** Whether someone else ended the last round without what was typed for it. */
    overtaken:
      caughtUp && isSettled(last) && Object.entries(last.edits).some(([key, text]) => text !== (last.past[key] ?? "")),

    /**
     * @param {string} key
     * @param {string} text
     */
    set(key, text) {
      delete sheet.edits[key];
      if (text !== get(key) || !isSettled(sheet)) sheet.edits[key] = text;
      redraw(0);
    },

    clear() {
      Object.assign(sheet, { edits: {}, past: {} });
      redraw(0);
    },

    /** Drops what was seen of an undone round, but not what has been typed. */
    forgetPast() {
      sheet.past = {};
    },

    /**
     * Runs a request that carries some of the fields, as they are at this moment.
     * @template {Game & { new_rounds?: Round[] }} Answer
     * @param {string[]} keys
     * @param {() => Promise<Answer>} request
     */
    async send(keys, request) {
      const texts = keys.map((key) => [key, get(key)]);
      const edited = texts.filter(([key]) => key in sheet.edits);
      sending.add(sheet);
      try {
        const after = await request();
        const finished = after.new_rounds?.[0];
        const stored = finished ? entriesOfRound(finished) : entriesOf(after);
        for (const [key, typed] of texts) {
          const isOwn = edited.some(([each]) => each === key) || typed === sheet.spellings[key]?.typed;
          if (typed && isOwn && !stored[key]?.rolled) sheet.spellings[key] = { typed, stored: stored[key]?.text };
        }
        // A round leaves out the dice that it had no use for, such as Gambling after fumbled Luck. A mend may need them.
        for (const [key, typed] of edited) sheet.past[key] = typed;
        remember(sheet, stored);
        sheet.sent.push({ version: after.version, texts });
        return after;
      } finally {
        sending.delete(sheet);
        redraw(0);
      }
    },
  };
}

/** @typedef {ReturnType<typeof useDraft<any, any>>} Draft */
