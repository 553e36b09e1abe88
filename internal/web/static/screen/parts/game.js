// What the three games' views share.
import { useState } from "preact/hooks";
import { Levels, RulesetContext } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { titleOf } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, Copy, Facts, Fold, Heading, html } from "../lib/ui.js";
import { listed } from "../lib/words.js";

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
  /** @param {Schemas["Undo"]} body */
  const undo = (body) => api.post(`/v1/${kinds}/{id}/undo`, asShown(game, body));
  const status = html`<span class="badge ${game.status}">${t(`screen.status.${game.status}`)}</span>`;
  return html`<${RulesetContext.Provider} value=${"ruleset" in game ? game.ruleset : undefined}>
    <${Heading} title=${titleOf(game, kinds)} kicker=${html`<a href="#/">${t("screen.games")}</a> / ${t(`screen.kind.${kinds}`)} ${status}`}>
      ${gm && html`<${Form} send=${undo} layout="action">
        <button disabled=${!game.can_undo}>${t("screen.game.undo")}</button>
        ${kinds !== "sessions" && html`
          <button disabled=${!game.can_undo} name="/reroll" value="true" data-type="bool">${t("screen.game.reroll")}</button>`}
      <//>`}
    <//>
    <${Facts} of=${facts} />
    <div class="columns">
      <div class="stack"><${Latest} id=${game.id} />${children}</div>
      <div class="stack"><${Story} kinds=${kinds} game=${game} />${side}</div>
    </div>
    <${Levels} />
  <//>`;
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
    <div class="notice latest ${verb}"><p>${event.summary}</p><${Copy} text=${event.summary} what=${t("screen.game.news")} /></div>`;
}

/** @param {{ kinds: Kinds, game: Schemas["Game"] }} props */
function Story({ kinds, game }) {
  const { api } = useTable();
  const [most, setMost] = useState(5);
  const { value: rounds = [] } = useLive(() => api.list(`/v1/${kinds}/{id}/rounds`, { id: game.id, order: "newest" }, most), [most]);
  return html`<${Card} title=${t("screen.game.story")}>
    ${game.rounds_played === 0 && html`<p class="hint">${t("screen.game.no_rounds")}</p>`}
    <ol class="rows story">
      ${rounds.map(({ number, summary }) => html`<li key=${number}><p>${summary}</p><${Copy} text=${summary} what=${t("screen.game.round_n", { round: number })} /></li>`)}
    </ol>
    ${game.rounds_played > most && html`<button class="small" onClick=${() => setMost(most * 4)}>${t("screen.game.earlier")}</button>`}
  <//>`;
}

/**
 * The round being played: a player's prompts, or the game master's controls, which are the children.
 * @param {{ game: Schemas["Pot"] | Schemas["Tournament"], prompts: Children[], notes: string[], children: Children }} props
 */
export function RoundCard({ game, prompts, notes, children }) {
  const { gm } = useTable();
  const turn = !gm && prompts.length > 0;
  const names = game.waiting_for.map(({ seat }) => (seat ? game.seats[seat - 1].name : gm ? t("screen.game.you") : t("screen.game.the_gm")));
  const [need, otherNeed] = new Set(game.waiting_for.map((wait) => wait.need));
  const key = otherNeed || !need || need === "gm" ? "screen.game.waiting" : `screen.waiting.${need}`;
  const waiting = gm && need === "gm" && !otherNeed ? t("screen.game.waiting_you") : t(key, { names: listed(names), count: names.length });
  return html`<${Card} title=${t(turn ? "screen.game.your_round" : "screen.game.round", { round: game.rounds_played + 1 })} tone=${gm || turn ? "turn" : ""}>
    ${notes.map((note) => html`<p><strong>${note}</strong></p>`)}
    ${turn ? prompts : html`<p class="waiting">${waiting}</p>`}
    ${gm && children}
    ${gm && prompts.length > 0 && html`<${Fold} title=${t("screen.game.take_turn")}>${prompts}<//>`}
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
  return html`<span class="name"><bdi>${seat.name}</bdi>${seat.kind === "pc" && html` <span class="badge pc">${owns(seat) ? t("screen.seat.you") : t("screen.seat_kind.pc")}</span>`}</span>`;
}

/**
 * Lets a player give up their own seats.
 * @param {{ kinds: "pots" | "tournaments", game: Schemas["Pot"] | Schemas["Tournament"] }} props
 */
export function Leave({ kinds, game }) {
  const { api, owns } = useTable();
  const own = game.seats.filter((seat) => game.status === "open" && seat.status === "playing" && owns(seat));
  return own.map(({ seat, name }) => html`
    <${Action} key=${seat} look="danger" ask=${t("screen.game.leave_ask", { name })}
      send=${() => api.post(`/v1/${kinds}/{id}/seats/{seat}/leave`, { ...asShown(game), seat })}>${t("screen.game.leave", { name })}<//>`);
}
