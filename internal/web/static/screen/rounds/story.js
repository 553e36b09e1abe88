// What has happened in a game, in words.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { onEvent } from "../data/changes.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { t } from "../language/i18n.js";
import { Card, CopyButton, html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

/** After more bets than these in a row, what came before them is no longer news. */
const LOOK_BACK = 20;

/** The latest event of the game on the screen. */
export const LatestEventContext = createContext(/** @type {Schemas["Event"] | undefined} */ (undefined));

/**
 * A bet does not push a result aside, except for the game master, who must see what Undo would take back.
 * @param {string} id
 */
export function useLatestEvent(id) {
  const { api, gm } = useTable();
  const counts = (/** @type {Schemas["Event"]} */ event) =>
    event.game_id === id && (gm || !event.type.endsWith(".bet"));
  const { value: read } = useLive(
    async () => (await api.list("/v1/events", { game_id: id, order: "newest" }, gm ? 1 : LOOK_BACK)).find(counts),
    [],
    never,
  );
  const [received, setReceived] = useState(/** @type {Schemas["Event"] | undefined} */ (undefined));
  useEffect(() => onEvent((next) => counts(next) && setReceived(next)), [id]);
  return received && received.seq >= (read?.seq ?? 0) ? received : read;
}

/** Tells what has just happened: a round's result, an undo, a newcomer, an early end. */
export function LatestEvent() {
  const event = useContext(LatestEventContext);
  const verb = event?.type.split(".")[1] ?? "";
  return (
    event &&
    ["played", "undone", "rerolled", "updated", "joined", "left", "closed", "bet"].includes(verb) &&
    html`
      <div key=${event.seq} class="notice latest ${verb}">
        <${CopyButton} text=${event.summary} what=${t("screen.game.news")} />
        <p>${event.summary}</p>
      </div>
    `
  );
}

/** @param {{ rounds: { number: number, summary: string }[], earlier?: () => void }} props */
export function Story({ rounds, earlier }) {
  return html`
    <${Card} title=${t("screen.game.story")}>
      ${rounds.length === 0 && html`<p class="hint">${t("screen.game.no_rounds")}</p>`}
      <ol class="rows story">
        ${rounds.map(
          ({ number, summary }) => html`
            <li key=${number}>
              <${CopyButton} text=${summary} what=${t("screen.game.round_n", { round: number })} />
              <p>${summary}</p>
            </li>
          `,
        )}
      </ol>
      ${earlier && html`<button class="small" onClick=${earlier}>${t("screen.game.earlier")}</button>`}
    <//>
  `;
}
