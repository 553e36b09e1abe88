// A tournament's tables and its results.
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, Fold, html } from "../lib/ui.js";
import { ordinal, percent } from "../lib/words.js";
import { Rolled } from "./dice.js";
import { SeatName } from "./game.js";

/** @import { Schemas } from "../../croupier.js" */

const TABLES_SHOWN = 4;

/** @param {{ tournament: Schemas["Tournament"] }} props */
export function Tables({ tournament }) {
  const { api, gm, campaign, owns } = useTable();
  const { id, seats, open_round, rounds_played, status } = tournament;
  const stage = tournament.stages[tournament.stages.length - 1];
  const { value: [last] = [] } = useLive(() => api.list("/v1/tournaments/{id}/rounds", { id, order: "newest" }, 1), []);
  // Odds short of the final are simulated, which is too much work to ask for after every roll.
  const wanted = (gm || campaign.open_dice) && status === "open" && (stage.final || (!rounds_played && !open_round));
  const { value: odds } = useLive(async () => (wanted ? api.get("/v1/tournaments/{id}/odds", { id }) : undefined), [wanted]);

  const wins = new Map(odds?.seats.map(({ seat, win }) => [seat, win]));
  const lastRolls = last?.tables.flatMap((table) => table.rolls) ?? [];
  const rolls = new Map((open_round?.seats ?? lastRolls).map((rolled) => [rolled.seat, rolled]));
  /** @param {Schemas["Table"]} table */
  const interest = (table) => Math.max(...table.seats.map(({ seat }) => (owns(seats[seat - 1]) ? 2 : seats[seat - 1].kind === "pc" ? 1 : 0)));
  const tables = [...stage.tables].sort((a, b) => interest(b) - interest(a));

  /**
   * A seat's status at its table does not say how the tournament ended: a winner there is "advanced".
   * @param {Schemas["TableSeat"]} at
   */
  function badge(at) {
    const own = seats[at.seat - 1].status;
    if (own === "winner") return html`<span class="badge won">${t("screen.mark.won")}</span>`;
    if (own === "left") return html`<span class="badge out">${t("screen.mark.left")}</span>`;
    return (at.status === "out" || (at.status === "advanced" && status === "open")) && html`<span class="badge ${at.status}">${t(`screen.mark.${at.status}`)}</span>`;
  }

  /** @param {Schemas["Table"]} table */
  const draw = (table) => html`<section key=${table.number} class="table">
    ${!stage.final && html`<h3>${t("screen.tournament.table_n", { n: table.number })} <small>${status === "open" && t("screen.tournament.advance", { count: table.advance })}</small></h3>`}
    <ul class="rows">${table.seats.map(({ seat, status }) => html`<li key=${seat} class=${status}>
      <${SeatName} seat=${seats[seat - 1]} />
      <span class="chips">
        <${Rolled} skill="luck" roll=${rolls.get(seat)?.luck} /><${Rolled} skill="gambling" roll=${rolls.get(seat)?.gambling} />
        ${badge({ seat, status })}
        ${wins.has(seat) && html`<span class="chance">${percent(wins.get(seat) ?? 0)}</span>`}
      </span>
    </li>`)}</ul>
  </section>`;

  const chances = odds && t(odds.margin ? "screen.tournament.chance_within" : "screen.tournament.chance", { margin: percent(odds.margin ?? 0) });
  const key = [rolls.size > 0 && t("screen.game.dice_of", { round: (open_round ?? last).number }), chances].filter(Boolean).join(" · ");
  return html`<${Card} title=${stage.final ? t("screen.tournament.final") : t("screen.tournament.stage", { n: stage.number })} aside=${html`<small>${key}</small>`}>
    ${tables.slice(0, TABLES_SHOWN).map(draw)}
    ${tables.length > TABLES_SHOWN && html`
      <${Fold} title=${t("screen.tournament.more_tables", { count: tables.length - TABLES_SHOWN })}>${tables.slice(TABLES_SHOWN).map(draw)}<//>`}
  <//>`;
}

/**
 * The places of the prize winners and the PCs, and until the end, what each place pays.
 * @param {{ tournament: Schemas["Tournament"] }} props
 */
export function Places({ tournament }) {
  const { money } = useTable();
  const placed = tournament.seats.filter(({ place, prize, kind }) => place && (prize || place === 1 || kind === "pc"));
  const payouts = tournament.status === "open" ? tournament.payouts : [];
  if (!placed.length && !payouts.length) return null;
  return html`<${Card} title=${t("screen.tournament.places")}><ul class="rows places">
    ${payouts.map((prize, i) => html`<li><b>${ordinal(i + 1)}</b><span class="name"></span><span class="amount">${money.format(prize)}</span></li>`)}
    ${placed.sort((a, b) => (a.place ?? 0) - (b.place ?? 0)).map((seat) => html`<li>
      <b>${ordinal(seat.place ?? 0)}</b><${SeatName} seat=${seat} /><span class="amount">${seat.prize ? money.format(seat.prize) : ""}</span>
    </li>`)}
  </ul><//>`;
}
