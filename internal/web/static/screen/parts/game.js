// What the three games' views share.
import { useState } from "preact/hooks";
import { Action, Form } from "../lib/form.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, Copy, Facts, Fold, Heading, html } from "../lib/ui.js";
import { capital, listed } from "../lib/words.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../lib/ui.js" */
/** @typedef {"sessions" | "pots" | "tournaments"} Kinds */

/**
 * Ties a roll to the round on the screen, so that a late one cannot land in the next.
 * @param {Schemas["Game"]} game
 * @param {object} body
 * @returns {{ id: string, body: any }}
 */
export const inRound = (game, body) => ({ id: game.id, body: { ...body, expected_round: game.rounds_played + 1 } });

/**
 * Ties a change to the game exactly as it is on the screen.
 * @param {Schemas["Game"]} game
 * @param {object} [body]
 * @returns {{ id: string, body: any }}
 */
export const asShown = (game, body) => ({ id: game.id, body: { ...body, expected_version: game.version } });

/**
 * @param {{ kinds: Kinds, game: Schemas["Game"], facts: Record<string, Children>, side?: Children, children: Children }} props
 */
export function GameFrame({ kinds, game, facts, side, children }) {
  const { api, gm } = useTable();
  const kind = capital(kinds.slice(0, -1));
  /** @param {Schemas["Undo"]} body */
  const undo = (body) => api.post(`/v1/${kinds}/{id}/undo`, asShown(game, body));
  return html`
    <${Heading} title=${game.name ?? kind} kicker=${html`<a href="#/">Games</a> / ${kind} <span class="badge ${game.status}">${game.status}</span>`}>
      ${gm && html`<${Form} send=${undo} layout="action">
        <button disabled=${!game.can_undo}>Undo</button>
        ${kinds !== "sessions" && html`
          <button disabled=${!game.can_undo} name="/reroll" value="true" data-type="bool">Undo, with new dice</button>`}
      <//>`}
    <//>
    <${Facts} of=${facts} />
    <div class="columns">
      <div class="stack"><${Latest} id=${game.id} />${children}</div>
      <div class="stack"><${Story} kinds=${kinds} game=${game} />${side}</div>
    </div>`;
}

/**
 * Tells what has just happened, where nothing else on the screen would: an undo, a newcomer, an early end.
 * @param {{ id: string }} props
 */
function Latest({ id }) {
  const { api } = useTable();
  const { value: [event] = [] } = useLive(() => api.list("/v1/events", { game_id: id, order: "newest" }, 1), []);
  const verb = event?.type.split(".")[1] ?? "";
  return ["played", "undone", "updated", "joined", "left", "closed"].includes(verb) && html`
    <div class="notice latest ${verb}"><p>${event.summary}</p><${Copy} text=${event.summary} what="the news" /></div>`;
}

/** @param {{ kinds: Kinds, game: Schemas["Game"] }} props */
function Story({ kinds, game }) {
  const { api } = useTable();
  const [most, setMost] = useState(5);
  const { value: rounds = [] } = useLive(() => api.list(`/v1/${kinds}/{id}/rounds`, { id: game.id, order: "newest" }, most), [most]);
  return html`<${Card} title="The story so far">
    ${game.rounds_played === 0 && html`<p class="hint">No round has been played.</p>`}
    <ol class="rows story">
      ${rounds.map(({ number, summary }) => html`<li key=${number}><p>${summary}</p><${Copy} text=${summary} what="round ${number}" /></li>`)}
    </ol>
    ${game.rounds_played > most && html`<button class="small" onClick=${() => setMost(most * 4)}>Earlier rounds</button>`}
  <//>`;
}

const NEEDS = { luck: " to roll Luck", gambling: " to roll Gambling", check: " to roll", spends: " to aim symbols", gm: "" };

/**
 * The round being played: a player's prompts, or the game master's controls, which are the children.
 * @param {{ game: Schemas["Pot"] | Schemas["Tournament"], prompts: Children[], notes: string[], children: Children }} props
 */
export function RoundCard({ game, prompts, notes, children }) {
  const { gm } = useTable();
  const turn = !gm && prompts.length > 0;
  const names = game.waiting_for.map(({ seat }) => (seat ? game.seats[seat - 1].name : gm ? "you" : "the game master"));
  const [need, otherNeed] = new Set(game.waiting_for.map((wait) => wait.need));
  return html`<${Card} title="Round ${game.rounds_played + 1}${turn ? ": your turn" : ""}" tone=${gm || turn ? "turn" : ""}>
    ${notes.map((note) => html`<p><strong>${note}</strong></p>`)}
    ${turn ? prompts : html`<p class="waiting">Waiting for ${listed(names)}${otherNeed ? "" : NEEDS[need]}.</p>`}
    ${gm && children}
    ${gm && prompts.length > 0 && html`<${Fold} title="Take a player's turn">${prompts}<//>`}
  <//>`;
}

/**
 * The turns that the viewer may take, each with its seat.
 * @template {Schemas["Seat"]} Seat
 * @param {{ waiting_for: Schemas["Wait"][], seats: Seat[] }} game
 */
export function useTurns(game) {
  const { gm, owns } = useTable();
  const turns = game.waiting_for.flatMap((wait) => (wait.seat ? [{ wait, seat: game.seats[wait.seat - 1] }] : []));
  return turns.filter(({ seat }) => gm || owns(seat));
}

/**
 * A seat's name, marked if it is a PC's.
 * @param {{ seat: Schemas["Seat"] }} props
 */
export function SeatName({ seat }) {
  const { owns } = useTable();
  return html`<span class="name"><bdi>${seat.name}</bdi>${seat.kind === "pc" && html` <span class="badge pc">${owns(seat) ? "you" : "PC"}</span>`}</span>`;
}

/**
 * Lets a player give up their own seats.
 * @param {{ kinds: "pots" | "tournaments", game: Schemas["Pot"] | Schemas["Tournament"] }} props
 */
export function Leave({ kinds, game }) {
  const { api, owns } = useTable();
  const own = game.seats.filter((seat) => game.status === "open" && seat.status === "playing" && owns(seat));
  return own.map(({ seat, name }) => html`
    <${Action} key=${seat} look="danger" ask="${name} leaves this game, and cannot come back. Go on?"
      send=${() => api.post(`/v1/${kinds}/{id}/seats/{seat}/leave`, { ...asShown(game), seat })}>Leave the table as ${name}<//>`);
}
