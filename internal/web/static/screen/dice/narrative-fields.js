// The fields for the symbols of a real Genesys check, and the functions that fill them and read them.
import { FieldError } from "../forms/body.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { DigitsField, FieldErrorText } from "./fields.js";
import { MARKS, SYMBOLS } from "./symbols.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Draft, Entries } from "../rounds/draft.js" */
/** @import { FieldProps } from "./rolls.js" */

/** Separates the counts of a check's symbols. It cannot be typed in a field. */
const SEPARATOR = "\n";

/** The most of one symbol that the API takes. */
const MAX_SYMBOLS = 30;

/**
 * The symbols of one check.
 * @param {FieldProps} props
 */
export function SymbolFields({ draft, at, label, named, owed }) {
  const counts = draft.get(at).split(SEPARATOR);
  /**
   * @param {number} i
   * @param {string} text
   */
  function set(i, text) {
    const now = draft.get(at).split(SEPARATOR);
    const next = SYMBOLS.map((_, j) => (j === i ? text : (now[j] ?? "")));
    draft.set(at, next.join("").trim() ? next.join(SEPARATOR) : "");
  }
  return html`
    <div class="counts ${owed ? "owed" : ""} ${draft.changed(at) ? "changed" : ""}" ...${named && { role: "group", "aria-label": label }}>
      ${named && html`<b class="roll-name">${label}</b>`}
      ${SYMBOLS.map(
        (name, i) => html`
          <${DigitsField}
            name="${at}/${name}"
            label=${t(`screen.symbol.${name}`)}
            mark=${MARKS[name]}
            text=${counts[i] ?? ""}
            set=${(/** @type {string} */ text) => set(i, text)}
          />
        `,
      )}
      <${FieldErrorText} names=${SYMBOLS.map((name) => `${at}/${name}`)} />
    </div>
  `;
}

/**
 * A result as it could have been counted: a Triumph whose success was cancelled gets it back, with the failure that took it.
 * @param {Schemas["Result"]} result
 */
function uncancelled(result) {
  const cancelled = Math.max(0, result.triumph - result.success, result.despair - result.failure);
  return { ...result, success: result.success + cancelled, failure: result.failure + cancelled };
}

/**
 * @param {string} at
 * @param {{ result?: Schemas["Result"], counted?: Schemas["Result"], source?: string }} [roll]
 * @returns {Entries}
 */
export function symbolsEntry(at, roll) {
  if (!roll?.result) return {};
  const counted = roll.counted ?? uncancelled(roll.result);
  const counts = SYMBOLS.map((name) => String(counted[name] || ""));
  // Dice that show nothing must not look like fields that have yet to be filled.
  if (!counts.some(Boolean)) counts[0] = "0";
  return { [at]: { text: counts.join(SEPARATOR), rolled: roll.source === "server" } };
}

/** The key is shown only where the fields are labelled by their marks alone. */
export function SymbolsHint() {
  const key = SYMBOLS.map(
    (name) => html`<span class="unbroken">${MARKS[name]} ${t(`screen.symbol.${name}`)}</span>${" "}`,
  );
  return html`<p class="hint"><span class="symbol-key">${key}</span>${t("screen.check.counting")}</p>`;
}

/**
 * @param {Draft} draft
 * @param {string} at
 * @returns {{ result: Schemas["ResultInput"] }}
 */
export function readSymbols(draft, at) {
  if (!draft.get(at)) throw new FieldError(`${at}/success`, t("screen.entry.emptied"));
  const result = Object.fromEntries(
    draft
      .get(at)
      .split(SEPARATOR)
      .map((typed, i) => {
        const text = typed.normalize("NFKC").trim();
        if (!/^\d*$/.test(text) || Number(text) > MAX_SYMBOLS)
          throw new FieldError(`${at}/${SYMBOLS[i]}`, t("screen.entry.bad_count", { most: MAX_SYMBOLS }));
        return [SYMBOLS[i], Number(text)];
      }),
  );
  if (result.triumph > result.success)
    throw new FieldError(`${at}/success`, t("screen.entry.bare_triumph", { n: result.triumph }));
  if (result.despair > result.failure)
    throw new FieldError(`${at}/failure`, t("screen.entry.bare_despair", { n: result.despair }));
  return { result };
}
