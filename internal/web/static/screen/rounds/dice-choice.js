// The one choice of how dice are rolled. A pot or a tournament stores the game master's, and a browser its user's own.
import { useRef, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { browserStorage, KEY_PREFIX } from "../data/storage.js";
import { diceOf } from "../dice/rolls.js";
import { Form } from "../forms/form.js";
import { useTableKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { Panel, useClosing } from "../ui/panel.js";
import { hasPlayers, pacingHint, pacingOf, rollerOf, ROLLERS } from "./pacing.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */
/** @import { Roller } from "./pacing.js" */

/** @typedef {{ roller: Roller | "players_paused", hint: string }} Option */

/** @param {{ game: TableGame }} props */
export function GameDiceChoice({ game }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const chosen = rollerOf(game);
  const aims = collection === "pots" && Boolean(diceOf(game).symbols);
  // Another program may have given the game a pause of its own, so the choice that stands is told as it is.
  const hintOf = (/** @type {Roller} */ roller) =>
    pacingHint(roller === chosen && roller === "players" ? game : pacingOf(roller, aims));
  const offered = ROLLERS.filter((roller) => roller !== "players" || hasPlayers(game) || roller === chosen);
  /** @type {Option[]} */
  const options = offered.map((roller) => ({ roller, hint: hintOf(roller) }));
  // A pot that was made elsewhere may have symbols to aim, and no pause in which to aim them.
  if (chosen === "players" && aims && !game.wait_for_gm) {
    options.splice(2, 0, { roller: "players_paused", hint: pacingHint(pacingOf("players", aims)) });
  }
  /** @param {Option["roller"]} roller */
  function choose(roller) {
    const body = pacingOf(roller === "players_paused" ? "players" : roller, aims);
    return api.patch(`/v1/${collection}/{id}`, { id: game.id, body });
  }
  return html`<${DiceChoice} chosen=${chosen} options=${options} choose=${choose} />`;
}

/** Whether the viewer types in dice for their own rolls. A player who has been allowed to is taken to want to. */
export function useOwnDice() {
  const { me, gm } = useTable();
  const key = `${KEY_PREFIX}roller.${me.role}`;
  const [roller, setRoller] = useState(browserStorage[key] ?? (gm ? "server" : "real"));
  return {
    real: Boolean(me.enters_rolls) && roller === "real",
    /** @param {Roller} next */
    async choose(next) {
      browserStorage[key] = next;
      setRoller(next);
    },
  };
}

/** @param {ReturnType<typeof useOwnDice>} props */
export function OwnDiceChoice({ real, choose }) {
  const { me } = useTable();
  if (!me.enters_rolls) return null;
  const options = ["server", "real"].map((roller) => ({ roller, hint: t(`screen.own_roller_hint.${roller}`) }));
  return html`<${DiceChoice} chosen=${real ? "real" : "server"} options=${options} choose=${choose} />`;
}

/** @typedef {{ chosen: Roller, options: Option[], choose: (roller: Option["roller"]) => Promise<unknown> }} ChoiceProps */

/** @param {ChoiceProps} props */
function DiceChoice(props) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class="small quiet opens" aria-haspopup="dialog" onClick=${() => setOpen(true)}>
      <span class="unseen">${t("screen.table.who_rolls")} </span>${t(`screen.roller.${props.chosen}`)}
    </button>
    ${
      open &&
      html`<${Panel} title=${t("screen.table.who_rolls")} onClose=${() => setOpen(false)}><${Options} ...${props} /><//>`
    }
  `;
}

/** @param {ChoiceProps} props */
function Options({ chosen, options, choose }) {
  const closing = useClosing();
  const send = closing(async ({ roller }) => roller !== chosen && choose(roller));
  return html`
    <${Form} send=${send}>
      ${options.map(
        ({ roller, hint }) => html`
          <button key=${roller} class="option" name="/roller" value=${roller} aria-current=${roller === chosen}>
            ${t(`screen.roller.${roller}`)}${" "}
            <small>${hint}</small>
          </button>
        `,
      )}
    <//>
  `;
}

/**
 * Whether a form shows its fields for dice. Typed dice that an undo brings back are shown whoever rolls, since they would
 * be played. Their fields then stay for the round, so that emptying one to mend it does not take it away.
 * @param {Schemas["Game"]} game
 * @param {boolean} realDice
 * @param {boolean} typed
 */
export function useDiceFields({ rounds_played }, realDice, typed) {
  const typedIn = useRef(-1);
  if (realDice || typed) typedIn.current = realDice ? -1 : rounds_played;
  return realDice || typedIn.current === rounds_played;
}
