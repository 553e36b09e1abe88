// The round of a tournament that is being played, and what the viewer can do in it.
import { D100, SeatMark, Tick } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";
import { levelName, ordinal, percent, skillName } from "../lib/words.js";
import { Rolled } from "./dice.js";
import { Entry, routeOf } from "./entry.js";
import { inRound, RoundCard, SeatName, useTurns } from "./game.js";

/** @import { Schemas } from "../../croupier.js" */

/** A field larger than this is too many to type dice for, so only the PCs' tables are offered. */
const TYPED_SEATS = 24;

/** @param {{ tournament: Schemas["Tournament"] }} props */
export function TournamentRound({ tournament }) {
  const { owns } = useTable();
  const prompts = useTurns(tournament).map(({ wait, seat }) => html`<${Roll} key=${seat.seat} tournament=${tournament} wait=${wait} seat=${seat} />`);
  const notes = tournament.seats.filter(owns).flatMap(({ name, place }) => (place ? [t("screen.tournament.is_out", { name, place: ordinal(place) })] : []));
  return html`<${RoundCard} game=${tournament} prompts=${prompts} notes=${notes}><${Play} tournament=${tournament} /><//>`;
}

/** @param {{ tournament: Schemas["Tournament"], wait: Schemas["Wait"], seat: Schemas["Seat"] }} props */
function Roll({ tournament, wait, seat }) {
  const { api, me, gm } = useTable();
  /** @param {object} roll */
  const move = (roll) => api.post("/v1/tournaments/{id}/moves", inRound(tournament, { seats: [{ seat: seat.seat, [wait.need]: {}, ...roll }] }));
  return html`<${Form} send=${move} once>
    ${wait.need === "gambling" && html`<p>${t("screen.tournament.tied", { name: seat.name })}</p>`}
    ${me.enters_rolls && html`<${D100} name="/${wait.need}" label=${t("screen.tournament.real")} hint=${t("screen.tournament.real_hint")} />`}
    <button class=${gm ? "" : "primary"}>${t("screen.tournament.roll", { skill: skillName(wait.need), chance: percent((wait.chance ?? 0) / 100), name: seat.name })}</button>
  <//>`;
}

/** @param {{ tournament: Schemas["Tournament"] }} props */
function Play({ tournament }) {
  const { api } = useTable();
  const stage = tournament.stages[tournament.stages.length - 1];
  const tables = stage.tables.map((table) => table.seats.filter(({ status }) => status === "playing").map(({ seat }) => tournament.seats[seat - 1]));
  const typed = tables.filter((seats) => tables.flat().length <= TYPED_SEATS || seats.some(({ kind }) => kind === "pc")).flat();
  typed.sort((a, b) => Number(b.kind === "pc") - Number(a.kind === "pc"));
  /** @param {Schemas["TournamentPlay"] & { only?: string }} body */
  const play = ({ only, ...body }) => api.post(`/v1/tournaments/{id}/${routeOf({ only, ...body })}`, inRound(tournament, body));
  return html`<${Form} send=${play} once>
    <div class="row">
      <button class="primary">${tournament.open_round ? t("screen.game.finish") : t("screen.game.play")}</button>
      ${!stage.final && html`<button name="/until" value="stage">${t("screen.tournament.play_stage")}</button>`}
      <button name="/until" value="end">${t("screen.tournament.play_all")}</button>
    </div>
    ${typed.length > 0 && html`<${Entry} round=${tournament.rounds_played}
      hint=${t("screen.tournament.entry_hint", { level: levelName("special", tournament.ruleset) })}>
      <ul class="rows entry">${typed.map((seat) => html`<${Typed} key=${seat.seat} tournament=${tournament} seat=${seat} />`)}</ul>
    <//>`}
  <//>`;
}

/** @param {{ tournament: Schemas["Tournament"], seat: Schemas["Seat"] }} props */
function Typed({ tournament, seat }) {
  const at = `/seats/#${seat.seat}`;
  const hand = tournament.open_round?.seats.find((s) => s.seat === seat.seat);
  return html`<li role="group" aria-label=${seat.name}>
    <div class="name">
      <${SeatName} seat=${seat} />
      <p class="chips"><${Rolled} skill="luck" roll=${hand?.luck} /><${Rolled} skill="gambling" roll=${hand?.gambling} /></p>
    </div>
    <${SeatMark} seat=${seat.seat} />
    <${D100} name="${at}/luck" label="${skillName("luck")} ${seat.skills?.luck}" />
    <${D100} name="${at}/gambling" label="${skillName("gambling")} ${seat.skills?.gambling}" />
    ${tournament.ties === "draw" && html`<${Tick} name="${at}/loses_draw" value="true" reads="bool" label=${t("screen.tournament.loses_draw")} />`}
  </li>`;
}
