// What the three games' views share.
import { Fragment } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { RulesetContext } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { titleOf } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { onEvent, useLive } from "../lib/live.js";
import { TableContext, useTable } from "../lib/table.js";
import { Card, Copy, Facts, Heading, html } from "../lib/ui.js";
import { Book, Terms } from "./book.js";
import { pastBets } from "./book-retry.js";
import { Fairness } from "./fairness.js";
import { SavePreset } from "./presets.js";
import { Button } from "./round-card.js";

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

/** For what no event changes, unless it changes the read's inputs. */
export const never = () => false;

/**
 * Tells the events that change a game. Any purse may decide who can ante in a pot.
 * @param {Kinds} kinds
 * @param {string} id
 */
export const changes = (kinds, id) => (/** @type {Schemas["Event"]} */ event) =>
  event.game_id === id || (kinds === "pots" && Boolean(event.purses?.length || event.type === "character.updated"));

/**
 * Reads a game and its latest rounds, newest first.
 * @template {Kinds} K
 * @param {K} kinds
 * @param {string} id
 */
export function useGame(kinds, id) {
  /** @typedef {{ sessions: "Session", pots: "Pot", tournaments: "Tournament" }[K]} Name */
  const { api } = useTable();
  const path = /** @type {`/v1/${Kinds}/{id}`} */ (`/v1/${kinds}/{id}`);
  const [most, setMost] = useState(5);
  const { value: game, error } = useLive(() => api.get(path, { id }), [], changes(kinds, id));
  const { value: read = [] } = useLive(() => api.list(`${path}/rounds`, { id, order: "newest" }, most), [most], (event) => event.game_id === id && event.rounds);
  const rounds = /** @type {Schemas[`${Name}Round`][]} */ (read.filter(({ number }) => number <= (game?.rounds_played ?? 0)));
  const earlier = (game?.rounds_played ?? 0) > most ? () => setMost(most * 4) : undefined;
  return { game: /** @type {Schemas[Name] | undefined} */ (game), error, rounds, story: html`<${Story} rounds=${rounds} earlier=${earlier} />` };
}

/**
 * @param {{ kinds: Kinds, game: Schemas["Game"], round: Children, facts: Record<string, Children>, side?: Children, children: Children }} props
 */
export function GameFrame({ kinds, game, round, facts, side, children }) {
  const table = useTable();
  const { api, gm, me, owns } = table;
  const patient = useMemo(() => ({ ...table, api: pastBets(api) }), [table]);
  /** @param {{ action: string }} body */
  const undo = ({ action }) => api.post(`/v1/${kinds}/{id}/undo`, asShown(game, action === "reroll" ? { reroll: true } : {}));
  const status = html`<span class="badge ${game.status}">${t(`screen.status.${game.status}`)}</span>`;
  const seated = kinds === "sessions" ? undefined : /** @type {Schemas["Pot"] | Schemas["Tournament"]} */ (game);
  const book = seated?.book_open !== undefined && html`<${Book} key="book" kinds=${kinds} game=${game} />`;
  const play = html`<${Fragment} key="play">${round}<${Latest} id=${game.id} /><//>`;
  // For a player with no roll to make, the betting is the game.
  const onlooker = me.role === "player" && !seated?.seats.some((seat) => seat.status === "playing" && owns(seat));
  return html`<${TableContext.Provider} value=${patient}><${RulesetContext.Provider} value=${"ruleset" in game ? game.ruleset : undefined}>
    <${Heading} title=${titleOf(game, kinds)} kicker=${html`<a href="#/">${t("screen.games")}</a> / ${t(`screen.kind.${kinds}`)} ${status}`}>
      ${gm && html`<${Form} send=${undo} layout="action">
        <${Button} action="undo" when=${game.can_undo}>${t("screen.game.undo")}<//>
        ${kinds !== "sessions" && html`<${Button} action="reroll" when=${game.can_undo}>${t("screen.game.reroll")}<//>`}
      <//>`}
    <//>
    ${game.notes && html`<p class="notice game-notes" dir="auto">${game.notes}</p>`}
    <div class="columns">
      <div class="stack">${onlooker ? [book, play] : [play, book]}${children}</div>
      <div class="stack">
        <${Facts} of=${facts} />${side}
        <${Fairness} kinds=${kinds} game=${game} />
        ${gm && html`<div class="stack">
          ${seated && !book && game.status === "open" && html`<${Terms} kinds=${kinds} game=${game} />`}
          <${SavePreset} game=${game} />
        </div>`}
      </div>
    </div>
  <//><//>`;
}

/**
 * Tells what has just happened: a round's result, an undo, a newcomer, an early end.
 * @param {{ id: string }} props
 */
function Latest({ id }) {
  const { api, gm } = useTable();
  const { value: [read] = [] } = useLive(() => api.list("/v1/events", { game_id: id, order: "newest" }, 1), [], never);
  const [heard, setHeard] = useState(/** @type {Schemas["Event"] | undefined} */ (undefined));
  // A bet does not push a result aside, except for the game master, who must see what Undo would take back.
  useEffect(() => onEvent((next) => next.game_id === id && (gm || !next.type.endsWith(".bet")) && setHeard(next)), [id]);
  const event = heard && heard.seq >= (read?.seq ?? 0) ? heard : read;
  const verb = event?.type.split(".")[1] ?? "";
  return ["played", "undone", "updated", "joined", "left", "closed", gm && "bet"].includes(verb) && html`
    <div key=${event.seq} class="notice latest ${verb}"><p>${event.summary}</p><${Copy} text=${event.summary} what=${t("screen.game.news")} /></div>`;
}

/** @param {{ rounds: { number: number, summary: string }[], earlier?: () => void }} props */
function Story({ rounds, earlier }) {
  return html`<${Card} title=${t("screen.game.story")}>
    ${rounds.length === 0 && html`<p class="hint">${t("screen.game.no_rounds")}</p>`}
    <ol class="rows story">
      ${rounds.map(({ number, summary }) => html`<li key=${number}><p>${summary}</p><${Copy} text=${summary} what=${t("screen.game.round_n", { round: number })} /></li>`)}
    </ol>
    ${earlier && html`<button class="small" onClick=${earlier}>${t("screen.game.earlier")}</button>`}
  <//>`;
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
  if (own.length && "committed_rounds" in game && game.rounds_played < game.committed_rounds) {
    return html`<p class="hint">${t("screen.pot.stay", { round: game.committed_rounds })}</p>`;
  }
  return own.map(({ seat, name }) => html`
    <${Action} key=${seat} look="danger" ask=${t("screen.game.leave_ask", { name })}
      send=${() => api.post(`/v1/${kinds}/{id}/seats/{seat}/leave`, { ...asShown(game), seat })}>${t("screen.game.leave", { name })}<//>`);
}
