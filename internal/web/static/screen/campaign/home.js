// The campaign at a glance: its games, its characters and who is ahead.
import { useState } from "preact/hooks";
import { Characters, Purses } from "../characters/list.js";
import { affectsGameList } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { DenCard, usePresets } from "../den/home.js";
import { addressOf, kindName, titleOf } from "../games/kind.js";
import { kindNamed, KINDS } from "../games/kinds.js";
import { gamesOf } from "../games/list.js";
import { useOpenGames } from "../games/open-games.js";
import { t } from "../language/i18n.js";
import { PresetList } from "../presets/list.js";
import { Card, Collapsible, Heading, html, Loading } from "../ui/components.js";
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

/** How many games a list of those that have ended shows at first. */
const FIRST_SHOWN = 6;

/**
 * Reads the newest games that have ended. `more` is present if there are others.
 * @param {Parameters<typeof gamesOf>[1]} filters
 */
function useEndedGames(filters) {
  const { api } = useTable();
  const [most, setMost] = useState(FIRST_SHOWN);
  const { value: games = [] } = useLive(
    () => gamesOf(api, filters, most + 1),
    [most],
    (event) => affectsGameList(event) && (event.status !== "open" || event.undoes),
  );
  const more = html`<button class="small" onClick=${() => setMost(most * 4)}>${t("screen.home.earlier")}</button>`;
  return { games: games.slice(0, most), more: games.length > most && more };
}

function Games() {
  const { gm } = useTable();
  const { all, own, error } = useOpenGames();
  const { dens, others } = usePresets();
  const ended = useEndedGames([{ status: "finished" }, { status: "cancelled" }]);
  const putAway = useEndedGames(gm ? [{ archived: true }] : []);
  if (!all) return html`<${Loading} error=${error} />`;

  const visitors = dens.flatMap((den) => den.visitors);
  const visits = new Set(visitors.flatMap(({ games }) => games.map(({ game_id }) => game_id)));
  const isOwn = (/** @type {Schemas["Game"]} */ game) => game.status === "open" && own.some(({ id }) => id === game.id);
  // Other people's visits are on their den's page.
  const open = [...all.filter(isOwn), ...all.filter((game) => !isOwn(game) && !visits.has(game.id))];
  /** @param {Schemas["ListedGame"]} game */
  const row = (game) => html`<li key=${game.id}>
    <${GameLink} game=${game} />
    ${isOwn(game) && html`<span class="badge pc">${t("screen.home.your_seat")}</span>`}
    ${game.status === "cancelled" && html`<span class="badge">${t("screen.status.cancelled")}</span>`}
  </li>`;
  /** @param {typeof ended} list */
  const rows = ({ games, more }) => html`<ul class="rows">${games.map(row)}</ul>${more}`;
  return html`
    ${dens.map((den) => html`<${DenCard} key=${den.preset.id} den=${den} />`)}
    ${
      (open.length > 0 || dens.length === 0) &&
      html`
        <${Card} title=${t("screen.home.open")}>
          ${open.length === 0 && html`<p class="hint">${gm ? t("screen.home.none_gm") : t("screen.home.none")}</p>`}
          <ul class="rows">${open.map(row)}</ul>
        <//>
      `
    }
    <${PresetList} presets=${others} />
    ${
      ended.games.length + putAway.games.length > 0 &&
      html`
        <${Card} title=${t("screen.home.over")}>
          ${rows(ended)}
          ${putAway.games.length > 0 && html`<${Collapsible} title=${t("screen.archive.title")}>${rows(putAway)}<//>`}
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
