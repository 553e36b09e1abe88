// What a session's stake field holds: what was typed, the stake of an hour that was undone, or else the last hour's.
import { useReducer } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { tabRecord } from "../../data/tab-records.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Undone } from "../../rounds/undone.js" */

/**
 * @typedef {object} TypedStake
 * @property {string} text
 * @property {number} version The session's, when it was typed.
 * @property {string} [replaces] The undone hour that it was typed over, as JSON.
 */

/**
 * @param {Schemas["Session"]} session
 * @param {Schemas["SessionRound"] | undefined} last
 * @param {Undone<Schemas["SessionRound"]>} undone
 */
export function useStake({ id, version }, last, undone) {
  const { me, money } = useTable();
  const [, redraw] = useReducer((/** @type {number} */ n) => n + 1, 0);
  const record = tabRecord(`${me.token_id} ${id} stake`, /** @type {{ typed?: TypedStake }} */ ({}));
  const { typed } = record;

  // What was typed since an undo stays. What was typed before it gives way to the stake of the undone hour.
  const undoneJSON = JSON.stringify(undone.round);
  if (typed?.version === version) typed.replaces = undoneJSON;
  const showsTyped = typed && (!undone.round || typed.replaces === undoneJSON);
  const source = undone.loading ? undefined : (undone.round ?? last);

  return {
    text: showsTyped ? typed.text : source ? money.plain(source.stake) : "",

    /** @param {string} text */
    set(text) {
      record.typed = { text, version };
      redraw(0);
    },

    /** Forgets the stake that has been played, unless another has been typed since. */
    played() {
      if (record.typed === typed) delete record.typed;
    },
  };
}
