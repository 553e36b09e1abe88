// The game master's form for a tournament's round.
import { useRef, useState } from "preact/hooks";
import { modifierKeys, readModifier } from "../../dice/one-roll.js";
import { readChangedRoll, RollField, RollHint } from "../../dice/rolls.js";
import { tUnder } from "../../dice/rulesets.js";
import { useId } from "../../forms/id.js";
import { t } from "../../language/i18n.js";
import { useDiceFields } from "../../rounds/dice-choice.js";
import { Entry, RoundForm } from "../../rounds/form.js";
import { rollerOf } from "../../rounds/pacing.js";
import { SideAction } from "../../table/dock.js";
import { html } from "../../ui/components.js";
import { hasNamedSeat, useTablesByInterest } from "./interest.js";
import { LUCK_AND_GAMBLING, rollName } from "./rolls.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft } from "../../rounds/draft.js" */
/** @import { Tournament } from "./round.js" */

/** In a field larger than this, tables with nobody but extras are offered only on request. */
const TYPED_SEATS = 24;

/**
 * Returns the function that gives a seat's part of the round.
 * @param {Tournament} tournament
 * @param {Draft} draft
 */
export function rowMaker(tournament, draft) {
  const hands = new Map(tournament.open_round?.seats.map((hand) => [hand.seat, hand]));
  const tied = new Set(tournament.waiting_for.filter(({ need }) => need === "gambling").map(({ seat }) => seat));

  return (/** @type {number} */ seat) => {
    const hand = hands.get(seat);
    const keys = [`${seat}/luck`, `${seat}/gambling`, `${seat}/draw`];
    const [luck, gambling, draw] = keys;
    /** @type {"luck" | "gambling" | undefined} */
    const owes = !hand?.luck ? "luck" : tied.has(seat) ? "gambling" : undefined;
    /** @param {string} skill */
    const rollOf = (skill) => ({ game: tournament, seat: tournament.seats[seat - 1], skill, at: `${seat}/${skill}` });
    /** A roll that is in keeps its modifiers. */
    const chosen = (/** @type {"luck" | "gambling"} */ skill) =>
      hand?.[skill] ? undefined : readModifier(rollOf(skill), draft);

    /** @param {boolean} roll */
    function read(roll) {
      const rolls = {
        luck: readChangedRoll(tournament, draft, luck),
        gambling: readChangedRoll(tournament, draft, gambling),
        ...(roll && owes && { [owes]: {} }),
      };
      const made = LUCK_AND_GAMBLING.filter((skill) => rolls[skill]);
      const modified = Object.fromEntries(made.map((skill) => [skill, { ...rolls[skill], ...chosen(skill) }]));
      const input = { seat, ...modified, loses_draw: draft.changed(draw) ? Boolean(draft.get(draw)) : undefined };
      return { input, keys: [...keys, ...made.flatMap((skill) => modifierKeys(rollOf(skill)))] };
    }
    const unrolled = Boolean(owes) && !draft.changed(`${seat}/${owes}`);
    const chose = Boolean(unrolled && owes && chosen(owes));
    return { seat, changed: keys.some(draft.changed), unrolled, chose, read, owes, chosen };
  };
}

/** @typedef {ReturnType<ReturnType<typeof rowMaker>>} TournamentRow */

/** @param {{ tournament: Tournament, draft: Draft }} props */
export function TournamentRoundForm({ tournament, draft }) {
  const [all, setAll] = useState(false);
  // A table that has been offered stays, so that no field goes from under the keyboard.
  const offered = useRef(new Set()).current;
  const stage = tournament.stages[tournament.stages.length - 1];
  const rowOf = rowMaker(tournament, draft);
  const playingAt = (/** @type {Schemas["Table"]} */ table) => table.seats.filter(({ status }) => status === "playing");
  const smallField = stage.tables.flatMap(playingAt).length <= TYPED_SEATS;

  const tables = useTablesByInterest(tournament, stage.tables).flatMap((table) => {
    const key = `${stage.number} ${table.number}`;
    const rows = playingAt(table).map(({ seat }) => rowOf(seat));
    if (smallField || hasNamedSeat(tournament, table) || rows.some((row) => row.changed)) offered.add(key);
    const folded = !all && !offered.has(key);
    return rows.length > 0 ? { number: table.number, folded, rows: rows.map((row) => ({ ...row, folded })) } : [];
  });
  const rows = tables.flatMap((table) => table.rows);
  const shown = tables.filter(({ folded }) => !folded);

  const onward = html`
    <${SideAction} action="play end">${t("screen.tournament.play_all")}<//>
    ${!stage.final && html`<${SideAction} action="play stage">${t("screen.tournament.play_stage")}<//>`}
  `;
  const typed = rows.some((row) => row.changed);
  const withDice = useDiceFields(tournament, rollerOf(tournament) === "real", typed);
  return html`
    <${RoundForm} game=${tournament} draft=${draft} rows=${rows} onward=${onward}>
      ${
        withDice &&
        html`
          <p class="hint">${tUnder(tournament.ruleset, "screen.tournament.entry_hint")}</p>
          <${RollHint} />
          ${shown.map(
            (table) => html`
              <div key=${table.number}>
                ${!stage.final && html`<h3>${t("screen.tournament.table_n", { n: table.number })}</h3>`}
                ${table.rows.map((row) => html`<${SeatEntry} key=${row.seat} ...${{ tournament, draft, row }} />`)}
              </div>
            `,
          )}
          ${
            shown.length < tables.length &&
            html`
              <button type="button" class="small" onClick=${() => setAll(true)}>
                ${t("screen.tournament.more_tables", { count: tables.length - shown.length })}
              </button>
            `
          }
        `
      }
    <//>
  `;
}

/** @param {{ tournament: Tournament, draft: Draft, row: TournamentRow }} props */
function SeatEntry({ tournament, draft, row }) {
  const id = useId();
  const draw = `${row.seat}/draw`;
  return html`
    <${Entry} row=${row} name=${tournament.seats[row.seat - 1].name}>
      <div class="roll-fields">
        ${LUCK_AND_GAMBLING.map(
          (skill) => html`
            <${RollField}
              draft=${draft}
              at="${row.seat}/${skill}"
              label=${rollName(tournament, skill)}
              named
              owed=${row.unrolled && row.owes === skill}
            />
          `,
        )}
      </div>
      ${
        tournament.ties === "draw" &&
        html`
          <div class="field tick ${draft.get(`${row.seat}/gambling`) || draft.get(draw) ? "" : "unused"}">
            <label for=${id}>${t("screen.tournament.loses_draw")}</label>
            <input
              id=${id}
              type="checkbox"
              checked=${Boolean(draft.get(draw))}
              onChange=${() => draft.set(draw, draft.get(draw) ? "" : "loses")}
            />
          </div>
        `
      }
    <//>
  `;
}
