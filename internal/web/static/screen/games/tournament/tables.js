// The tables of a tournament's present stage.
import { useState } from "preact/hooks";
import { useTable } from "../../campaign/context.js";
import { never } from "../../data/event-filters.js";
import { useLive } from "../../data/live.js";
import { ModifierFields } from "../../dice/one-roll.js";
import { Roll, RollTarget } from "../../dice/rolls.js";
import { formatList, formatPercent, ordinal } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { RollForSeat } from "../../rounds/form.js";
import { Disqualify, Reason } from "../../seats/disqualify.js";
import { ChangeSeat, RemoveSeat } from "../../seats/manage.js";
import { LeaveButton, usePlaceOf } from "../../seats/seat.js";
import { Felt, leaderOf, Pile } from "../../table/felt.js";
import { html } from "../../ui/components.js";
import { isGathering } from "./gathering.js";
import { hasNamedSeat, useTablesByInterest } from "./interest.js";
import { penaltyOf } from "./penalty.js";
import { LUCK_AND_GAMBLING, rollName } from "./rolls.js";
import { rowMaker } from "./round-form.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft } from "../../rounds/draft.js" */
/** @import { TournamentRow } from "./round-form.js" */
/** @import { Tournament } from "./round.js" */

const TABLES_SHOWN = 4;

/**
 * Draws tables, the viewer's own first, and folds away only those with nobody but extras.
 * @template {{ seats: { seat: number }[] }} Table
 * @param {{ tournament: Tournament, tables: Table[], draw: (table: Table, index: number) => unknown }} props
 */
export function ByInterest({ tournament, tables, draw }) {
  const [all, setAll] = useState(false);
  const sorted = useTablesByInterest(tournament, tables);
  const named = tables.filter((table) => hasNamedSeat(tournament, table)).length;
  const shown = all ? tables.length : Math.max(TABLES_SHOWN, named);
  return html`
    <div class="tables">${sorted.slice(0, shown).map(draw)}</div>
    ${
      tables.length > shown &&
      html`
        <button type="button" class="small more-tables" onClick=${() => setAll(true)}>
          ${t("screen.table.show_tables", { count: tables.length - shown })}
        </button>
      `
    }
  `;
}

/**
 * A seat's dice in one round.
 * @param {Tournament} tournament
 * @param {Pick<Schemas["TournamentOpenSeat"], "luck" | "gambling">} rolls
 * @param {number} [round]
 */
export const drawRolls = (tournament, rolls, round) =>
  LUCK_AND_GAMBLING.map(
    (skill) =>
      rolls[skill] && html`<${Roll} key=${skill + round} label=${rollName(tournament, skill)} roll=${rolls[skill]} />`,
  );

/** @param {Tournament} tournament */
function useOdds({ id, seats, stages, status, rounds_played, open_round }) {
  const { api, gm, campaign } = useTable();
  // Odds short of the final are simulated, which is too much work to ask for after every roll.
  const affordable = stages[stages.length - 1].final || (!rounds_played && !open_round);
  const wanted = (gm || campaign.open_dice) && status === "open" && affordable;
  const field =
    wanted &&
    JSON.stringify(seats.map((seat) => [seat.status, seat.skills, seat.skill, seat.modifiers, seat.roll_modifiers]));
  const load = async () => (wanted ? api.get("/v1/tournaments/{id}/odds", { id }) : undefined);
  const { value: odds } = useLive(load, [field], never);
  return wanted ? odds : undefined;
}

