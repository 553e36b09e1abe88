// A tournament's tables and its results.
import { useTable } from "../../campaign/context.js";
import { never } from "../../data/event-filters.js";
import { useLive } from "../../data/live.js";
import { ModifiedChance } from "../../dice/modifiers.js";
import { RollResult } from "../../dice/percentile.js";
import { formatPercent } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { SeatName } from "../../seats/seat.js";
import { Card, Collapsible, html } from "../../ui/components.js";

/** @import { Schemas } from "../../../croupier.js" */

const TABLES_SHOWN = 4;

/**
 * Whether a table has a PC or an NPC whom the game master named.
 * @param {Schemas["Tournament"]} tournament
 * @param {{ seats: { seat: number }[] }} table
 */
export const hasNamedSeat = (tournament, table) => table.seats.some(({ seat }) => !tournament.seats[seat - 1].extra);

/**
 * Draws tables, the viewer's own first, and folds away only those with nobody but extras.
 * @template {{ seats: { seat: number }[] }} Table
 * @param {{ tournament: Schemas["Tournament"], tables: Table[], render: (table: Table) => unknown }} props
 */
function ByInterest({ tournament, tables, render }) {
  const { owns } = useTable();
  /** @param {Table} table */
  const interest = (table) =>
    Math.max(
      ...table.seats
        .map(({ seat }) => tournament.seats[seat - 1])
        .map((seat) => (owns(seat) ? 3 : seat.kind === "pc" ? 2 : seat.extra ? 0 : 1)),
    );
  const sorted = [...tables].sort((a, b) => interest(b) - interest(a));
  const shown = Math.max(TABLES_SHOWN, tables.filter((table) => hasNamedSeat(tournament, table)).length);
  return html`
    ${sorted.slice(0, shown).map(render)}
    ${
      tables.length > shown &&
      html`
        <${Collapsible} title=${t("screen.tournament.more_tables", { count: tables.length - shown })}>
          ${sorted.slice(shown).map(render)}
        <//>
      `
    }
  `;
}

/** @param {{ tournament: Schemas["Tournament"], last?: Schemas["TournamentRound"] }} props */
export function Tables({ tournament, last }) {
  const { api, gm, campaign } = useTable();
  const { id, seats, open_round, rounds_played, status } = tournament;
  const stage = tournament.stages[tournament.stages.length - 1];
  // Odds short of the final are simulated, which is too much work to ask for after every roll.
  const wanted = (gm || campaign.open_dice) && status === "open" && (stage.final || (!rounds_played && !open_round));
  const field = wanted && JSON.stringify(seats.map((seat) => [seat.status, seat.skills, seat.roll_modifiers]));
  const { value: odds } = useLive(
    async () => (wanted ? api.get("/v1/tournaments/{id}/odds", { id }) : undefined),
    [field],
    never,
  );

  const wins = new Map(odds?.seats.map(({ seat, win }) => [seat, win]));
  const lastRolls = last?.stage === stage.number ? last.tables.flatMap((table) => table.rolls) : [];
  const rolls = new Map((open_round?.seats ?? lastRolls).map((rolled) => [rolled.seat, rolled]));

  /**
   * A seat's status at its table does not say how the tournament ended: a winner there is "advanced".
   * @param {Schemas["TableSeat"]} at
   */
  function badge(at) {
    const own = seats[at.seat - 1].status;
    if (own === "winner") return html`<span class="badge won">${t("screen.mark.won")}</span>`;
    if (own === "left") return html`<span class="badge out">${t("screen.mark.left")}</span>`;
    return (
      (at.status === "out" || (at.status === "advanced" && status === "open")) &&
      html`<span class="badge ${at.status}">${t(`screen.mark.${at.status}`)}</span>`
    );
  }

  /** @param {Schemas["Table"]} table */
  const render = (table) => html`
    <section key=${table.number} class="table">
      ${
        !stage.final &&
        html`
          <h3>
            ${t("screen.tournament.table_n", { n: table.number })}${" "}
            <small>${status === "open" && t("screen.tournament.advance", { count: table.advance })}</small>
          </h3>
        `
      }
      <ul class="rows">
        ${table.seats.map(
          ({ seat, status }) => html`
            <li key=${seat} class=${status}>
              <${SeatName} seat=${seats[seat - 1]} />
              <span class="chips">
                <${RollResult} skill="luck" roll=${rolls.get(seat)?.luck} />
                <${RollResult} skill="gambling" roll=${rolls.get(seat)?.gambling} />
                ${badge({ seat, status })}
                ${wins.has(seat) && html`<span class="chance">${formatPercent(wins.get(seat) ?? 0)}</span>`}
              </span>
              ${
                status === "playing" &&
                tournament.status === "open" &&
                seats[seat - 1].roll_modifiers &&
                html`
                  <p class="chips chances">
                    <${ModifiedChance} seat=${seats[seat - 1]} skill="luck" />
                    <${ModifiedChance} seat=${seats[seat - 1]} skill="gambling" />
                  </p>
                `
              }
            </li>
          `,
        )}
      </ul>
    </section>
  `;

  const chances =
    odds &&
    t(odds.margin ? "screen.tournament.chance_within" : "screen.tournament.chance", {
      margin: formatPercent(odds.margin ?? 0),
    });
  const key = [rolls.size > 0 && t("screen.game.dice_of", { round: (open_round ?? last)?.number }), chances]
    .filter(Boolean)
    .join(" · ");
  return html`
    <${Card}
      title=${stage.final ? t("screen.tournament.final") : t("screen.tournament.stage", { n: stage.number })}
      aside=${html`<small>${key}</small>`}
    >
      <${ByInterest} tournament=${tournament} tables=${stage.tables} render=${render} />
    <//>
  `;
}

