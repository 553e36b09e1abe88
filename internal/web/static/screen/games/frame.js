// The page that every game fills: its heading and Undo, the table, the dock beside it, and what lies below.
import { useMemo } from "preact/hooks";
import { Book, BookTerms } from "../book/book.js";
import { TableContext, useTable } from "../campaign/context.js";
import { StoryFile } from "../campaign/downloads.js";
import { WithoutWaiting } from "../data/loading.js";
import { retryIfOnlyBetsChanged } from "../data/preconditions.js";
import { DiceContext } from "../dice/rolls.js";
import { Fairness } from "../fairness/card.js";
import { t } from "../language/i18n.js";
import { GmNotes } from "../notes/gm-notes.js";
import { PublicNotes } from "../notes/public-notes.js";
import { SavePreset } from "../presets/save.js";
import { NewDice } from "../rounds/new-dice.js";
import { Undo } from "../rounds/undo.js";
import { SeatCharacters } from "../seats/seat.js";
import { WatchProgress } from "../table/felt.js";
import { useTurnAlert } from "../table/turn-alert.js";
import { Card, Facts, Heading, html } from "../ui/components.js";
import { PutAway } from "./archive.js";
import { kindName, titleOf, useKind } from "./kind.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { TableGame } from "./kind.js" */

/**
 * @param {object} props
 * @param {Schemas["Game"]} props.game
 * @param {Children} props.table What is on the felt. The page does not wait for anything that this reads, such as odds.
 * @param {Children} props.dock
 * @param {Children} props.side What follows the dock and the book, such as the story.
 * @param {Record<string, Children>} props.facts
 * @param {Children} props.manage The game master's forms for a game that is open.
 * @param {Children} [props.children] What lies below the table.
 */
export function GameFrame({ game, table: felt, dock, side, facts, manage, children }) {
  const kind = useKind();
  const table = useTable();
  const { api, gm, me } = table;
  // In a visit to a den, a player types in dice only if the den allows it too.
  const enters_rolls = me.enters_rolls && (gm || (game.visit?.enters_rolls ?? true));
  const gameTable = useMemo(
    () => ({ ...table, api: retryIfOnlyBetsChanged(api), me: { ...me, enters_rolls } }),
    [table, enters_rolls],
  );
  useTurnAlert(kind, game);

  const open = game.status === "open";
  const bettable = kind.betting && /** @type {TableGame} */ (game);
  const hasBook = bettable?.book_open !== undefined;
  const den =
    game.visit && me.role !== "spectator" && html`<a href="#/dens/${game.visit.preset_id}">${t("screen.den.name")}</a>`;
  // Undo does not retry, since it may take back only the action that it has named.
  return html`
    <div class="game ${me.role === "spectator" ? "watched" : ""}">
      <${Heading}
        title=${titleOf(game, kind)}
        kicker=${html`<a href="#/">${t("screen.games")}</a> / ${den || kindName(kind)}`}
      >
        ${gm && html`<${Undo} game=${game} />`}
      <//>
      <${TableContext.Provider} value=${gameTable}>
        <${DiceContext.Provider} value=${game}>
          <${SeatCharacters}>
            <div class="stage"><${WatchProgress} game=${game}><${WithoutWaiting}>${felt}<//><//></div>
            <div class="stack beside-table">
              ${dock}
              ${!bettable?.book_open && html`<${NewDice} game=${game} />`}
              <${PublicNotes} text=${game.notes} />
              ${hasBook && html`<${WithoutWaiting}><${Book} game=${game} /><//>`}
              ${side}
            </div>
            <div class="stack below-table">
              ${children}
              <${Facts} of=${facts} />
              ${
                gm &&
                html`
                  <${Card} title=${t("screen.manage.title")}>
                    <${GmNotes} route="/v1/${kind.collection}/{id}" of=${game} />
                    ${open && manage}
                    ${open && bettable && !hasBook && html`<${BookTerms} game=${game} />`}
                    <${SavePreset} game=${game} />
                    ${!open && html`<${PutAway} game=${game} />`}
                  <//>
                `
              }
              <${Fairness} game=${game} />
              ${(!open || game.rounds_played > 0) && html`<${StoryFile} game=${game} />`}
            </div>
          <//>
        <//>
      <//>
    </div>
  `;
}
