// What every kind's form for setting up a game shares. A preset opens in the same form, to be started or changed.
import { useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { useTable } from "../campaign/context.js";
import { useAllCharacters } from "../characters/read.js";
import { DEN_KIND, isDen, withDensSeat } from "../den/den.js";
import { withBestSkills } from "../dice/best-skill.js";
import { DiceContext } from "../dice/rolls.js";
import { startingRuleset } from "../dice/settings.js";
import { defineFieldType } from "../forms/body.js";
import { Form } from "../forms/form.js";
import { useKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { useFormNotes } from "../notes/form-notes.js";
import { patchLatest } from "../notes/saving.js";
import { Heading, html, Loading } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */

/** @typedef {{ preset?: Schemas["Preset"] }} SetupProps */

defineFieldType("json", (text) => JSON.parse(text));

/**
 * What a kind's form is given.
 * @template Settings
 * @template [Typed=Settings]
 * @typedef {object} Setup
 * @property {Schemas["Preset"]} [preset]
 * @property {Schemas["Character"][]} characters The retired too, since a preset may have them.
 * @property {Partial<Settings> & { ruleset: Schemas["Ruleset"] }} kept What the form begins with.
 * @property {Partial<Typed> & { ruleset: Schemas["Ruleset"] }} [draft] What it holds now, once it has been read.
 * @property {(draft: any) => void} setDraft
 */

/**
 * Loads what a form needs, and gives it the dice that are chosen in it.
 * @param {object} props
 * @param {Schemas["Preset"]} [props.preset]
 * @param {Function} props.View The kind's form. It is given the `setup`, and any other props.
 * @param {typeof usualDefaults} [props.defaultsFor] Gives the settings to begin with, where a preset has none.
 * @param {(setup: Setup<any>) => object} [props.termsOf] Gives whatever else decides which rolls the game asks for.
 */
export function SetupPage({ preset, View, defaultsFor = usualDefaults, termsOf, ...rest }) {
  const { name, collection } = useKind();
  const { campaign } = useTable();
  const { value: characters, error } = useAllCharacters();
  const [draft, setDraft] = useState(/** @type {Setup<object>["draft"]} */ (undefined));
  if (!characters) return html`<${Loading} error=${error} />`;

  const kept = { ...defaultsFor(campaign, characters, preset), ...settingsIn(preset, name) };
  const setup = { preset, characters, kept, draft, setDraft };
  const kicker = html`<a href="#/">${t("screen.games")}</a>`;
  const den = name === DEN_KIND && html`<a class="button small" href="#/dens/new">${t("screen.den.instead")}</a>`;
  // A preset's page has a heading of its own.
  return html`
    ${!preset && html`<${Heading} title=${t(`screen.new.${collection}`)} kicker=${kicker}>${den}<//>`}
    <${DiceContext.Provider} value=${{ ruleset: (draft ?? kept).ruleset, ...termsOf?.(setup) }}>
      <${View} setup=${setup} ...${rest} />
    <//>
  `;
}

/**
 * @param {Schemas["Campaign"]} campaign
 * @param {Schemas["Character"][]} characters
 * @param {Schemas["Preset"]} [preset]
 */
function usualDefaults(campaign, characters, preset) {
  return { ruleset: preset ? campaign.ruleset : startingRuleset(campaign, characters) };
}

/** @type {(preset: Record<string, any> | undefined, kindName: string) => object | undefined} */
const settingsIn = (preset, kindName) => preset?.[kindName];

/**
 * Keeps what a preset has and the form has no field for, such as the id that another program gave a seat.
 * @param {{ at?: string, of?: object, shown: readonly string[] }} props `shown` names the members that have fields.
 */
export function Unshown({ at = "", of = {}, shown }) {
  const rest = Object.entries(of).filter(([name]) => !shown.includes(name));
  /** @type {(name: string, value: unknown) => Children} */
  const field = (name, value) =>
    html`<input type="hidden" name=${name} value=${JSON.stringify(value)} data-type="json" />`;
  // A hidden field only fills a gap in an object that is there, so the whole is given too, in case it is not.
  const whole = at && rest.length > 0 && field(at, Object.fromEntries(rest));
  return [...rest.map(([name, value]) => field(`${at}/${encodeURIComponent(name)}`, value)), whole];
}

/**
 * @param {object} props
 * @param {Setup<any>} props.setup
 * @param {(form: any) => any} props.toSettings Gives the body that would create the game.
 * @param {string} props.defaultName What the game, or a new preset, is called if the form does not say.
 * @param {string} props.label The button that starts the game. Enter presses it.
 * @param {string} [props.hint]
 * @param {string} [props.layout]
 * @param {Children} props.children
 */
export function SetupForm({ setup, toSettings, defaultName, label, hint, layout = "card sheet", children }) {
  const { preset, characters, setDraft } = setup;
  const kind = useKind();
  const { api } = useTable();
  const [saved, setSaved] = useState(false);
  const notes = useFormNotes(settingsIn(preset, kind.name));

  /** @param {Schemas["NewSession"]} settings */
  async function save(settings) {
    if (preset) {
      await patchLatest(api, "/v1/presets/{id}", preset.id, (latest) => ({
        [kind.name]: { ...withDensSeat(settings, latest), ...notes.toSave(settings, latest[kind.name]) },
      }));
      setSaved(true);
    } else {
      await api.post("/v1/presets", { body: { name: settings.name ?? defaultName, [kind.name]: settings } });
      location.replace("#/");
    }
  }

  /** @param {{ keep?: boolean }} form */
  async function send({ keep, ...form }) {
    const settings = toSettings(form);
    if (!keep) {
      const body = { name: defaultName, ...(await withBestSkills(api, settings, characters)) };
      const game = await api.post(`/v1/${kind.collection}`, { body });
      return location.replace(`#/${kind.collection}/${game.id}`);
    }
    await save(settings).catch((error) => {
      // The form's fields are named for the game, which a preset holds one level down.
      for (const fault of error instanceof Problem ? error.errors : [])
        fault.pointer &&= fault.pointer.replace(new RegExp(`^/${kind.name}\\b`), "");
      throw error;
    });
  }

  /** @param {object} form */
  function onChange(form) {
    setSaved(false);
    notes.watch(form);
    setDraft(form);
  }
  const unsavedNote = preset && isDen(preset) ? "screen.den.preset_hint" : "screen.preset_form.hint";
  const note = preset ? t(saved ? "screen.preset_form.saved" : unsavedNote) : hint;
  return html`
    <${Form} send=${send} watch=${onChange} layout=${layout}>
      ${children}
      ${notes.notices}
      <div class="row">
        <button class="primary">${label}</button>
        <button class="quiet" name="/keep" value="true" data-type="bool">
          ${t(preset ? "screen.preset_form.save" : "screen.presets.keep")}
        </button>
        ${note && html`<p class="hint" role="status">${note}</p>`}
      </div>
    <//>
  `;
}

/**
 * Fields that are folded away, unless `open`. They are made only once they are shown, since a preset may have a
 * thousand seats. So any that hold a preset's values must be `open`, or those would be lost.
 * @param {{ title: string, open?: unknown, children: Children }} props
 */
export function Options({ title, open, children }) {
  const [startsOpen] = useState(Boolean(open));
  const [made, setMade] = useState(startsOpen);
  return html`
    <details open=${startsOpen} onToggle=${() => setMade(true)}>
      <summary>${title}</summary>
      <div class="stack">${made && children}</div>
    </details>
  `;
}

/**
 * The rules that most games leave as they are. A preset shows them.
 * @param {SetupProps & { children: Children }} props
 */
export const MoreOptions = ({ preset, children }) => html`
  <details open=${Boolean(preset)}>
    <summary>${t("screen.more")}</summary>
    <div class="stack">${children}</div>
  </details>
`;
