// The round of a tournament that is being played, and what the viewer can do in it.
import { useRef, useState } from "preact/hooks";
import { t } from "../lib/i18n.js";
import { useId } from "../lib/id.js";
import { inRound } from "../lib/shown.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";
import { modifierName, ordinal, percent, skillName } from "../lib/words.js";
import { Rolled } from "./dice.js";
import { readRoll, rollEntry, RollField } from "./dice-fields.js";
import { chanceOf, Modified, modifierEntries, ModifierFields, modifierKeys, readModifier } from "./dice-modifiers.js";
import { useDraft } from "./draft.js";
import { Button, Clear, Prompt, RoundCard } from "./round-card.js";
import { isHeld, RoundForm, RowHead } from "./round-form.js";
import { SeatName } from "./seat.js";
import { PERCENTILE_SKILLS } from "./skills.js";
import { hasSomebody } from "./tournament-tables.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Draft, Entries } from "./draft.js" */
/** @typedef {Schemas["Tournament"]} Tournament */

/** In a field larger than this, tables with nobody but extras are offered only on request. */
const TYPED_SEATS = 24;

/**
 * @param {Tournament} tournament
 * @param {Schemas["TournamentOpenSeat"][]} hands
 * @returns {Entries}
 */
const handEntries = ({ seats }, hands) =>
  Object.assign(
    {},
    ...hands.flatMap(({ seat, loses_draw, ...rolls }) => [
      ...PERCENTILE_SKILLS.map((skill) => rollEntry(`${seat}/${skill}`, rolls[skill])),
      ...PERCENTILE_SKILLS.map((skill) =>
        modifierEntries(`${seat}/${skill}`, rolls[skill], seats[seat - 1]?.roll_modifiers?.[skill]),
      ),
      loses_draw && { [`${seat}/draw`]: { text: "loses" } },
    ]),
  );

/** @param {Tournament} tournament */
const entriesOf = (tournament) => handEntries(tournament, tournament.open_round?.seats ?? []);

/** @param {{ tournament: Tournament, rounds: Schemas["TournamentRound"][] }} props */
export function TournamentRound({ tournament, rounds }) {
  const { owns } = useTable();
  const draft = useDraft(tournament, entriesOf, rounds, ({ tables }) =>
    handEntries(
      tournament,
      tables.flatMap(({ rolls }) => rolls),
    ),
  );
  const notes = tournament.seats
    .filter(owns)
    .flatMap(({ name, place }) => (place ? [t("screen.tournament.is_out", { name, place: ordinal(place) })] : []));
  /** @type {(wait: Schemas["Wait"], seat: Schemas["Seat"]) => unknown} */
  const prompt = (wait, seat) =>
    html`<${Roll} key="${seat.seat} ${wait.need}" tournament=${tournament} draft=${draft} wait=${wait} seat=${seat} />`;
  return html`<${RoundCard} game=${tournament} draft=${draft} notes=${notes} prompt=${prompt}>
    <${Play} tournament=${tournament} draft=${draft} news=${rounds[0]?.summary} />
  <//>`;
}

