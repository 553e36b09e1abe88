// A tournament: tables that play down to one winner.
import { useTable } from "../../campaign/context.js";
import { Share } from "../../campaign/share.js";
import { usePurseFacts, useSeatCharacters } from "../../characters/read.js";
import { PercentileSeat } from "../../characters/skills.js";
import { IntegerField } from "../../forms/fields.js";
import { formatDuration, formatList } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { AddSeat, ChangeSeat, RefreshSkills } from "../../seats/manage.js";
import { LeaveButtons, withDistinctSeatNames } from "../../seats/seat.js";
import { Card, html, Loading } from "../../ui/components.js";
import { GameFrame } from "../frame.js";
import { useGame } from "../live-game.js";
import { ChangeGame, EndGame } from "../manage.js";
import { checkDeal, Deal } from "./deal.js";
import { Places } from "./places.js";
import { TournamentRound } from "./round.js";
import { EliminationRounds, Tables } from "./tables.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { GameState } from "../live-game.js" */
/** @import { Ending } from "./deal.js" */

/** @param {{ id: string }} props */
export function TournamentPage({ id }) {
  const { gm, owns, money } = useTable();
  /** @type {GameState<Schemas["Tournament"], Schemas["TournamentRound"]>} */
  const { game, error, rounds, story } = useGame(id);
  const tournament = game && withDistinctSeatNames(game);
  const purses = usePurseFacts(useSeatCharacters(tournament?.seats.filter(owns)));
  if (!tournament) return html`<${Loading} error=${error} />`;

  const { seats } = tournament;
  const open = tournament.status === "open";
  const winners = seats.filter(({ place }) => place === 1).map(({ name }) => name);
  // A seat that left before play began took its buy-in with it, and has no place.
  const entrants = seats.filter(({ status, place }) => status !== "left" || place).length;
  const facts = {
    ...purses,
    [t("screen.tournament.pool")]: tournament.status !== "cancelled" && money.format(tournament.prize_pool),
    [t("screen.tournament.returned")]: tournament.settled === "refund" && money.format(tournament.buy_in * entrants),
    [t("screen.tournament.house")]: tournament.house_take > 0 && money.format(tournament.house_take),
    [t("screen.tournament.from_house")]: tournament.house_take < 0 && money.format(-tournament.house_take),
    [t("screen.tournament.buy_in")]: money.format(tournament.buy_in),
    [t("screen.tournament.still_in")]:
      open && t("screen.n_of", { n: seats.filter(({ status }) => status === "playing").length, most: entrants }),
    [t("screen.game.played")]: formatDuration(tournament.minutes),
  };
  const shareLabels = { title: t("screen.share.title"), hint: t("screen.share.hint"), start: t("screen.share.start") };
  const side = html`
    ${story}
    <${Places} tournament=${tournament} />
    <${Share} collection="tournaments" id=${tournament.id} share=${tournament.share} labels=${shareLabels} />
    ${open && (gm ? html`<${Manage} tournament=${tournament} />` : html`<${LeaveButtons} game=${tournament} />`)}`;
  const round = html`
    ${
      winners.length > 0 &&
      html`
        <p class="winner">
          ★ ${t(winners.length > 1 ? "screen.tournament.share_first" : "screen.tournament.wins", {
            names: formatList(winners),
          })}
        </p>
      `
    }
    <${TournamentRound} tournament=${tournament} rounds=${rounds} />
  `;
  return html`<${GameFrame} game=${tournament} round=${round} facts=${facts} side=${side}>
    <${EliminationRounds} tournament=${tournament} last=${rounds[0]} />
    <${Tables} tournament=${tournament} last=${rounds[0]} />
  <//>`;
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
  /** @param {Schemas["Seat"]} seat */
  const fields = (seat) => html`<${PercentileSeat} seat=${seat} />`;
  return html`
    <${Card} title=${t("screen.manage.title")}>
      <${RefreshSkills} game=${tournament} seats=${tournament.seats} />
      <${ChangeGame} game=${tournament} title=${t("screen.manage.rename")} />
      ${
        !tournament.rounds_played &&
        !tournament.open_round &&
        html`
          <${AddSeat} game=${tournament}>
            <${PercentileSeat} />
            <${IntegerField}
              name="/table"
              label=${t("screen.tournament.table")}
              placeholder=${t("screen.tournament.any")}
            />
          <//>
        `
      }
      <${ChangeSeat} game=${tournament} fields=${fields} unset=${{ roll_modifiers: {} }} />
      <${EndGame}
        game=${tournament}
        settlements=${["refund", "split", "forfeit"]}
        fields=${dealFields}
        toBody=${withCheckedDeal}
      />
    <//>
  `;
}
