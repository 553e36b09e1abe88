// A player's turn to roll: one button, which has the server roll or hands in what has been typed.
import { useTable } from "../campaign/context.js";
import { diceOf, RollField, RollHint } from "../dice/rolls.js";
import { Prompt } from "../forms/guards.js";
import { t } from "../language/i18n.js";
import { ClearButton, MainAction } from "../table/dock.js";
import { html } from "../ui/components.js";
import { useDiceFields } from "./dice-choice.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { RuledGame } from "../dice/rolls.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @param {object} props
 * @param {Schemas["Game"] & RuledGame} props.game
 * @param {Draft} props.draft
 * @param {string} props.at The roll's key in the draft.
 * @param {boolean} props.realDice Whether the player has chosen to type their dice in.
 * @param {string} props.label The button's words while nothing is typed.
 * @param {(roll: object) => Promise<unknown>} props.send Gets the roll's input, which is empty for the server to roll.
 * @param {Children} props.children
 */
export function RollPrompt({ game, draft, at, realDice, label, send, children }) {
  const { me } = useTable();
  const typed = Boolean(me.enters_rolls) && draft.changed(at);
  const withDice = useDiceFields(game, realDice, typed);
  /** @param {{ action: string }} body */
  const submit = ({ action }) => send(action === "hand_in" ? diceOf(game).read(draft, at, game) : {});
  return html`
    <${Prompt} send=${submit} next="hand_in">
      ${children}
      ${
        withDice &&
        html`
          <div class="stack own-dice">
            <${RollField} draft=${draft} at=${at} label=${t("screen.tournament.real")} />
            <div class="row">
              <${RollHint} />
              <${ClearButton} clear=${draft.clear} when=${typed} />
            </div>
          </div>
        `
      }
      <${MainAction} action=${typed ? "hand_in" : "roll"}>${typed ? t("screen.check.hand_in") : label}<//>
    <//>
  `;
}