/** @param {{ tournament: Tournament, last?: Schemas["TournamentRound"], draft: Draft }} props */
export function Tables({ tournament, last, draft }) {
  const { gm, owns, money } = useTable();
  const placeOf = usePlaceOf(tournament);
  const odds = useOdds(tournament);
  const { seats, open_round } = tournament;
  const open = tournament.status === "open";
  const stage = tournament.stages[tournament.stages.length - 1];
  const ended = !open_round && last?.stage === stage.number ? last : undefined;
  const hands = open_round?.seats ?? ended?.tables.flatMap((table) => table.rolls);
  const rolls = new Map(hands?.map((hand) => [hand.seat, hand]));
  const wins = new Map(odds?.seats.map(({ seat, win }) => [seat, win]));
  const favourite = odds?.margin ? undefined : leaderOf([...wins]);
  const rowOf = rowMaker(tournament, draft);

  /** @param {Schemas["TournamentSeat"]} seat */
  function standingOf({ seat, place, prize }) {
    if (place) return html`${ordinal(place)}${prize && html` · <b class="amount">${money.format(prize)}</b>`}`;
    const win = wins.get(seat);
    return win !== undefined && t("screen.pot.wins", { chance: formatPercent(win) });
  }

  /** @param {Schemas["TableSeat"]} atTable */
  function toPlace(atTable) {
    const seat = seats[atTable.seat - 1];
    const active = open && seat.status === "playing";
    const row = open && atTable.status === "playing" ? rowOf(seat.seat) : undefined;
    const hand = rolls.get(seat.seat);
    // Between rounds the last dice stay on the table, unless the coming roll has been given a modifier.
    // A player's own prompt says what they must roll.
    const showsTarget = (!ended || !hand || row?.chose) && (gm || !owns(seat));
    const target =
      showsTarget &&
      row?.owes &&
      html`
        <${RollTarget} seat=${seat} skill=${row.owes} label=${rollName(tournament, row.owes)} modifier=${row.chosen(row.owes)} brief />
      `;
    const hasActions = gm ? open && seat.status !== "disqualified" : active && owns(seat);
    return placeOf(seat, {
      marks: [
        seat.status === "winner" && "won",
        seat.status === "left" ? "left" : atTable.status === "out" && "out",
        active && atTable.status === "advanced" && "advanced",
        active && seat.seat === favourite && "favourite",
      ],
      standing: standingOf(seat),
      hand: seat.reason
        ? html`<${Reason} seat=${seat} />`
        : [hand && drawRolls(tournament, hand, (open_round ?? last)?.number), target],
      gain: seat.prize ? { round: tournament.rounds_played, amount: seat.prize } : undefined,
      panel: (seat.reason || hasActions) && html`<${SeatPanel} ...${{ tournament, seat, draft, row }} />`,
    });
  }

  /** @type {(table: Schemas["Table"], index: number) => unknown} */
  function draw(table, index) {
    const onlyTable = isGathering(tournament) ? "screen.seats.caption" : "screen.tournament.final";
    const name = stage.final ? t(onlyTable) : t("screen.tournament.table_n", { n: table.number });
    const caption = [
      index === 0 && !stage.final && t("screen.tournament.stage", { n: stage.number }),
      name,
      open && !stage.final && t("screen.tournament.advance", { count: table.advance }),
    ];
    return html`
      <${Felt} key="${stage.number} ${table.number}" label=${name} places=${table.seats.map(toPlace)}>
        ${index === 0 && html`<${PrizePile} tournament=${tournament} />`}
        <p class="caption">${caption.filter(Boolean).join(" · ")}</p>
        ${index === 0 && html`<p class="caption">${ended && t("screen.game.dice_of", { round: ended.number })}</p>`}
      <//>
    `;
  }
  const margin = odds?.margin && t("screen.tournament.chance_within", { margin: formatPercent(odds.margin) });
  return html`
    ${
      stage.tables.length > 0
        ? html`<${ByInterest} tournament=${tournament} tables=${stage.tables} draw=${draw} />`
        : html`<${Felt} label=${tournament.name} places=${[]}><${PrizePile} tournament=${tournament} /><//>`
    }
    <p class="hint footnote">${margin || ""}</p>
  `;
}

/**
 * The prize pool, and once it is paid, who won.
 * @param {{ tournament: Tournament }} props
 */
function PrizePile({ tournament: { status, seats, prize_pool } }) {
  if (status === "open") {
    return html`<${Pile} label=${t("screen.tournament.pool")} amount=${prize_pool} chips=${prize_pool && 8 + seats.length} />`;
  }
  const winners = seats.filter(({ place }) => place === 1).map(({ name }) => name);
  const won = t(winners.length > 1 ? "screen.tournament.share_first" : "screen.tournament.wins", {
    names: formatList(winners),
  });
  return html`<p class="ending">${winners.length > 0 ? `★ ${won}` : t("screen.table.over")}</p>`;
}

/** @param {{ tournament: Tournament, seat: Schemas["TournamentSeat"], draft: Draft, row?: TournamentRow }} props */
function SeatPanel({ tournament, seat, draft, row }) {
  const { gm, money } = useTable();
  if (seat.status === "disqualified") return html`<${Reason} seat=${seat} />`;
  if (!gm) return html`<${LeaveButton} game=${tournament} seat=${seat} />`;
  const disqualify = html`<${Disqualify} game=${tournament} seat=${seat} penalty=${penaltyOf(tournament, seat, money)} />`;
  if (seat.status !== "playing") return disqualify;
  return html`
    ${
      row?.owes &&
      html`
        <fieldset class="stack">
          <legend>${t("screen.tournament.modifiers")}</legend>
          <${ModifierFields}
            ...${{ game: tournament, seat, draft }}
            skill=${row.owes}
            at="${seat.seat}/${row.owes}"
            label=${rollName(tournament, row.owes)}
          />
          <p class="hint">${t("screen.tournament.modifiers_hint")}</p>
        </fieldset>
      `
    }
    ${!isGathering(tournament) && html`<${RollForSeat} game=${tournament} draft=${draft} row=${row} />`}
    <${ChangeSeat} game=${tournament} seat=${seat} />
    <${RemoveSeat} game=${tournament} seat=${seat} />
    ${disqualify}
  `;
}
