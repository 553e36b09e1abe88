// The campaign at a glance: its games, its characters and who is ahead.
import { useState } from "preact/hooks";
import { Characters, Purses } from "../characters/list.js";
import { affectsGameList } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { addressOf, kindName, titleOf } from "../games/kind.js";
import { kindNamed, KINDS } from "../games/kinds.js";
import { gamesOf } from "../games/list.js";
import { useOpenGames } from "../games/open-games.js";
import { t } from "../language/i18n.js";
import { PresetList } from "../presets/list.js";
import { Card, Heading, html, Loading } from "../ui/components.js";
import { useTable } from "./context.js";
import { Leaderboard } from "./leaderboard.js";

/** @import { Schemas } from "../../croupier.js" */

export function HomePage() {
  const { gm, me } = useTable();
  const player = me.role === "player";
  return html`
    <${Heading} title=${t("screen.home.title")} kicker=${t(`screen.role.${me.role}`)} />
    ${player && html`<${Purses} />`}
    ${player && me.character_ids.length === 0 && html`<p class="notice">${t("screen.home.no_character")}</p>`}
    <div class="columns">
      <div class="stack">
        ${
          gm &&
          html`
            <div class="tiles">
              ${KINDS.map(
                ({ collection }) => html`
                  <a class="tile" href="#/${collection}/new">
                    <strong>${t(`screen.new.${collection}`)}</strong>
                    <small>${t(`screen.about.${collection}`)}</small>
                  </a>
                `,
              )}
            </div>
          `
        }
        <${Games} />
      </div>
      <div class="stack">
        ${gm && html`<${Characters} />`}
        <${Leaderboard} />
      </div>
    </div>
  `;
}

function Games() {
  const { api, gm } = useTable();
  const [most, setMost] = useState(6);
  const { all: open, own, error } = useOpenGames();
  const { value: ended = [] } = useLive(
    () => gamesOf(api, [{ status: "finished" }, { status: "cancelled" }], most + 1),
    [most],
    (event) => affectsGameList(event) && (event.status !== "open" || event.undoes),
  );
  if (!open) return html`<${Loading} error=${error} />`;

  const isOwn = (/** @type {Schemas["Game"]} */ game) => game.status === "open" && own.some(({ id }) => id === game.id);
  /** @param {Schemas["ListedGame"]} game */
  const row = (game) => html`<li key=${game.id}>
    <${GameLink} game=${game} />
    ${isOwn(game) && html`<span class="badge pc">${t("screen.home.your_seat")}</span>`}
    ${game.status === "cancelled" && html`<span class="badge">${t("screen.status.cancelled")}</span>`}
  </li>`;
  return html`
    <${Card} title=${t("screen.home.open")}>
      ${open.length === 0 && html`<p class="hint">${gm ? t("screen.home.none_gm") : t("screen.home.none")}</p>`}
      <ul class="rows">
        ${[...open.filter(isOwn), ...open.filter((game) => !isOwn(game))].map(row)}
      </ul>
    <//>
    ${gm && html`<${PresetList} />`}
    ${
      ended.length > 0 &&
      html`
        <${Card} title=${t("screen.home.over")}>
          <ul class="rows">
            ${ended.slice(0, most).map(row)}
          </ul>
          ${
            ended.length > most &&
            html`<button class="small" onClick=${() => setMost(most * 4)}>${t("screen.home.earlier")}</button>`
          }
        <//>
      `
    }
  `;
}

/**
 * A game of a kind that this screen does not know is named, but leads nowhere.
 * @param {{ game: Schemas["ListedGame"] }} props
 */
function GameLink({ game }) {
  const kind = kindNamed(game.kind);
  const details = [kindName(kind), kind?.describeProgress(game)].filter(Boolean).join(" · ");
  const text = html`${titleOf(game, kind)}<small>${details}</small>`;
  return kind
    ? html`<a class="name" href=${addressOf(game.id, kind)}>${text}</a>`
    : html`<span class="name">${text}</span>`;
}
