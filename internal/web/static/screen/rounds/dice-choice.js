// The one choice of how dice are rolled. A pot or a tournament stores the game master's, and a browser its user's own.
import { useRef, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { browserStorage, KEY_PREFIX } from "../data/storage.js";
import { Form } from "../forms/form.js";
import { useTableKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { Panel, useClosing } from "../ui/panel.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */

/** @typedef {keyof typeof SETTINGS} Roller */
/** @typedef {{ roller: Roller, hint: string }} Option */

/** What each choice sets in the game. */
const SETTINGS = /** @type {const} */ ({
  server: { wait_for_gm: false, npc_dice: "server" },
  players: { wait_for_gm: true, npc_dice: "server" },
  real: { wait_for_gm: true, npc_dice: "table" },
});

/**
 * @param {TableGame} game
 * @returns {Roller}
 */
export function rollerOf({ wait_for_gm, npc_dice }) {
  if (npc_dice === "table") return "real";
  return wait_for_gm ? "players" : "server";
}

/** @param {{ game: TableGame }} props */
export function GameDiceChoice({ game }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const chosen = rollerOf(game);
  const hasPlayers = game.seats.some(({ kind, status }) => kind === "pc" && status === "playing");
  const options = Object.keys(SETTINGS)
    .filter((roller) => roller !== "players" || hasPlayers || roller === chosen)
    .map((roller) => ({ roller, hint: t(`screen.roller_hint.${roller}`) }));
  const choose = (/** @type {Roller} */ roller) =>
    api.patch(`/v1/${collection}/{id}`, { id: game.id, body: SETTINGS[roller] });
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

/** @typedef {{ chosen: Roller, options: Option[], choose: (roller: Roller) => Promise<unknown> }} ChoiceProps */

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
