// The movements of one character's money.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { LedgerFile } from "../campaign/downloads.js";
import { affectsCharacter } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { addressOf, titleOf } from "../games/kind.js";
import { kindOfId } from "../games/kinds.js";
import { capitalize, formatDateTime } from "../language/format.js";
import { isolate, t } from "../language/i18n.js";
import { NetAmount } from "../money/net-amount.js";
import { Card, html, Loading } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ id: string, name: string }} props */
export function Ledger({ id, name }) {
  const { api, money } = useTable();
  const [most, setMost] = useState(20);
  /** @type {(event: Schemas["Event"]) => unknown} */
  const shouldReload = (event) =>
    affectsCharacter(event, [id]) ||
    (/updated|undone/.test(event.type) && event.game_id && lines?.some((line) => line.game_id === event.game_id));
  const { value: lines, error } = useLive(
    () => api.list("/v1/ledger", { character_id: id, order: "newest" }, most + 1),
    [most],
    shouldReload,
  );
  if (!lines) return html`<${Loading} error=${error} />`;
  return html`
    <${Card} title=${t("screen.character.ledger")}>
      ${lines.length === 0 && html`<p class="hint">${t("screen.character.no_lines")}</p>`}
      <ol class="rows ledger">
        ${lines.slice(0, most).map(({ seq, to, amount, balance, reason, game_id = "", game_name, at }) => {
          const kind = kindOfId(game_id);
          const game = game_id && `${isolate(titleOf({ name: game_name }, kind))} · `;
          const text = html`
            ${capitalize(reason)}
            <small>${game}${formatDateTime(at)}</small>
          `;
          return html`
            <li key=${seq}>
              ${
                kind
                  ? html`<a class="name" href=${addressOf(game_id, kind)}>${text}</a>`
                  : html`<span class="name">${text}</span>`
              }
              <p class="sums">
                <${NetAmount} of=${to.id === id ? amount : -amount} />
                ${
                  balance !== undefined &&
                  html`<small>${t("screen.character.leaves", { amount: money.format(balance) })}</small>`
                }
              </p>
            </li>
          `;
        })}
      </ol>
      ${
        lines.length > most &&
        html`<button class="small" onClick=${() => setMost(most * 4)}>${t("screen.character.earlier")}</button>`
      }
      ${lines.length > 0 && html`<${LedgerFile} name=${name} character_id=${id} />`}
    <//>
  `;
}
