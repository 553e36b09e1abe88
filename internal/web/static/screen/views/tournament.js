// A tournament: tables that play down to one winner.
import { Whole } from "../lib/fields.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { Card, html, Pending } from "../lib/ui.js";
import { clock, listed, toldApart } from "../lib/words.js";
import { GameFrame, useGame } from "../parts/game.js";
import { Change, ChangeSeat, Close, Join, Refresh } from "../parts/manage.js";
import { useCharacters, useOwnPurses } from "../parts/purse.js";
import { Leave } from "../parts/seat.js";
import { Share } from "../parts/share.js";
import { PercentileSeat } from "../parts/skills.js";
import { TournamentRound } from "../parts/tournament-round.js";
import { Farewells, Places, Tables } from "../parts/tournament-tables.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ id: string }} props */
export function Tournament({ id }) {
  const { gm, owns, money } = useTable();
  const { game, error, rounds, story } = useGame("tournaments", id);
  const tournament = game && toldApart(game);
  const purses = useOwnPurses(useCharacters(tournament?.seats.filter(owns)));
  if (!tournament) return html`<${Pending} error=${error} />`;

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
    [t("screen.game.played")]: clock(tournament.minutes),
  };
  const side = html`
    ${story}
    <${Places} tournament=${tournament} />
    <${Share} kinds="tournaments" id=${tournament.id} share=${tournament.share} />
    ${open && (gm ? html`<${Manage} tournament=${tournament} />` : html`<${Leave} kinds="tournaments" game=${tournament} />`)}`;
  const round = html`
    ${winners.length > 0 && html`<p class="winner">★ ${t(winners.length > 1 ? "screen.tournament.share_first" : "screen.tournament.wins", { names: listed(winners) })}</p>`}
    <${TournamentRound} tournament=${tournament} rounds=${rounds} />`;
  return html`<${GameFrame} kinds="tournaments" game=${tournament} round=${round} facts=${facts} side=${side}>
    <${Farewells} tournament=${tournament} last=${rounds[0]} />
    <${Tables} tournament=${tournament} last=${rounds[0]} />
  <//>`;
}

/** @param {{ tournament: Schemas["Tournament"] }} props */
function Manage({ tournament }) {
  /** @param {Schemas["Seat"]} seat */
  const fields = (seat) => html`<${PercentileSeat} seat=${seat} />`;
  return html`<${Card} title=${t("screen.manage.title")}>
    <${Refresh} kinds="tournaments" game=${tournament} seats=${tournament.seats} />
    <${Change} kinds="tournaments" game=${tournament} title=${t("screen.manage.rename")} />
    ${
      !tournament.rounds_played &&
      !tournament.open_round &&
      html`<${Join} kinds="tournaments" game=${tournament}>
      <${PercentileSeat} /><${Whole} name="/table" label=${t("screen.tournament.table")} placeholder=${t("screen.tournament.any")} />
    <//>`
    }
    <${ChangeSeat} kinds="tournaments" game=${tournament} fields=${fields} unset=${{ roll_modifiers: {} }} />
    <${Close} kinds="tournaments" game=${tournament} settlements=${["refund", "split", "forfeit"]} />
  <//>`;
}
