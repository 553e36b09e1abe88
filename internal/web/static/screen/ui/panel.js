// A modal panel. It lies over the page, so that opening it moves nothing.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useId } from "../forms/id.js";
import { t } from "../language/i18n.js";
import { html } from "./components.js";

/** @import { Children } from "./components.js" */

const CloseContext = createContext(() => {});

/**
 * Returns a function that makes a form's `send` close the panel around it, once it has succeeded.
 * @returns {(send: (body: any) => Promise<unknown>) => (body: any) => Promise<unknown>}
 */
export function useClosing() {
  const close = useContext(CloseContext);
  return (send) => async (body) => {
    const answer = await send(body);
    close();
    return answer;
  };
}

/** @param {{ title: Children, onClose: () => void, children: Children }} props */
export function Panel({ title, onClose, children }) {
  const id = useId();
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => ref.current?.showModal(), []);
  const close = () => ref.current?.close();

  /** @param {MouseEvent} event */
  function onClick(event) {
    // The second half of the double tap that opened the panel is not meant for what is in it.
    if (event.detail > 1) event.preventDefault();
    else if (event.target === ref.current) close();
  }
  return html`
    <dialog ref=${ref} class="panel" aria-labelledby=${id} onClose=${onClose} onClick=${onClick}>
      <div class="stack">
        <div class="title">
          <h2 id=${id}>${title}</h2>
          <button type="button" class="small" onClick=${close}>${t("screen.table.close")}</button>
        </div>
        <${CloseContext.Provider} value=${close}>${children}<//>
      </div>
    </dialog>
  `;
}
