// An amount with its sign and colour.
import { useTable } from "../campaign/context.js";
import { html } from "../ui/components.js";

/**
 * A gain or a loss.
 * @param {{ of: number }} props
 */
export function NetAmount({ of }) {
  const { money } = useTable();
  return html`<span class="amount ${of > 0 ? "up" : of < 0 ? "down" : ""}">${of > 0 ? "+" : ""}${money.format(of)}</span>`;
}
