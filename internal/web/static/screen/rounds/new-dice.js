// The game master's way out of a round whose dice everyone has seen.
import { useTable } from "../campaign/context.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { ActionButton } from "../forms/form.js";
import { useKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ game: Schemas["Game"] }} props */
export function NewDice({ game }) {
  const { collection } = useKind();
  const { api, gm } = useTable();
  const reroll = () => api.post(`/v1/${collection}/{id}/reroll`, withExpectedVersion(game));
  return (
    gm &&
    game.dice_known &&
    game.status === "open" &&
    html`<div class="row notice">
      <p class="beside">${t("screen.game.dice_known")}</p>
      <${ActionButton} send=${reroll}>${t("screen.game.new_dice")}<//>
    </div>`
  );
}
