// Reads a form as a request body. A field's name is its JSON Pointer, with
// "#key" for an array's index: "/seats/#7/luck". A step that users name is percent-encoded. Empty fields are left out. A
// hidden field only fills a gap in an object that is there anyway. data-type says how text is read.
import { t } from "../language/i18n.js";
import { AmbiguousInput } from "../money/money.js";
import { readShare } from "../money/shares.js";

/** @import { Money } from "../money/money.js" */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLButtonElement} Control */

/** Text that cannot be read as its field's type. */
export class FieldError extends Error {
  /**
   * @param {string} field
   * @param {string} message
   * @param {string[]} [readings] What the text may have meant.
   */
  constructor(field, message, readings) {
    super(message);
    this.field = field;
    this.readings = readings;
  }
}

/** @typedef {(text: string, money: Money | undefined) => unknown} FieldReader Throws if the text cannot be read. */

/** By the field's data-type. @type {Record<string, FieldReader>} */
const FIELD_TYPES = {
  text: (text) => text,
  bool: (text) => text === "true",
  ticked: (text) => text === "true",
  signed: Number,
  money: (text, money) => money?.parse(text),
  stake(text, money) {
    const amount = money?.parse(text) ?? 0;
    if (amount < 1) throw new Error(t("screen.money.smallest", { amount: money?.format(1) }));
    return amount;
  },
  share: readShare,
  int(typed) {
    const text = typed.normalize("NFKC");
    if (!/^\d{1,15}$/.test(text)) throw new Error(t("screen.field.whole"));
    return Number(text);
  },
  percent: (text) => FIELD_TYPES.int(text.replace(/\s*[%％]$/, ""), undefined),
};

/**
 * Adds a way to read a field's text, for the fields that have its name as their data-type.
 * @param {string} name
 * @param {FieldReader} read
 */
export function defineFieldType(name, read) {
  FIELD_TYPES[name] = read;
}

/**
 * Reads every field that can be read, and lists those that cannot.
 * @param {HTMLFormElement} form
 * @param {Money} [money]
 * @param {HTMLElement | null} [submitter] The button pressed, whose value counts too.
 */
export function readDraft(form, money, submitter) {
  /** @type {any} */
  const body = {};
  /** The keys of each array's rows, in order. @type {Map<unknown, string[]>} */
  const rows = new Map();
  /** Each field's name, by its pointer into the body. @type {Map<string, string>} */
  const names = new Map();
  /** @type {FieldError[]} */
  const errors = [];

  const controls = /** @type {Control[]} */ ([...form.elements]).filter((control) => control.name?.startsWith("/"));
  const hidden = controls.filter((control) => control.type === "hidden");
  for (const control of [...controls.filter((c) => !hidden.includes(c)), ...hidden]) {
    const text = textOf(control, submitter);
    if (!text && "required" in control && control.required)
      errors.push(new FieldError(control.name, t("screen.field.required")));
    const steps = control.name.split("/").slice(1);
    let parent = body;
    let pointer = "";
    for (const [i, step] of steps.entries()) {
      const keys = rows.get(parent) ?? [];
      if (step.startsWith("#") && !keys.includes(step) && text && !hidden.includes(control))
        rows.set(parent, [...keys, step]);
      const key = step.startsWith("#") ? (rows.get(parent) ?? []).indexOf(step) : decodeURIComponent(step);
      if (key === -1) break;
      pointer += `/${key}`;
      if (i === steps.length - 1) {
        const value = text && !Object.hasOwn(parent, key) ? parse(control, text, money) : undefined;
        if (value instanceof FieldError) errors.push(value);
        else if (value !== undefined) parent[key] = value;
        if (control.type !== "hidden" && control.type !== "submit") names.set(pointer, control.name);
      } else {
        if (text && !hidden.includes(control)) parent[key] ??= steps[i + 1].startsWith("#") ? [] : {};
        parent = parent[key] ?? {};
      }
    }
  }
  return { body, names, errors };
}

/**
 * Reads a form that is to be sent, and throws its first error.
 * @type {typeof readDraft}
 */
export function readForm(form, money, submitter) {
  const read = readDraft(form, money, submitter);
  if (read.errors.length) throw read.errors[0];
  return read;
}

/**
 * @param {Control} control
 * @param {HTMLElement | null} [submitter]
 */
function textOf(control, submitter) {
  if (control.type === "fieldset") return "";
  if (control.type === "submit") return control === submitter ? control.value : "";
  if (control.type !== "checkbox" && control.type !== "radio") return control.value.trim();
  const { checked } = /** @type {HTMLInputElement} */ (control);
  return control.dataset.type === "ticked" ? String(checked) : checked ? control.value : "";
}

/**
 * @param {Control} control
 * @param {string} text
 * @param {Money} [money]
 */
function parse(control, text, money) {
  try {
    return FIELD_TYPES[control.dataset.type ?? "text"](text, money);
  } catch (error) {
    return new FieldError(
      control.name,
      /** @type {Error} */ (error).message,
      error instanceof AmbiguousInput ? error.readings : undefined,
    );
  }
}

/**
 * Finds the field that a problem points to, or the nearest one in the same row.
 * A named group of fields answers only for what is wrong with it as a whole.
 * @param {Map<string, string>} names
 * @param {string} pointer
 */
export function fieldAt(names, pointer) {
  if (names.has(pointer)) return names.get(pointer);
  for (; pointer; pointer = pointer.slice(0, pointer.lastIndexOf("/"))) {
    for (const [at, name] of names) if (`${at}/`.startsWith(`${pointer}/`)) return name;
  }
  return undefined;
}
