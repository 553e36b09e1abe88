// The round of a tournament that is being played, and what the viewer can do in it.
import { D100, SeatMark, Tick } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { useTable } from "../lib/table.js";
import { Card, Fold, html } from "../lib/ui.js";
import { capital } from "../lib/words.js";
import { inRound, useTurns, Waiting } from "./game.js";

/** @import { Schemas } from "../../croupier.js" */

/** A field larger than this is too many to type dice for, so only the PCs' tables are offered. */
const TYPED_SEATS = 24;

/** @param {{ tournament: Schemas["Tournament"] }} props */
export function TournamentRound({ tournament }) {
  const { gm } = useTable();
  const turns = useTurns(tournament);
  const round = tournament.rounds_played + 1;
  const prompts = turns.map(({ wait, seat }) => html`<${Roll} key=${seat.seat} tournament=${tournament} wait=${wait} seat=${seat} />`);
  if (!gm) {
    return html`<${Card} title=${turns.length ? `Round ${round}: your turn` : `Round ${round}`} tone=${turns.length ? "turn" : ""}>
      ${turns.length ? prompts : html`<${Waiting} game=${tournament} />`}
    <//>`;
  }
  return html`<${Card} title="Round ${round}" tone="turn">
    <${Waiting} game=${tournament} />
    <${Play} tournament=${tournament} />
    ${turns.length > 0 && html`<${Fold} title="Take a player's turn">${prompts}<//>`}
  <//>`;
}

/** @param {{ tournament: Schemas["Tournament"], wait: Schemas["Wait"], seat: Schemas["Seat"] }} props */
function Roll({ tournament, wait, seat }) {
  const { api, me, gm } = useTable();
  /** @param {object} roll */
  const move = (roll) => api.post("/v1/tournaments/{id}/moves", inRound(tournament, { seats: [{ seat: seat.seat, [wait.need]: {}, ...roll }] }));
  return html`<${Form} send=${move} once>
    ${wait.need === "gambling" && html`<p>${seat.name} is tied for the worst Luck at the table. Gambling decides who stays.</p>`}
    ${me.enters_rolls && html`<${D100} name="/${wait.need}" label="Real dice" hint="Leave it empty for the server to roll." />`}
    <button class=${gm ? "" : "primary"}>Roll ${capital(wait.need)} (${wait.chance}%) for ${seat.name}</button>
  <//>`;
}

/** @param {{ tournament: Schemas["Tournament"] }} props */
function Play({ tournament }) {
  const { api } = useTable();
  const stage = tournament.stages[tournament.stages.length - 1];
  const tables = stage.tables.map((table) => table.seats.filter(({ status }) => status === "playing").map(({ seat }) => tournament.seats[seat - 1]));
  const typed = tables.filter((seats) => tables.flat().length <= TYPED_SEATS || seats.some(({ kind }) => kind === "pc")).flat();
  /** @param {Schemas["TournamentPlay"] & { only?: string }} body */
  const play = ({ only, ...body }) => api.post(`/v1/tournaments/{id}/${only ? "moves" : "rounds"}`, inRound(tournament, body));
  return html`<${Form} send=${play} once>
    <div class="row">
      <button class="primary">${tournament.open_round ? "Finish the round" : "Play the round"}</button>
      ${!stage.final && html`<button name="/until" value="stage">Play out the stage</button>`}
      <button name="/until" value="end">Play to the end</button>
    </div>
    ${typed.length > 0 && html`<${Fold} title="Type in the table's dice">
      <p class="hint">A roll, or a level such as “special”. The server rolls what you leave empty, and Gambling counts only in a tie.</p>
      <ul key=${tournament.rounds_played} class="rows entry">${typed.map(({ seat, name }) => html`
        <li key=${seat} role="group" aria-label=${name}>
          <span class="name">${name}</span>
          <${SeatMark} seat=${seat} />
          <${D100} name="/seats/#${seat}/luck" label="Luck" />
          <${D100} name="/seats/#${seat}/gambling" label="Gambling" />
          ${tournament.ties === "draw" && html`<${Tick} name="/seats/#${seat}/loses_draw" value="true" reads="bool" label="Loses a draw" />`}
        </li>`)}
      </ul>
      <div class="row"><button>Finish with these dice</button><button name="/only" value="true">Hand in, and wait for the rest</button></div>
    <//>`}
  <//>`;
}
