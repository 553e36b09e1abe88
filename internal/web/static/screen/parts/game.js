// What the three games' views share: reading a game, and the frame around it.
import { useMemo, useState } from "preact/hooks";
import { changes } from "../lib/concerns.js";
import { RulesetContext } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { titleOf } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { asShown, pastBets } from "../lib/shown.js";
import { TableContext, useTable } from "../lib/table.js";
import { Facts, Heading, html } from "../lib/ui.js";
import { Book, Terms } from "./book.js";
import { Fairness } from "./fairness.js";
import { NewDice } from "./new-dice.js";
import { SavePreset } from "./presets.js";
import { Button } from "./round-card.js";
import { Latest, LatestContext, Story, useLatest } from "./story.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Kinds } from "../lib/games.js" */
/** @import { Children } from "../lib/ui.js" */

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
  const { value: read = [] } = useLive(
    () => api.list(`${path}/rounds`, { id, order: "newest" }, most),
    [most],
    (event) => event.game_id === id && event.rounds,
  );
  const rounds = /** @type {Schemas[`${Name}Round`][]} */ (
    read.filter(({ number }) => number <= (game?.rounds_played ?? 0))
  );
  const earlier = (game?.rounds_played ?? 0) > most ? () => setMost(most * 4) : undefined;
  return {
    game: /** @type {Schemas[Name] | undefined} */ (game),
    error,
    rounds,
    story: html`<${Story} rounds=${rounds} earlier=${earlier} />`,
  };
}

/**
 * @param {{ kinds: Kinds, game: Schemas["Game"], round: Children, facts: Record<string, Children>, side?: Children, children: Children }} props
 */
export function GameFrame({ kinds, game, round, facts, side, children }) {
  const table = useTable();
  const { api, gm, me, owns } = table;
  const patient = useMemo(() => ({ ...table, api: pastBets(api) }), [table]);
  /** @param {{ action: string }} body */
  const undo = ({ action }) =>
    patient.api.post(`/v1/${kinds}/{id}/undo`, asShown(game, action === "reroll" ? { reroll: true } : {}));
  const status = html`<span class="badge ${game.status}">${t(`screen.status.${game.status}`)}</span>`;
  const seated = kinds === "sessions" ? undefined : /** @type {Schemas["Pot"] | Schemas["Tournament"]} */ (game);
  const book = seated?.book_open !== undefined && html`<${Book} key="book" kinds=${kinds} game=${game} />`;
  // While the betting is open, its card offers the new dice.
  const newDice = !seated?.book_open && html`<${NewDice} kinds=${kinds} game=${game} />`;
  const play = html`<${LatestContext.Provider} key="play" value=${useLatest(game.id)}>${round}<${Latest} />${newDice}<//>`;
  // For a player with no roll to make, the betting is the game.
  const onlooker =
    me.role === "player" &&
    game.status === "open" &&
    !seated?.seats.some((seat) => seat.status === "playing" && owns(seat));
  return html`<${TableContext.Provider} value=${patient}><${RulesetContext.Provider} value=${"ruleset" in game ? game.ruleset : undefined}>
    <${Heading} title=${titleOf(game, kinds)} kicker=${html`<a href="#/">${t("screen.games")}</a> / ${t(`screen.kind.${kinds}`)} ${status}`}>
      ${
        gm &&
        html`<${Form} send=${undo} layout="action">
        <${Button} action="undo" when=${game.can_undo}>${t("screen.game.undo")}<//>
        ${kinds !== "sessions" && html`<${Button} action="reroll" when=${game.can_undo}>${t("screen.game.reroll")}<//>`}
      <//>`
      }
    <//>
    ${game.notes && html`<p class="notice as-typed" dir="auto">${game.notes}</p>`}
    <div class="columns">
      <div class="stack">${onlooker ? [book, play] : [play, book]}${children}</div>
      <div class="stack">
        <${Facts} of=${facts} />${side}
        <${Fairness} kinds=${kinds} game=${game} />
        ${
          gm &&
          html`<div class="stack">
          ${seated && !book && game.status === "open" && html`<${Terms} kinds=${kinds} game=${game} />`}
          <${SavePreset} game=${game} />
        </div>`
        }
      </div>
    </div>
  <//><//>`;
}
