// What has happened in a game, in words.
import { useEffect, useState } from "preact/hooks";
import { never } from "../lib/concerns.js";
import { t } from "../lib/i18n.js";
import { onEvent, useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, Copy, html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */

/**
 * Tells what has just happened: a round's result, an undo, a newcomer, an early end.
 * @param {{ id: string }} props
 */
export function Latest({ id }) {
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
export function Story({ rounds, earlier }) {
  return html`<${Card} title=${t("screen.game.story")}>
    ${rounds.length === 0 && html`<p class="hint">${t("screen.game.no_rounds")}</p>`}
    <ol class="rows story">
      ${rounds.map(({ number, summary }) => html`<li key=${number}><p>${summary}</p><${Copy} text=${summary} what=${t("screen.game.round_n", { round: number })} /></li>`)}
    </ol>
    ${earlier && html`<button class="small" onClick=${earlier}>${t("screen.game.earlier")}</button>`}
  <//>`;
}
