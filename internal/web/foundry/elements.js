// The module's windows are built from elements, never from HTML, so names stay text.
import { report } from "./settings.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string | false | undefined)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/**
 * A button that is off while its work runs, and reports any failure.
 * @param {string} label
 * @param {() => unknown} work
 */
export function button(label, work) {
  const made = element("button", { type: "button" }, label);
  made.onclick = async () => {
    made.disabled = true;
    await Promise.resolve().then(work).catch(report);
    made.disabled = false;
  };
  return made;
}

/**
 * A checkbox with its label, for a dialog.
 * @param {string} name
 * @param {string} label
 * @param {boolean} [ticked]
 */
export function checkbox(name, label, ticked = true) {
  const input = element("input", { type: "checkbox", name, defaultChecked: ticked });
  return element("label", { className: "croupier-tick" }, input, label);
}

/**
 * A field with a button, which Enter presses too.
 * @param {string} label
 * @param {Record<string, unknown>} properties The input's.
 * @param {string} action
 * @param {(typed: string) => unknown} work
 */
export function fieldWithButton(label, properties, action, work) {
  const input = element("input", { autocomplete: "off", ...properties });
  const submit = button(action, () => work(input.value));
  input.onkeydown = ({ key }) => void (key === "Enter" && submit.click());
  return element("div", {}, element("label", {}, label, input), submit);
}

/**
 * Puts a question in a dialog. It resolves to the form's fields for yes, to false for no, and to undefined if it is closed.
 * @param {(HTMLElement | false | undefined)[]} content
 * @param {{ yes: string, no?: string, signal?: AbortSignal }} options The keys of the buttons' labels. The signal closes it.
 */
export async function ask(content, { yes, no = "cancel", signal }) {
  /** @type {unknown} */
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title: "CROUPIER.title" },
    classes: ["croupier"],
    position: { width: 420 },
    content: element("div", {}, ...content).outerHTML,
    rejectClose: false,
    render(_, dialog) {
      if (signal?.aborted) dialog.close();
      signal?.addEventListener("abort", () => dialog.close());
    },
    buttons: [
      {
        action: "yes",
        label: `CROUPIER.${yes}`,
        default: true,
        callback: (_, { form }) => new FormData(form ?? undefined),
      },
      { action: "no", label: `CROUPIER.${no}` },
    ],
  });
  if (answer instanceof FormData) return answer;
  return answer === "no" ? false : undefined;
}

/** A window whose content is whatever `draw` returns. */
export class Panel extends foundry.applications.api.ApplicationV2 {
  /** @returns {HTMLElement[]} */
  draw() {
    return [];
  }

  /** @override */
  async _renderHTML() {
    return this.draw();
  }

  /**
   * @override
   * @param {HTMLElement[]} drawn
   * @param {HTMLElement} content
   */
  _replaceHTML(drawn, content) {
    content.replaceChildren(...drawn);
  }
}
