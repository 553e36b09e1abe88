// What every game's view has around its own parts: the heading, undo, the book, fairness and saving as a preset.
import { useMemo } from "preact/hooks";
import { Book, BookTerms } from "../book/book.js";
import { TableContext, useTable } from "../campaign/context.js";
import { retryIfOnlyBetsChanged, withExpectedVersion } from "../data/preconditions.js";
import { RulesetContext } from "../dice/percentile.js";
import { Fairness } from "../fairness/card.js";
import { Form } from "../forms/form.js";
import { GuardedButton } from "../forms/guards.js";
import { t } from "../language/i18n.js";
import { SavePreset } from "../presets/save.js";
import { NewDice } from "../rounds/new-dice.js";
import { LatestEvent, LatestEventContext, useLatestEvent } from "../rounds/story.js";
import { Facts, Heading, html } from "../ui/components.js";
import { kindName, titleOf, useKind } from "./kind.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { TableGame } from "./kind.js" */

/**
 * @param {{ game: Schemas["Game"], round: Children, facts: Record<string, Children>, side?: Children, children: Children }} props
 */
export function GameFrame({ game, round, facts, side, children }) {
  const kind = useKind();
  const table = useTable();
  const { api, gm, me, owns } = table;
  const retryingTable = useMemo(() => ({ ...table, api: retryIfOnlyBetsChanged(api) }), [table]);
  /** @param {{ action: string }} body */
  const undo = ({ action }) =>
    retryingTable.api.post(
      `/v1/${kind.collection}/{id}/undo`,
      withExpectedVersion(game, action === "reroll" ? { reroll: true } : {}),
    );
  const status = html`<span class="badge ${game.status}">${t(`screen.status.${game.status}`)}</span>`;
  const bettable = kind.betting && /** @type {TableGame} */ (game);
  const book = bettable?.book_open !== undefined && html`<${Book} key="book" game=${game} />`;
  // While the betting is open, its card offers the new dice.
  const newDice = !bettable?.book_open && html`<${NewDice} game=${game} />`;
  const play = html`
    <${LatestEventContext.Provider} key="play" value=${useLatestEvent(game.id)}>
      ${round}
      <${LatestEvent} />
      ${newDice}
    <//>
  `;
  // For a player with no roll to make, the betting is the game.
  const onlooker =
    me.role === "player" &&
    game.status === "open" &&
    !kind.seatsOf(game).some((seat) => seat.status === "playing" && owns(seat));
  return html`
    <${TableContext.Provider} value=${retryingTable}>
      <${RulesetContext.Provider} value=${"ruleset" in game ? game.ruleset : undefined}>
        <${Heading}
          title=${titleOf(game, kind)}
          kicker=${html`<a href="#/">${t("screen.games")}</a> / ${kindName(kind)} ${status}`}
        >
          ${
            gm &&
            html`
              <${Form} send=${undo} layout="action">
                <${GuardedButton} action="undo" when=${game.can_undo}>${t("screen.game.undo")}<//>
                ${
                  kind.undoesWithNewDice &&
                  html`<${GuardedButton} action="reroll" when=${game.can_undo}>${t("screen.game.reroll")}<//>`
                }
              <//>
            `
          }
        <//>
        ${game.notes && html`<p class="notice as-typed" dir="auto">${game.notes}</p>`}
        <div class="columns">
          <div class="stack">${onlooker ? [book, play] : [play, book]}${children}</div>
          <div class="stack">
            <${Facts} of=${facts} />
            ${side}
            <${Fairness} game=${game} />
            ${
              gm &&
              html`
                <div class="stack">
                  ${bettable && !book && game.status === "open" && html`<${BookTerms} game=${game} />`}
                  <${SavePreset} game=${game} />
                </div>
              `
            }
          </div>
        </div>
      <//>
    <//>
  `;
}
