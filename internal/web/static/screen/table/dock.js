// The controls beside the table. They hold one main action, which stays in one place whatever else changes.
import { useTable } from "../campaign/context.js";
import { GuardedButton } from "../forms/guards.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/** @import { Children } from "../ui/components.js" */

/**
 * @param {object} props
 * @param {string} props.title
 * @param {boolean} props.acting Whether the viewer has something to do.
 * @param {Children} [props.choice] The choice of how the dice are rolled.
 * @param {Children} props.children
 */
export function Dock({ title, acting, choice, children }) {
  return html`
    <section class="card dock ${acting ? "turn" : ""}">
      <header><h2>${title}</h2>${choice}</header>
      ${children}
    </section>
  `;
}

/**
 * It comes last in its form, for the keyboard. The style sheet pins it to the top of the dock, or to the foot of a phone.
 * @param {{ action: string, when?: boolean, instead?: () => void, children: Children }} props
 *   `instead` is for an action that sends nothing. It runs during the tap, which is when a phone may open its keyboard.
 */
export function MainAction({ action, when, instead, children }) {
  const local = instead && { type: "button", onClick: instead };
  return html`
    <div class="main-action">
      <${GuardedButton} action=${action} when=${when} look="primary" ...${local}>${children}<//>
    </div>
  `;
}

/**
 * A lesser action. While it cannot be used it is invisible, and keeps its room so that its neighbours stay where they are.
 * @param {{ action: string, when?: boolean, children: Children }} props
 */
export function SideAction({ action, when = true, children }) {
  return html`<${GuardedButton} action=${action} when=${when} look="small ${when ? "" : "unused"}">${children}<//>`;
}

/** @param {{ clear: () => void, when: boolean }} props */
export function ClearButton({ clear, when }) {
  return html`
    <button type="button" class="small ${when ? "" : "unused"}" onClick=${clear}>${t("screen.entry.clear")}</button>
  `;
}

/**
 * The purses of the characters that the viewer is playing.
 * @param {{ characters: { name: string, balance?: number }[] }} props
 */
export function Purses({ characters }) {
  const { gm, money } = useTable();
  return characters.map(
    ({ name, balance = 0 }) => html`
      <p class="in-hand">
        ${gm || characters.length > 1 ? t("screen.purse_of", { name }) : t("screen.your_purse")}${" "}
        <b>${money.format(balance)}</b>
      </p>
    `,
  );
}
