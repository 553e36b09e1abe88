// What has happened in a game, in words.
import { useEffect, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { onEvent } from "../data/changes.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { t } from "../language/i18n.js";
import { Card, CopyButton, html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

/** After more moves and bets than these in a row, what came before them is no longer news. */
const LOOK_BACK = 20;

/**
 * The latest event that is worth telling. Moves show on the table, and bets in the book.
 * @param {string} id
 */
function useNews(id) {
  const { api } = useTable();
  const isNews = (/** @type {Schemas["Event"]} */ event) =>
    event.game_id === id && !/\.(created|moved|bet|cut|revealed|shared|unshared)$/.test(event.type);
  const { value: read } = useLive(
    async () => (await api.list("/v1/events", { game_id: id, order: "newest" }, LOOK_BACK)).find(isNews),
    [],
    never,
  );
  const [received, setReceived] = useState(/** @type {Schemas["Event"] | undefined} */ (undefined));
  useEffect(() => onEvent((next) => isNews(next) && setReceived(next)), [id]);
  return received && received.seq >= (read?.seq ?? 0) ? received : read;
}

/**
 * The latest news, and then the rounds that it does not tell of.
 * @param {{ id: string, rounds: { number: number, summary: string }[], earlier?: () => void }} props
 */
export function Story({ id, rounds, earlier }) {
  const event = useNews(id);
  const played = event?.type.endsWith(".played");
  // An answer can bring a later round, or an undo, before its event comes.
  const news = played && event?.rounds?.last !== rounds[0]?.number ? undefined : event;
  const untold = rounds.filter(({ summary }) => !(played && news?.summary.includes(summary)));
  const [latest, ...older] = [...(news ? [news] : []), ...untold].map(({ summary }) => summary);
  if (!latest) return null;
  return html`
    <${Card}
      title=${t("screen.game.story")}
      tone="story"
      aside=${html`<${CopyButton} text=${latest} what=${t("screen.game.news")} />`}
    >
      <ol class="rows">
        <li key=${latest} class="latest"><p>${latest}</p></li>
        ${older.map((summary) => html`<li><p>${summary}</p></li>`)}
      </ol>
      ${earlier && html`<button class="small" onClick=${earlier}>${t("screen.game.earlier")}</button>`}
    <//>
  `;
}
