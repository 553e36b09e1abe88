// Where the game master types in real dice.
import { Fold, html } from "../lib/ui.js";

/** @import { Children } from "../lib/ui.js" */

/**
 * Its form's body has `only` if the dice are to be handed in without finishing the round.
 * @param {{ round: number, hint: string, children: Children }} props
 */
export function Entry({ round, hint, children }) {
  return html`<${Fold} title="Type in the table's dice">
    <p class="hint">${hint}</p>
    <div key=${round} class="stack" onKeyDown=${handInOnEnter}>${children}</div>
    <div class="row"><button name="/only" value="typed">Hand in, and wait for the rest</button><button>Finish with these dice</button></div>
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
  if (only && !seats?.length) throw new Error("There is nothing to hand in. Type a roll first.");
  return only ? "moves" : "rounds";
}
