// Asking before what cannot be taken back. window.confirm would not do: a sandboxed frame blocks it.
import { render } from "preact";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";

/**
 * Asks a question in the page. The focus starts on No, and Escape is No too.
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function askToConfirm(question) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "question" });
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", question);
  return new Promise((resolve) => {
    /** @param {boolean} yes */
    function answer(yes) {
      dialog.close();
      dialog.remove();
      resolve(yes);
    }
    // The second half of a double tap is no answer.
    const tapped = (/** @type {boolean} */ yes) => (/** @type {MouseEvent} */ event) => event.detail < 2 && answer(yes);
    render(
      html`<p>${question}</p><div class="row">
        <button type="button" class="primary" onClick=${tapped(true)}>${t("screen.ask.yes")}</button>
        <button type="button" autofocus onClick=${tapped(false)}>${t("screen.ask.no")}</button>
      </div>`,
      dialog,
    );
    dialog.onclose = () => answer(false);
    document.body.appendChild(dialog).showModal();
  });
}
