// The fields for real dice that are added to a bonus, and the functions that fill them and read them.
import { FieldError } from "../forms/body.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { signedNumberOf } from "./bonuses.js";
import { DigitsField, FieldErrorText } from "./fields.js";
import { levelName } from "./levels.js";
import { RULESETS } from "./rulesets.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Draft, Entries } from "../rounds/draft.js" */
/** @import { FieldProps, RuledGame } from "./rolls.js" */

/**
 * Separates the parts of a roll's text: what the dice show, the total, and the level if another program entered only
 * that. It cannot be typed in a field.
 */
const SEPARATOR = "\n";

/** The largest total that the API takes, on either side of zero. */
const MAX_TOTAL = 999;

/** @param {RuledGame} game */
export const totalsOf = ({ ruleset = "" }) =>
  /** @type {NonNullable<import("./rulesets.js").Ruleset["totals"]>} */ (RULESETS[ruleset].totals);

/**
 * @param {Draft} draft
 * @param {string} at
 */
function partsOf(draft, at) {
  const [roll = "", total = "", level = ""] = draft.get(at).split(SEPARATOR);
  return { roll, total, level };
}

/** @param {{ roll?: string | number, total?: string | number, level?: string }} parts */
const textOf = ({ roll = "", total = "", level = "" }) => [roll, total, level].join(SEPARATOR).trimEnd();

/** @param {FieldProps} props */
export function TotalFields({ game, draft, at, label, named, owed }) {
  const { count, sides } = totalsOf(game);
  const { roll, total, level } = partsOf(draft, at);
  const setter = (/** @type {string} */ part) => (/** @type {string} */ text) =>
    draft.set(at, textOf({ ...partsOf(draft, at), level: "", [part]: text }));
  return html`
    <div class="sum ${owed ? "owed" : ""} ${draft.changed(at) ? "changed" : ""}" ...${named && { role: "group", "aria-label": label }}>
      <${DigitsField}
        name=${at}
        label=${label}
        text=${roll}
        set=${setter("roll")}
        placeholder=${level ? levelName(level, game.ruleset) : `${count}–${count * sides}`}
      />
      <${DigitsField}
        name="${at}/total"
        label=${t("screen.total.total")}
        text=${total}
        set=${setter("total")}
        placeholder=${t("screen.total.total")}
      />
      <${FieldErrorText} names=${[at, `${at}/total`]} />
    </div>
  `;
}

export const TotalHint = () => html`<p class="hint">${t("screen.total.hint")}</p>`;

/**
 * The total is filled in only if it is not the one that Croupier would make.
 * @param {string} at
 * @param {Schemas["Roll"]} [made]
 * @returns {Entries}
 */
export function totalEntry(at, made) {
  if (!made) return {};
  const { roll, bonus = 0, total, level, source } = made;
  const parts = roll === undefined ? { level } : { roll, total: total === roll + bonus ? undefined : total };
  return { [at]: { text: textOf(parts), rolled: source === "server" } };
}

/**
 * @param {Draft} draft
 * @param {string} at
 * @param {RuledGame} game
 * @returns {Schemas["RollInput"]}
 */
export function readTotal(draft, at, game) {
  if (!draft.get(at)) throw new FieldError(at, t("screen.entry.emptied"));
  const typed = partsOf(draft, at);
  if (typed.level) return { level: /** @type {Schemas["Level"]} */ (typed.level) };

  const { count, sides } = totalsOf(game);
  const roll = signedNumberOf(typed.roll);
  if (!(roll >= count && roll <= count * sides)) {
    throw new FieldError(at, t("screen.total.bad_roll", { least: count, most: count * sides }));
  }
  if (!typed.total.trim()) return { roll };
  const total = signedNumberOf(typed.total);
  if (!(Math.abs(total) <= MAX_TOTAL)) {
    throw new FieldError(`${at}/total`, t("screen.total.bad_total", { most: MAX_TOTAL }));
  }
  return { roll, total };
}
