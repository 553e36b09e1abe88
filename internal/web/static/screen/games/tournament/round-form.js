// The game master's form for a tournament's round.
import { useRef, useState } from "preact/hooks";
import { chanceOf, ModifiedChance, ModifierFields, modifierKeys, readModifier } from "../../dice/modifiers.js";
import { readRoll, RollField } from "../../dice/percentile-fields.js";
import { PERCENTILE_SKILLS, RollResult } from "../../dice/percentile.js";
import { GuardedButton } from "../../forms/guards.js";
import { useId } from "../../forms/id.js";
import { formatPercent, skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { acceptsTypedDice, RoundForm, RowHead } from "../../rounds/form.js";
import { SeatName } from "../../seats/seat.js";
import { html } from "../../ui/components.js";
import { hasNamedSeat } from "./tables.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft } from "../../rounds/draft.js" */
/** @import { Tournament } from "./round.js" */

/** In a field larger than this, tables with nobody but extras are offered only on request. */
const TYPED_SEATS = 24;

/**
 * @param {Draft} draft
 * @param {number} seat
 * @param {Schemas["TournamentOpenSeat"] | undefined} hand
 * @param {boolean} tied Whether it owes a Gambling roll.
 */
function rowOf(draft, seat, hand, tied) {
  const keys = [`${seat}/luck`, `${seat}/gambling`, `${seat}/draw`];
  const [luck, gambling, draw] = keys;
  /** @type {"luck" | "gambling" | undefined} */
  const owes = !hand?.luck ? "luck" : tied ? "gambling" : undefined;
  /** A roll that is in keeps its modifiers. */
  const chosen = (/** @type {"luck" | "gambling"} */ skill) =>
    hand?.[skill] ? undefined : readModifier(draft, `${seat}/${skill}`);
  /** @param {boolean} roll */
  function read(roll) {
    const rolls = {
      luck: readRoll(draft, luck),
      gambling: readRoll(draft, gambling),
      ...(roll && owes && { [owes]: {} }),
    };
    const made = PERCENTILE_SKILLS.filter((skill) => rolls[skill]);
    const modified = Object.fromEntries(made.map((skill) => [skill, { ...rolls[skill], ...chosen(skill) }]));
    const input = { seat, ...modified, loses_draw: draft.changed(draw) ? Boolean(draft.get(draw)) : undefined };
    return { input, keys: [...keys, ...made.flatMap((skill) => modifierKeys(`${seat}/${skill}`))] };
  }
  const unrolled = Boolean(owes) && !draft.changed(`${seat}/${owes}`);
  return {
    seat,
    changed: keys.some(draft.changed),
    unrolled,
    chose: Boolean(unrolled && owes && chosen(owes)),
    read,
    hand,
    owes,
    chosen,
  };
}

/** @param {{ tournament: Tournament, draft: Draft, news?: string }} props */
export function TournamentRoundForm({ tournament, draft, news }) {
  const [all, setAll] = useState(false);
  // A table that has been offered stays, so that no field goes from under the keyboard.
  const offered = useRef(new Set()).current;
  const stage = tournament.stages[tournament.stages.length - 1];
  const hands = new Map(tournament.open_round?.seats.map((hand) => [hand.seat, hand]));
  const tied = new Set(tournament.waiting_for.filter(({ need }) => need === "gambling").map(({ seat }) => seat));
  const tables = stage.tables
    .map((table) => ({
      table,
      rows: table.seats
        .filter(({ status }) => status === "playing")
        .map(({ seat }) => rowOf(draft, seat, hands.get(seat), tied.has(seat))),
    }))
    .filter(({ rows }) => rows.length);
  const rows = tables.flatMap((table) => table.rows);
  const typed = rows.some((row) => row.changed);

  for (const { table, rows: seated } of tables) {
    if (rows.length <= TYPED_SEATS || hasNamedSeat(tournament, table) || seated.some((row) => row.changed))
      offered.add(`${stage.number} ${table.number}`);
  }
  const shown = tables.filter(({ table }) => offered.has(`${stage.number} ${table.number}`));
  const more = tables.filter((table) => !shown.includes(table));
  // Playing on would roll without the modifiers that are chosen for this round.
  const plain = !rows.some((row) => row.chose);
  const onward = html`
    <${GuardedButton} action="until stage" when=${plain && !stage.final}>${t("screen.tournament.play_stage")}<//>
    <${GuardedButton} action="until end" when=${plain}>${t("screen.tournament.play_all")}<//>`;
  return html`
    <${RoundForm} game=${tournament} draft=${draft} rows=${rows} typed=${typed} news=${news} onward=${onward}>
      ${
        (acceptsTypedDice(tournament) || typed) &&
        html`
          <p class="hint">${t("screen.tournament.entry_hint")}</p>
          ${(all ? tables : shown).map(
            ({ table, rows: seated }) => html`
              <div key=${table.number} class="table">
                ${!stage.final && html`<h3>${t("screen.tournament.table_n", { n: table.number })}</h3>`}
                ${seated.map(
                  (row) => html`<${SeatRow} key=${row.seat} tournament=${tournament} draft=${draft} row=${row} />`,
                )}
              </div>
            `,
          )}
          ${
            !all &&
            more.length > 0 &&
            html`
              <button type="button" class="small" onClick=${() => setAll(true)}>
                ${t("screen.tournament.more_tables", { count: more.length })}
              </button>
            `
          }
        `
      }
      <${Modifiers}
        tournament=${tournament}
        draft=${draft}
        rows=${(all ? tables : shown).flatMap((table) => table.rows)}
      />
    <//>
  `;
}

/**
 * Modifiers for the rolls that are owed. A large field has many lists, so they are drawn only on request.
 * @param {{ tournament: Tournament, draft: Draft, rows: ReturnType<typeof rowOf>[] }} props
 */
function Modifiers({ tournament, draft, rows }) {
  const [open, setOpen] = useState(false);
  const owing = rows.flatMap(({ seat, owes, chosen }) =>
    owes ? [{ seat: tournament.seats[seat - 1], skill: owes, chosen: chosen(owes) }] : [],
  );
  const count = owing.filter(({ chosen }) => chosen).length;
  return (
    owing.length > 0 &&
    html`
      <details
        open=${open}
        onToggle=${(/** @type {{ currentTarget: HTMLDetailsElement }} */ event) => setOpen(event.currentTarget.open)}
      >
        <summary>
          ${t("screen.tournament.modifiers")}${count > 0 && html` <span class="badge unsent">${count}</span>`}
        </summary>
        ${
          open &&
          html`
            <div class="stack">
              <p class="hint">${t("screen.tournament.modifiers_hint")}</p>
              ${owing.map(
                ({ seat, skill }) => html`
                  <fieldset key=${seat.seat}>
                    <legend><bdi>${seat.name}</bdi></legend>
                    <${ModifierFields} draft=${draft} at="${seat.seat}/${skill}" seat=${seat} skill=${skill} />
                  </fieldset>
                `,
              )}
            </div>
          `
        }
      </details>
    `
  );
}

/** @param {{ tournament: Tournament, draft: Draft, row: ReturnType<typeof rowOf> }} props */
function SeatRow({ tournament, draft, row }) {
  const id = useId();
  const seat = tournament.seats[row.seat - 1];
  const draw = `${row.seat}/draw`;
  const modifierOf = (/** @type {"luck" | "gambling"} */ skill) =>
    row.hand?.[skill] ?? { ...seat.roll_modifiers?.[skill], ...row.chosen(skill) };
  return html`
    <div class="seat" role="group" aria-label=${seat.name}>
      <${RowHead} row=${row} name=${seat.name}>
        <${SeatName} seat=${seat} />
        <${RollResult} skill="luck" roll=${row.hand?.luck} />
        <${RollResult} skill="gambling" roll=${row.hand?.gambling} />
        ${PERCENTILE_SKILLS.map(
          (skill) =>
            !row.hand?.[skill] && html`<${ModifiedChance} seat=${seat} skill=${skill} modifier=${modifierOf(skill)} />`,
        )}
      <//>
      <fieldset class="row" disabled=${!acceptsTypedDice(tournament)}>
        ${PERCENTILE_SKILLS.map(
          (skill) => html`
            <${RollField}
              draft=${draft}
              at="${row.seat}/${skill}"
              label="${skillName(skill)} ${formatPercent(
                (row.hand?.[skill]?.chance ?? chanceOf(seat, skill, modifierOf(skill))) / 100,
              )}"
              owed=${row.unrolled && row.owes === skill}
            />
          `,
        )}
        ${
          tournament.ties === "draw" &&
          html`
            <div class="field tick">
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
      </fieldset>
    </div>
  `;
}
