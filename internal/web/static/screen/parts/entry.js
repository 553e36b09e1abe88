// Where the game master types in real dice.
import { t } from "../lib/i18n.js";
import { Fold, html } from "../lib/ui.js";

/** @import { Children } from "../lib/ui.js" */

/**
 * Its form's body has `only` if the dice are to be handed in without finishing the round.
 * @param {{ round: number, hint: string, children: Children }} props
 */
export function Entry({ round, hint, children }) {
  return html`<${Fold} title=${t("screen.entry.title")}>
    <p class="hint">${hint}</p>
    <div key=${round} class="stack" onKeyDown=${handInOnEnter}>${children}</div>
    <div class="row"><button name="/only" value="typed">${t("screen.entry.hand_in")}</button><button>${t("screen.entry.finish")}</button></div>
  <//>`;
}

/**
 * Enter would otherwise press the form's first button, and roll for every player.
 * @param {KeyboardEvent & { target: HTMLInputElement }} event
 */
function handInOnEnter(event) {
  if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
  event.preventDefault();
  /** @type {HTMLElement | null | undefined} */ (event.target.form?.querySelector("button[value=typed]"))?.click();
}

/**
 * The route that an entry's form goes to.
 * @param {{ only?: string, seats?: unknown[] }} body
 */
export function routeOf({ only, seats }) {
  if (only && !seats?.length) throw new Error(t("screen.entry.empty"));
  return only ? "moves" : "rounds";
}