/** @param {{ tournament: Tournament, draft: Draft, wait: Schemas["Wait"], seat: Schemas["Seat"] }} props */
function Roll({ tournament, draft, wait, seat }) {
  const { api, me } = useTable();
  const at = `${seat.seat}/${wait.need}`;
  const typed = me.enters_rolls && draft.changed(at);
  /** @param {{ action: string }} body */
  function send({ action }) {
    const seats = [{ seat: seat.seat, [wait.need]: action === "hand_in" ? readRoll(draft, at) : {} }];
    return draft.send([at], () => api.post("/v1/tournaments/{id}/moves", inRound(tournament, { seats })));
  }
  return html`<${Prompt} send=${send} next="hand_in">
    ${wait.need === "gambling" && html`<p>${t("screen.tournament.tied", { name: seat.name })}</p>`}
    ${
      Boolean(wait.bonus_dice) &&
      html`<p class="modified">
      ${t((wait.bonus_dice ?? 0) > 0 ? "screen.roll.best_counts" : "screen.roll.worst_counts", { dice: modifierName("bonus_dice", wait.bonus_dice ?? 0) })}
    </p>`
    }
    <${Button} action="roll" look="primary" when=${!typed}>
      ${t("screen.tournament.roll", { skill: skillName(wait.need), chance: percent((wait.chance ?? 0) / 100), name: seat.name })}
    <//>
    ${
      me.enters_rolls &&
      html`
      <${RollField} draft=${draft} at=${at} label=${t("screen.tournament.real")} />
      <div class="row"><${Button} action="hand_in" when=${typed}>${t("screen.check.hand_in")}<//><${Clear} draft=${draft} when=${typed} /></div>`
    }
  <//>`;
}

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
function Play({ tournament, draft, news }) {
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
    if (rows.length <= TYPED_SEATS || hasSomebody(tournament, table) || seated.some((row) => row.changed))
      offered.add(`${stage.number} ${table.number}`);
  }
  const shown = tables.filter(({ table }) => offered.has(`${stage.number} ${table.number}`));
  const more = tables.filter((table) => !shown.includes(table));
  // Playing on would roll without the modifiers that are chosen for this round.
  const plain = !rows.some((row) => row.chose);
  const onward = html`
    <${Button} action="until stage" when=${plain && !stage.final}>${t("screen.tournament.play_stage")}<//>
    <${Button} action="until end" when=${plain}>${t("screen.tournament.play_all")}<//>`;
  return html`<${RoundForm} kinds="tournaments" game=${tournament} draft=${draft} rows=${rows} typed=${typed} news=${news} onward=${onward}>
    ${
      (isHeld(tournament) || typed) &&
      html`
      <p class="hint">${t("screen.tournament.entry_hint")}</p>
      ${(all ? tables : shown).map(
        ({ table, rows: seated }) => html`<div key=${table.number} class="table">
        ${!stage.final && html`<h3>${t("screen.tournament.table_n", { n: table.number })}</h3>`}
        ${seated.map((row) => html`<${Seat} key=${row.seat} tournament=${tournament} draft=${draft} row=${row} />`)}
      </div>`,
      )}
      ${
        !all &&
        more.length > 0 &&
        html`
        <button type="button" class="small" onClick=${() => setAll(true)}>${t("screen.tournament.more_tables", { count: more.length })}</button>`
      }`
    }
    <${Modifiers} tournament=${tournament} draft=${draft} rows=${(all ? tables : shown).flatMap((table) => table.rows)} />
  <//>`;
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
    html`<details open=${open} onToggle=${(/** @type {{ currentTarget: HTMLDetailsElement }} */ event) => setOpen(event.currentTarget.open)}>
    <summary>${t("screen.tournament.modifiers")}${count > 0 && html` <span class="badge unsent">${count}</span>`}</summary>
    ${
      open &&
      html`<div class="stack">
      <p class="hint">${t("screen.tournament.modifiers_hint")}</p>
      ${owing.map(
        ({ seat, skill }) => html`<fieldset key=${seat.seat}>
        <legend><bdi>${seat.name}</bdi></legend><${ModifierFields} draft=${draft} at="${seat.seat}/${skill}" seat=${seat} skill=${skill} />
      </fieldset>`,
      )}
    </div>`
    }
  </details>`
  );
}

/** @param {{ tournament: Tournament, draft: Draft, row: ReturnType<typeof rowOf> }} props */
function Seat({ tournament, draft, row }) {
  const id = useId();
  const seat = tournament.seats[row.seat - 1];
  const draw = `${row.seat}/draw`;
  const modifierOf = (/** @type {"luck" | "gambling"} */ skill) =>
    row.hand?.[skill] ?? { ...seat.roll_modifiers?.[skill], ...row.chosen(skill) };
  return html`<div class="seat" role="group" aria-label=${seat.name}>
    <${RowHead} row=${row} name=${seat.name}>
      <${SeatName} seat=${seat} /><${Rolled} skill="luck" roll=${row.hand?.luck} /><${Rolled} skill="gambling" roll=${row.hand?.gambling} />
      ${PERCENTILE_SKILLS.map((skill) => !row.hand?.[skill] && html`<${Modified} seat=${seat} skill=${skill} modifier=${modifierOf(skill)} />`)}
    <//>
    <fieldset class="row" disabled=${!isHeld(tournament)}>
      ${PERCENTILE_SKILLS.map(
        (skill) => html`
        <${RollField} draft=${draft} at="${row.seat}/${skill}" label="${skillName(skill)} ${percent((row.hand?.[skill]?.chance ?? chanceOf(seat, skill, modifierOf(skill))) / 100)}" owed=${row.unrolled && row.owes === skill} />`,
      )}
      ${
        tournament.ties === "draw" &&
        html`<div class="field tick">
        <label for=${id}>${t("screen.tournament.loses_draw")}</label>
        <input id=${id} type="checkbox" checked=${Boolean(draft.get(draw))} onChange=${() => draft.set(draw, draft.get(draw) ? "" : "loses")} />
      </div>`
      }
    </fieldset>
  </div>`;
}
