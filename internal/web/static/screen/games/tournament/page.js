// A tournament: tables that play down to one winner.
import { useTable } from "../../campaign/context.js";
import { Share } from "../../campaign/share.js";
import { useDiceFacts } from "../../dice/settings.js";
import { IntegerField } from "../../forms/fields.js";
import { formatDuration } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { AddSeat } from "../../seats/manage.js";
import { SeatingSwitch } from "../../seats/open-seats.js";
import { withDistinctSeatNames } from "../../seats/seat.js";
import { html, Loading } from "../../ui/components.js";
import { GameFrame } from "../frame.js";
import { useGame } from "../live-game.js";
import { ChangeGame, EndGame } from "../manage.js";
import { checkDeal, Deal } from "./deal.js";
import { Eliminations } from "./eliminations.js";
import { hasBegun, isGathering } from "./gathering.js";
import { Places } from "./places.js";
import { TournamentDock, useTournamentDraft } from "./round.js";
import { Tables } from "./tables.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Children } from "../../ui/components.js" */
/** @import { Ending } from "./deal.js" */

/** @param {{ id: string }} props */
export function TournamentPage({ id }) {
  const { game, error, last, story } = useGame(id);
  if (!game) return html`<${Loading} error=${error} />`;
  return html`<${Tournament} tournament=${withDistinctSeatNames(game)} last=${last} story=${story} />`;
}

/** @param {{ tournament: Schemas["Tournament"], last?: Schemas["TournamentRound"], story: Children }} props */
function Tournament({ tournament, last, story }) {
  const { money } = useTable();
  const draft = useTournamentDraft(tournament, last);
  const { seats } = tournament;
  const open = tournament.status === "open";
  // A seat that left before play began took its buy-in with it, and has no place.
  const entrants = seats.filter(({ status, place }) => status === "playing" || place).length;
  const facts = {
    [t("screen.tournament.pool")]: tournament.status === "finished" && money.format(tournament.prize_pool),
    [t("screen.tournament.returned")]: tournament.settled === "refund" && money.format(tournament.buy_in * entrants),
    [t("screen.tournament.house")]: tournament.house_take > 0 && money.format(tournament.house_take),
    [t("screen.tournament.from_house")]: tournament.house_take < 0 && money.format(-tournament.house_take),
    [t("screen.tournament.buy_in")]: money.format(tournament.buy_in),
    [t("screen.tournament.still_in")]:
      open &&
      !isGathering(tournament) &&
      t("screen.n_of", { n: seats.filter(({ status }) => status === "playing").length, most: entrants }),
    [t("screen.game.played")]: formatDuration(tournament.minutes),
    ...useDiceFacts(tournament),
  };
  const shareLabels = { title: t("screen.share.title"), hint: t("screen.share.hint"), start: t("screen.share.start") };
  const side = html`
    ${story}
    <${Places} tournament=${tournament} />
    <${Share} collection="tournaments" id=${tournament.id} share=${tournament.share} labels=${shareLabels} />
  `;
  return html`
    <${GameFrame}
      game=${tournament}
      table=${html`<${Tables} tournament=${tournament} last=${last} draft=${draft} />`}
      dock=${html`<${TournamentDock} tournament=${tournament} draft=${draft} />`}
      side=${side}
      facts=${facts}
      manage=${html`<${Manage} tournament=${tournament} />`}
    >
      <${Eliminations} tournament=${tournament} last=${last} />
    <//>
  `;
}

/** @param {{ tournament: Schemas["Tournament"] }} props */
function Manage({ tournament }) {
  const { money } = useTable();
  /** @param {Ending} typed */
  const dealFields = (typed) => typed.settle === "split" && html`<${Deal} tournament=${tournament} typed=${typed} />`;
  /** @param {Ending} form */
  function withCheckedDeal({ unequal, ...body }) {
    if (unequal) checkDeal(tournament, body.deal ?? [], money);
    return body;
  }
  return html`
    <${ChangeGame} game=${tournament} title=${t("screen.manage.rename")} />
    ${
      !hasBegun(tournament) &&
      html`
        <${AddSeat} game=${tournament} seating=${!tournament.open_seating && html`<${SeatingSwitch} game=${tournament} />`}>
          <${IntegerField}
            name="/table"
            label=${t("screen.tournament.table")}
            placeholder=${t("screen.tournament.any")}
          />
        <//>
      `
    }
    <${EndGame}
      game=${tournament}
      settlements=${["refund", "split", "forfeit"]}
      fields=${dealFields}
      toBody=${withCheckedDeal}
    />
  `;
}
