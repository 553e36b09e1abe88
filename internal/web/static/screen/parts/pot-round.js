// The round of a pot that is being played, and what the viewer can do in it.
import { Action, Form } from "../lib/form.js";
import { useTable } from "../lib/table.js";
import { Card, Fold, html } from "../lib/ui.js";
import { inRound, useTurns, Waiting } from "./game.js";
import { Aim, Check, EnteredCheck } from "./pot-turn.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ pot: Schemas["Pot"] }} props */
export function PotRound({ pot }) {
  const { gm } = useTable();
  const turns = useTurns(pot);
  const round = pot.rounds_played + 1;
  const prompts = turns.map(({ wait, seat }) => {
    const hand = pot.open_round?.seats.find((s) => s.seat === seat.seat);
    if (wait.need === "check") return html`<${Check} key="check ${seat.seat}" pot=${pot} seat=${seat} />`;
    return html`<${Aim} key="aim ${round} ${seat.seat}" pot=${pot} seat=${seat} hand=${hand} symbols=${["advantage", "triumph"]} label="Aim for ${seat.name}" />`;
  });
  if (!gm) {
    return html`<${Card} title=${turns.length ? `Round ${round}: your turn` : `Round ${round}`} tone=${turns.length ? "turn" : ""}>
      ${turns.length ? prompts : html`<${Waiting} game=${pot} />`}
    <//>`;
  }
  return html`<${Card} title="Round ${round}" tone="turn">
    <${Waiting} game=${pot} />
    <${Threats} pot=${pot} />
    <${Play} pot=${pot} />
    ${turns.length > 0 && html`<${Fold} title="Take a player's turn">${prompts}<//>`}
  <//>`;
}

/** @param {{ pot: Schemas["Pot"] }} props */
function Play({ pot }) {
  const { api } = useTable();
  const playing = pot.seats.filter(({ status }) => status === "playing");
  /** @param {{ seats?: Schemas["PotInput"][], only?: string }} body */
  const play = ({ seats, only }) => api.post(`/v1/pots/{id}/${only ? "moves" : "rounds"}`, inRound(pot, { seats }));
  // Once the PCs have rolled the server rolls for the rest, and with no PC any one seat starts it.
  const owing = pot.waiting_for.filter(({ need }) => need === "check");
  const first = (owing.length || pot.open_round ? owing : playing.slice(0, 1)).map(({ seat }) => ({ seat }));
  return html`
    <${Form} send=${play} once>
      <button class="primary">${pot.open_round ? "Finish the round" : "Play the round"}</button>
      <${Fold} title="Type in the table's dice">
        <p class="hint">Count a Triumph among the successes too, and a Despair among the failures. The server rolls for the seats left empty.</p>
        <div key=${pot.rounds_played} class="stack">${playing.map((seat) => html`<${EnteredCheck} key=${seat.seat} pot=${pot} seat=${seat} />`)}</div>
        <div class="row"><button>Finish with these dice</button><button name="/only" value="true">Hand in, and wait for the rest</button></div>
      <//>
    <//>
    ${pot.wait_for_gm && first.length > 0 && html`
      <${Action} send=${() => api.post("/v1/pots/{id}/moves", inRound(pot, { seats: first }))}>Roll for everyone, then aim<//>`}`;
}

/**
 * What is the game master's to aim: every threat and Despair, and all of an NPC's symbols.
 * @param {{ pot: Schemas["Pot"] }} props
 */
function Threats({ pot }) {
  return pot.open_round?.seats.map((hand) => {
    const seat = pot.seats[hand.seat - 1];
    const symbols = [...(seat.kind === "npc" ? ["advantage", "triumph"] : []), "threat", "despair"];
    const key = JSON.stringify([pot.rounds_played, hand]);
    return html`<${Aim} key=${key} pot=${pot} seat=${seat} hand=${hand} symbols=${symbols} label="Aim ${seat.name}'s symbols" />`;
  });
}
