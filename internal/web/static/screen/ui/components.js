// The small pieces that every view is made of.
import htm from "htm";
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { problemText } from "../language/errors.js";
import { isolate, t } from "../language/i18n.js";
import { setTitle } from "./title.js";

/** @typedef {import("preact").ComponentChildren} Children */

export const html = htm.bind(h);

/** @param {{ title: string, kicker?: Children, children?: Children }} props */
export function Heading({ title, kicker, children }) {
  useEffect(() => setTitle({ view: isolate(title) }), [title]);
  return html`<header class="heading">
    <div>${kicker && html`<p class="kicker">${kicker}</p>`}<h1>${title}</h1></div>
    ${children}
  </header>`;
}

/** @param {{ title: Children, aside?: Children, tone?: string, children: Children }} props */
export function Card({ title, aside, tone = "", children }) {
  return html`<section class="card ${tone}"><header><h2>${title}</h2>${aside}</header>${children}</section>`;
}

/** @param {{ title: Children, children: Children }} props */
export function Collapsible({ title, children }) {
  return html`<details><summary>${title}</summary><div class="stack">${children}</div></details>`;
}

/**
 * Shows those of some figures that have a value.
 * @param {{ of: Record<string, Children> }} props
 */
export function Facts({ of }) {
  const known = Object.entries(of).filter(([, value]) => value !== undefined && value !== false);
  return html`<dl class="facts">${known.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/**
 * Stands in for what has not been read yet, or could not be.
 * @param {{ error?: Error }} props
 */
export function Loading({ error }) {
  return error
    ? html`<p class="error" role="alert">${problemText(error)}</p>`
    : html`<p class="pending">${t("screen.loading")}</p>`;
}

/** @param {{ text: string, what?: string, label?: string }} props `what` is for those who cannot see what the button is beside. */
export function CopyButton({ text, what, label = t("screen.copy") }) {
  const [copied, setCopied] = useState(false);
  async function copy() {
    // Pages on plain HTTP have no navigator.clipboard.
    const written = navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setCopied((written && (await written)) || copyByCommand(text));
    setTimeout(() => setCopied(false), 1500);
  }
  return html`<button type="button" class="small" aria-live="polite" onClick=${copy}>
    ${copied ? t("screen.copied") : label}<span class="unseen"> ${what}</span>
  </button>`;
}

/** @param {string} text */
function copyByCommand(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const area = Object.assign(document.createElement("textarea"), { value: text, className: "unseen", readOnly: true });
  (focused?.parentElement ?? document.body).append(area);
  area.select();
  const done = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return done;
}

/** @param {{ label: string, text: string }} props */
export function CopyableText({ label, text }) {
  return html`<div class="copyable">
    <label class="field"><span>${label}</span><input readonly value=${text} /></label>
    <${CopyButton} text=${text} what=${label} />
  </div>`;
}
