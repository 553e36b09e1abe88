// What has happened in a game, in words.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { never } from "../lib/concerns.js";
import { t } from "../lib/i18n.js";
import { onEvent, useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, Copy, html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */

/** After more bets than these in a row, what came before them is no longer news. */
const LOOK_BACK = 20;

/** The latest event of the game on the screen. */
export const LatestContext = createContext(/** @type {Schemas["Event"] | undefined} */ (undefined));

/**
 * A bet does not push a result aside, except for the game master, who must see what Undo would take back.
 * @param {string} id
 */
export function useLatest(id) {
  const { api, gm } = useTable();
  const counts = (/** @type {Schemas["Event"]} */ event) =>
    event.game_id === id && (gm || !event.type.endsWith(".bet"));
  const { value: read } = useLive(
    async () => (await api.list("/v1/events", { game_id: id, order: "newest" }, gm ? 1 : LOOK_BACK)).find(counts),
    [],
    never,
  );
  const [heard, setHeard] = useState(/** @type {Schemas["Event"] | undefined} */ (undefined));
  useEffect(() => onEvent((next) => counts(next) && setHeard(next)), [id]);
  return heard && heard.seq >= (read?.seq ?? 0) ? heard : read;
}

/** Tells what has just happened: a round's result, an undo, a newcomer, an early end. */
export function Latest() {
  const event = useContext(LatestContext);
  const verb = event?.type.split(".")[1] ?? "";
  return (
    event &&
    ["played", "undone", "rerolled", "updated", "joined", "left", "closed", "bet"].includes(verb) &&
    html`
    <div key=${event.seq} class="notice latest ${verb}"><${Copy} text=${event.summary} what=${t("screen.game.news")} /><p>${event.summary}</p></div>`
  );
}

/** @param {{ rounds: { number: number, summary: string }[], earlier?: () => void }} props */
export function Story({ rounds, earlier }) {
  return html`<${Card} title=${t("screen.game.story")}>
    ${rounds.length === 0 && html`<p class="hint">${t("screen.game.no_rounds")}</p>`}
    <ol class="rows story">
      ${rounds.map(({ number, summary }) => html`<li key=${number}><${Copy} text=${summary} what=${t("screen.game.round_n", { round: number })} /><p>${summary}</p></li>`)}
    </ol>
    ${earlier && html`<button class="small" onClick=${earlier}>${t("screen.game.earlier")}</button>`}
  <//>`;
}
