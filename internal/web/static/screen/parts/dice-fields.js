// Fields for real dice. Each shows a draft's text, and has a function that reads that text.
import { useContext } from "preact/hooks";
import { Mistyped } from "../lib/body.js";
import { RulesetContext } from "../lib/fields.js";
import { FaultContext } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useId } from "../lib/id.js";
import { html } from "../lib/ui.js";
import { levelName, levelOf, LEVELS } from "../lib/words.js";
import { SYMBOLS } from "./dice.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Draft, Entries } from "./draft.js" */
/** @typedef {{ currentTarget: HTMLInputElement }} Typing */

/** Sets a level that was chosen from the list apart from one that is being typed. */
const CHOSEN = "\n";
/** Parts the counts of a check's symbols. A field cannot hold it. */
const BETWEEN = "\n";
/** The most of one symbol that the API takes. */
const MOST = 30;

/**
 * @param {{ name: string, label: string, text: string, set: (text: string) => void, placeholder?: string }} props
 */
function Digits({ name, label, text, set, placeholder }) {
  const id = useId();
  const wrong = useContext(FaultContext)?.field === name;
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <input id=${id} name=${name} value=${text} inputmode="numeric" maxlength="40" placeholder=${placeholder} aria-invalid=${wrong}
      aria-describedby=${wrong ? `fault-${name}` : undefined} onInput=${(/** @type {Typing} */ event) => set(event.currentTarget.value)} />
  </div>`;
}

/** @param {{ names: string[] }} props */
function Complaint({ names }) {
  const fault = useContext(FaultContext);
  return (
    fault?.field &&
    names.includes(fault.field) &&
    html`<p id="fault-${fault.field}" class="error" role="alert">${fault.detail}</p>`
  );
}

/** @param {{ label: string, unseen?: boolean, options: (string | number)[][], value: string, set: (value: string) => void }} props */
export function Pick({ label, unseen, options, value, set }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id} class=${unseen ? "unseen" : ""}>${label}</label>
    <select id=${id} value=${value} onChange=${(/** @type {Typing} */ event) => set(event.currentTarget.value)}>
      ${options.map(([key, text]) => html`<option key=${key} value=${key}>${text}</option>`)}
    </select>
  </div>`;
}

/**
 * A d100 roll: a number from the number pad, or a level from a list.
 * @param {{ draft: Draft, at: string, label: string, owed?: boolean }} props
 */
export function RollField({ draft, at, label, owed }) {
  const ruleset = useContext(RulesetContext);
  const text = draft.get(at);
  const chosen = text.startsWith(CHOSEN);
  const set = (/** @type {string} */ value) => draft.set(at, value.trim() ? value : "");
  const levels = [
    ["", t("screen.entry.or_level")],
    ...LEVELS.map((level) => [CHOSEN + level, levelName(level, ruleset)]),
  ];
  return html`<div class="d100 ${owed ? "owed" : ""} ${draft.changed(at) ? "changed" : ""}">
    <${Digits} name=${at} label=${label} text=${chosen ? "" : text} set=${set} placeholder="1–100" />
    <${Pick} label=${t("screen.entry.level_of", { roll: label })} unseen options=${levels} value=${chosen ? text : ""} set=${set} />
    <${Complaint} names=${[at]} />
  </div>`;
}

/**
 * @param {string} at
 * @param {Schemas["Roll"]} [roll]
 * @returns {Entries}
 */
export const rollEntry = (at, roll) =>
  roll ? { [at]: { text: String(roll.roll ?? CHOSEN + roll.level), rolled: roll.source === "server" } } : {};

/**
 * The roll to send, if its field was changed.
 * @param {Draft} draft
 * @param {string} at
 * @returns {Schemas["RollInput"] | undefined}
 */
export function readRoll(draft, at) {
  if (!draft.changed(at)) return undefined;
  const text = draft.get(at).normalize("NFKC").trim();
  if (!text) throw new Mistyped(at, t("screen.entry.emptied"));
  const level = /** @type {Schemas["Level"] | undefined} */ (levelOf(text));
  if (level) return { level };
  const roll = /^000?$/.test(text) ? 100 : /^\d+$/.test(text) ? Number(text) : 0;
  if (roll < 1 || roll > 100) throw new Mistyped(at, t("screen.entry.bad_roll"));
  return { roll };
}

/**
 * The symbols of one check.
 * @param {{ draft: Draft, at: string, owed?: boolean }} props
 */
export function SymbolFields({ draft, at, owed }) {
  const counts = draft.get(at).split(BETWEEN);
  /**
   * @param {number} i
   * @param {string} text
   */
  function set(i, text) {
    const now = draft.get(at).split(BETWEEN);
    const next = SYMBOLS.map((_, j) => (j === i ? text : (now[j] ?? "")));
    draft.set(at, next.join("").trim() ? next.join(BETWEEN) : "");
  }
  return html`<div class="counts ${owed ? "owed" : ""} ${draft.changed(at) ? "changed" : ""}">
    ${SYMBOLS.map(
      (name, i) => html`
      <${Digits} name="${at}/${name}" label=${t(`screen.symbol.${name}`)} text=${counts[i] ?? ""} set=${(/** @type {string} */ text) => set(i, text)} />`,
    )}
    <${Complaint} names=${SYMBOLS.map((name) => `${at}/${name}`)} />
  </div>`;
}

/**
 * A result as it could have been counted: a Triumph whose success was cancelled gets it back, with the failure that took it.
 * @param {Schemas["Result"]} result
 */
export function countsOf(result) {
  const cancelled = Math.max(0, result.triumph - result.success, result.despair - result.failure);
  const counted = { ...result, success: result.success + cancelled, failure: result.failure + cancelled };
  return SYMBOLS.map((name) => counted[name]).join(BETWEEN);
}

/**
 * @param {Draft} draft
 * @param {string} at
 * @returns {Schemas["ResultInput"]}
 */
export function readSymbols(draft, at) {
  if (!draft.get(at)) throw new Mistyped(`${at}/success`, t("screen.entry.emptied"));
  const result = Object.fromEntries(
    draft
      .get(at)
      .split(BETWEEN)
      .map((typed, i) => {
        const text = typed.normalize("NFKC").trim();
        if (!/^\d*$/.test(text) || Number(text) > MOST)
          throw new Mistyped(`${at}/${SYMBOLS[i]}`, t("screen.entry.bad_count", { most: MOST }));
        return [SYMBOLS[i], Number(text)];
      }),
  );
  if (result.triumph > result.success)
    throw new Mistyped(`${at}/success`, t("screen.entry.bare_triumph", { n: result.triumph }));
  if (result.despair > result.failure)
    throw new Mistyped(`${at}/failure`, t("screen.entry.bare_despair", { n: result.despair }));
  return result;
}
