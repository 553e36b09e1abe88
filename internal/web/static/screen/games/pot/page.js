// A pot: several seats, and one check each for the money in the middle.
import { useTable } from "../../campaign/context.js";
import { useDiceFacts } from "../../dice/settings.js";
import { AmountField } from "../../forms/fields.js";
import { formatPercent } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { AddSeat } from "../../seats/manage.js";
import { SeatingSwitch } from "../../seats/open-seats.js";
import { withDistinctSeatNames } from "../../seats/seat.js";
import { html, Loading } from "../../ui/components.js";
import { GameFrame } from "../frame.js";
import { useGame } from "../live-game.js";
import { ChangeGame, EndGame } from "../manage.js";
import { DEFAULT_SYMBOL_VALUES } from "./aim.js";
import { CaughtSeats } from "./cheats.js";
import { PotDock, usePotDraft } from "./round.js";
import { ForceField } from "./seat-panel.js";
import { fewestSeats } from "./sitting-out.js";
import { PotTable } from "./table.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Children } from "../../ui/components.js" */

/** @param {{ id: string }} props */
export function PotPage({ id }) {
  const { game, error, last, story } = useGame(id);
  if (!game) return html`<${Loading} error=${error} />`;
  return html`<${Pot} pot=${withDistinctSeatNames(game)} last=${last} story=${story} />`;
}

/** @param {{ pot: Schemas["Pot"], last?: Schemas["PotRound"], story: Children }} props */
function Pot({ pot, last, story }) {
  const { money } = useTable();
  const draft = usePotDraft(pot, last);
  const unusual = Object.entries(pot.symbol_values ?? {}).filter(
    ([symbol, worth]) => worth !== DEFAULT_SYMBOL_VALUES[symbol],
  );
  const facts = {
    [t("screen.pot.wager")]: money.format(pot.wager),
    [t("screen.pot.rounds")]: pot.max_rounds
      ? t("screen.n_of", { n: pot.rounds_played, most: pot.max_rounds })
      : pot.status !== "open" && pot.rounds_played,
    [t("screen.pot.committed")]: pot.committed_rounds > 0 && pot.committed_rounds,
    ...useDiceFacts(pot),
    [t("screen.pot.against")]: pot.npc_count && t("screen.pot.npcs", { count: pot.npc_count }),
    ...Object.fromEntries(
      unusual.map(([symbol, worth]) => [
        t(`screen.symbol.${symbol}`),
        t("screen.pot.of_wager", { worth: formatPercent(worth / 100) }),
      ]),
    ),
  };
  const seating = pot.seats.length >= fewestSeats(pot) && html`<${SeatingSwitch} game=${pot} />`;
  const manage = html`
    <${ChangeGame} game=${pot} title=${t("screen.pot.change")} required=${["wager"]}>
      <${AmountField} name="/wager" label=${t("screen.pot.wager")} value=${pot.wager} positive />
    <//>
    <${AddSeat} game=${pot} seating=${seating} />
    <${EndGame} game=${pot} settlements=${["refund", "forfeit"]} fields=${() => html`<${ForceField} pot=${pot} />`} />
  `;
  return html`
    <${GameFrame}
      game=${pot}
      table=${html`<${PotTable} pot=${pot} last=${last} draft=${draft} />`}
      dock=${html`<${PotDock} pot=${pot} draft=${draft} /><${CaughtSeats} pot=${pot} last=${last} />`}
      side=${story}
      facts=${facts}
      manage=${manage}
    />
  `;
}