/**
 * The dice that the tables of the present stage do not show: those that ended the stage before, and those that put the viewer out.
 * @param {{ tournament: Schemas["Tournament"], last?: Schemas["TournamentRound"] }} props
 */
export function EliminationRounds({ tournament, last }) {
  const { api, owns } = useTable();
  const { id, seats, stages, open_round } = tournament;
  const ended = last && last.stage < stages.length ? last : undefined;
  const onShow = ended || !open_round ? last?.number : undefined;
  const out = seats.filter((seat) => owns(seat) && seat.out_in_round);
  const latest = Math.max(0, ...out.map((seat) => seat.out_in_round ?? 0));
  const load = async () => (latest ? api.list("/v1/tournaments/{id}/rounds", { id, order: "oldest" }, latest) : []);
  const { value: rounds = [] } = useLive(load, [latest], never);
  return html`
    ${
      ended &&
      html`
        <${FinishedRound}
          key=${ended.number}
          tournament=${tournament}
          round=${ended}
          title=${t("screen.tournament.stage_end", { n: ended.stage })}
        />
      `
    }
    ${out.map(({ seat, name, out_in_round }) => {
      const round = rounds.find(({ number }) => number === out_in_round && number !== onShow);
      const tables = round?.tables.filter(({ eliminated }) => eliminated.includes(seat));
      return (
        round &&
        html`
          <${FinishedRound}
            key=${seat}
            tournament=${tournament}
            round=${{ ...round, tables }}
            title=${t("screen.tournament.went_out", { name })}
          />
        `
      );
    })}
  `;
}

/** @param {{ tournament: Schemas["Tournament"], round: Schemas["TournamentRound"], title: string }} props */
function FinishedRound({ tournament, round, title }) {
  const tables = round.tables.map((table) => ({ ...table, seats: table.rolls }));
  /** @param {Schemas["TableRound"]} table */
  const render = ({ number, rolls, eliminated }) => html`<section key=${number} class="table">
    <h3>${t("screen.tournament.table_n", { n: number })}</h3>
    <ul class="rows">${rolls.map(
      ({ seat, luck, gambling }) => html`<li key=${seat} class=${eliminated.includes(seat) ? "out" : ""}>
        <${SeatName} seat=${tournament.seats[seat - 1]} />
        <span class="chips">
          <${RollResult} skill="luck" roll=${luck} /><${RollResult} skill="gambling" roll=${gambling} />
          ${eliminated.includes(seat) && html`<span class="badge out">${t("screen.mark.out")}</span>`}
        </span>
      </li>`,
    )}</ul>
  </section>`;
  return html`
    <${Card}
      title=${title}
      tone="farewell"
      aside=${html`<small>${t("screen.game.dice_of", { round: round.number })}</small>`}
    >
      <${ByInterest} tournament=${tournament} tables=${tables} render=${render} />
    <//>
  `;
}
