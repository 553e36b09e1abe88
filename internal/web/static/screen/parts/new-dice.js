// The game master's way out of a round whose dice everyone has seen.
import { Action } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { asShown } from "../lib/shown.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Kinds } from "../lib/games.js" */

/** @param {{ kinds: Kinds, game: Schemas["Game"] }} props */
export function NewDice({ kinds, game }) {
  const { api, gm } = useTable();
  const reroll = () => api.post(`/v1/${kinds}/{id}/reroll`, asShown(game));
  return (
    gm &&
    game.dice_known &&
    game.status === "open" &&
    html`<div class="row notice">
    <p class="beside">${t("screen.game.dice_known")}</p>
    <${Action} send=${reroll}>${t("screen.game.new_dice")}<//>
  </div>`
  );
}
