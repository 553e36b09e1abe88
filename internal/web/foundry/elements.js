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
