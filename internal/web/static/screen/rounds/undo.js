// The game master's one Undo. It names what it would take back, and asks whether the dice should fall anew.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { useLive } from "../data/live.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { Checkbox } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { Cooldown, GuardedButton } from "../forms/guards.js";
import { useKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { Panel, useClosing } from "../ui/panel.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */

/**
 * @typedef {object} LastAction
 * @property {Schemas["Event"]} [event] The one that an undo would take back.
 * @property {number} version The version of the game for which that is so.
 */

/** The events that an undo passes over. */
const PASSED_OVER = /\.(created|undone|cut|revealed|rerolled|shared|unshared)$/;

/**
 * @param {Croupier} api
 * @param {string} game_id
 * @returns {Promise<LastAction>}
 */
async function readLastAction(api, game_id) {
  for (let most = 10; ; most *= 4) {
    const events = await api.list("/v1/events", { game_id, order: "newest" }, most);
    const undone = new Set(events.map(({ undoes }) => undoes));
    const event = events.find(({ seq, type }) => !PASSED_OVER.test(type) && !undone.has(seq));
    if (event || events.length < most)
      return { event, version: Math.max(0, ...events.map(({ version = 0 }) => version)) };
  }
}

/**
 * Such as "Undo round 3".
 * @param {Schemas["Event"] | undefined} event
 * @param {string} unit What the game calls a round.
 */
function labelOf(event, unit) {
  if (event?.rounds) {
    const { first, last } = event.rounds;
    return t(first === last ? `screen.undo_one.${unit}` : `screen.undo_several.${unit}`, { first, last });
  }
  const verb = ["moved", "bet", "joined", "left", "disqualified", "closed"].find((each) =>
    event?.type.endsWith(`.${each}`),
  );
  return t(`screen.undo.${verb ?? "updated"}`);
}

/** @param {{ game: Schemas["Game"] }} props */
export function Undo({ game }) {
  const { roundUnit } = useKind();
  const { api } = useTable();
  const [open, setOpen] = useState(false);
  const { value: last } = useLive(
    () => readLastAction(api, game.id),
    // The open panel does not rely on the stream, which may be behind the game on the screen.
    [open && game.version],
    (event) => event.game_id === game.id && event.undoes,
    (held, { event }) => {
      const isAction = event?.game_id === game.id && !PASSED_OVER.test(event.type);
      return isAction && event.version && event.version > held.version ? { event, version: event.version } : held;
    },
  );
  const label = labelOf(last?.event, roundUnit(game));
  return html`
    ${
      game.can_undo &&
      html`<button type="button" class="small undo" aria-haspopup="dialog" onClick=${() => setOpen(true)}>${label}</button>`
    }
    ${
      open &&
      html`<${Panel} title=${label} onClose=${() => setOpen(false)}><${UndoForm} game=${game} last=${last} /><//>`
    }
  `;
}

/** @param {{ game: Schemas["Game"], last?: LastAction }} props */
function UndoForm({ game, last }) {
  const { collection, undoesWithNewDice } = useKind();
  const { api } = useTable();
  const closing = useClosing();
  const event = last?.event;
  /** @param {{ reroll?: boolean }} body */
  const undo = ({ reroll }) => api.post(`/v1/${collection}/{id}/undo`, withExpectedVersion(game, { reroll }));
  const hadDice = /\.(played|moved)$/.test(event?.type ?? "");
  // The button comes first, where a longer summary cannot move it.
  return html`
    <${Form} send=${closing(undo)}>
      <${Cooldown} moment=${game.version}>
        <${GuardedButton} action="undo" look="primary" when=${game.can_undo && last?.version === game.version}>
          ${t("screen.table.take_back")}
        <//>
      <//>
      ${
        hadDice &&
        undoesWithNewDice &&
        html`<${Checkbox} name="/reroll" label=${t("screen.table.new_dice")} hint=${t("screen.table.new_dice_hint")} />`
      }
      ${event && html`<p class="notice as-typed">${event.summary}</p>`}
    <//>
  `;
}
