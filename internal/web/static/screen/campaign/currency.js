// A campaign's game, language and money, in the form that starts it and in its settings.
import { useState } from "preact/hooks";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { RULESETS, rulesetOptions } from "../dice/rulesets.js";
import { Checkbox, IntegerField, SelectField, TextField } from "../forms/fields.js";
import { catalogueOf, language, LANGUAGES, loadLanguage, t } from "../language/i18n.js";
import { Money } from "../money/money.js";
import { html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Language } from "../language/i18n.js" */

const MAX_DENOMINATIONS = 8;

/**
 * The usual currencies, in a language's words.
 * @param {Language} words
 * @returns {Record<string, Schemas["Currency"]>}
 */
function standardCurrencies(words) {
  /** @param {[string, number][]} parts */
  const denominations = (...parts) => parts.map(([format, value]) => ({ format, value }));
  /** @type {(coin: string, value: number, written?: false) => Schemas["Denomination"]} */
  const piece = (coin, value, written) => ({ format: words.t(`screen.currency.${coin}`), value, written });
  const [gp, sp, cp] = [piece("gp", 100), piece("sp", 10), piece("cp", 1)];
  // Tables count in gold, so 2,550 copper is 25 gp 5 sp, even where there is platinum and electrum.
  const [pp, ep] = [piece("pp", 1000, false), piece("ep", 50, false)];
  const copper = { name: words.t("screen.currency.copper"), decimals: 0 };
  return {
    coins: { name: "coins", decimals: 0 },
    dollars: { name: words.t("screen.currency.dollars"), symbol: "$", decimals: 2 },
    pounds: {
      name: words.t("screen.currency.pence"),
      decimals: 0,
      denominations: denominations(["£{n}", 240], ["{n}s", 12], ["{n}d", 1]),
    },
    gold: { ...copper, denominations: [gp, sp, cp] },
    platinum: { ...copper, denominations: [pp, gp, sp, cp] },
    electrum: { ...copper, denominations: [pp, gp, ep, sp, cp] },
    credits: { name: words.t("screen.currency.credits"), name_one: words.t("screen.currency.credit"), decimals: 0 },
  };
}

/**
 * Turns the choice of money in a form's body into its `currency`.
 * @template {{ locale: string, money?: string, currency?: { denominations?: Partial<Schemas["Denomination"]>[] } }} Body
 * @param {Body} body
 * @returns {Promise<Omit<Body, "money">>}
 */
export async function withCurrency({ money = "", ...body }) {
  if (!body.currency) return { ...body, currency: standardCurrencies(await loadLanguage(body.locale))[money] };
  // A row that has been emptied is gone, even if its box is still ticked.
  const denominations = body.currency.denominations?.filter(({ format, value }) => format || value);
  return { ...body, currency: { ...body.currency, ...(denominations && { denominations }) } };
}

/**
 * @param {{ value?: string, hint?: string, onChoose?: (ruleset: string) => void }} props
 */
export function GameField(props) {
  return html`<${SelectField} name="/ruleset" label=${t("screen.campaign.game")} options=${rulesetOptions()} ...${props} />`;
}

/**
 * @param {{ currency?: Schemas["Currency"], ruleset?: string, onLanguage?: (tag: string) => void }} props
 * `currency` is that of a campaign that exists, whose decimals cannot change. A new campaign's money follows its
 * `ruleset`, until some is chosen.
 */
export function LanguageAndMoney({ currency, ruleset, onLanguage }) {
  // The region stays with its language, so that "de-AT" is not lost by saving.
  const [first] = useState(language.tag);
  const [tag, setTag] = useState(first);
  const [picked, setPicked] = useState(/** @type {string | undefined} */ (undefined));
  const chosen = picked ?? (ruleset ? RULESETS[ruleset].money : "");
  const { value: words = language } = useLive(() => loadLanguage(tag), [tag], never);
  const languages = LANGUAGES.map(({ tag, name }) => [tag === catalogueOf(first) ? first : tag, name]);
  const usual = standardCurrencies(words);
  const offered = Object.keys(usual).filter((key) => !currency || usual[key].decimals === currency.decimals);
  const options = [
    ...(currency ? [["", t("screen.currency.keep")]] : []),
    ...[...offered, "own"].map((key) => [key, t(`screen.currencies.${key}`)]),
  ];
  const shown = chosen ? usual[chosen] : currency;
  const sampleIn = (/** @type {Schemas["Currency"]} */ money) => new Money(money, words).format(1254);
  const sample = shown && t("screen.currency.sample", { amount: sampleIn(shown) });
  const warning =
    currency &&
    chosen &&
    (shown
      ? t("screen.currency.will_read", { before: sampleIn(currency), after: sampleIn(shown) })
      : t("screen.currency.not_converted"));

  /** @param {Event & { target: HTMLSelectElement }} event */
  function choose({ target }) {
    if (target.name === "/money") return;
    setTag(target.value);
    onLanguage?.(target.value);
  }
  return html`
    <div class="row" onChange=${choose}>
      <${SelectField} name="/locale" label=${t("screen.campaign.language")} options=${languages} value=${first} />
      <${SelectField}
        name="/money"
        label=${t("screen.currency.money")}
        options=${options}
        hint=${sample}
        value=${chosen}
        onChoose=${setPicked}
      />
    </div>
    ${chosen === "own" && html`<${CustomCurrency} currency=${currency} words=${words} />`}
    ${warning && html`<p class="hint">${warning}</p>`}`;
}

/** @param {{ currency?: Schemas["Currency"], words: Language }} props */
function CustomCurrency({ currency, words }) {
  const known = currency?.denominations ?? [];
  const [rows, setRows] = useState(known.length);
  const [decimals, setDecimals] = useState(currency?.decimals ?? 0);
  const places = [0, 1, 2, 3].map((n) => [n, (12).toLocaleString(words.tag, { minimumFractionDigits: n })]);
  /** @param {Event & { target: HTMLSelectElement }} event */
  const choose = ({ target }) => target.name === "/currency/decimals" && setDecimals(Number(target.value));
  return html`
    <div class="row">
      <${TextField} name="/currency/name" label=${t("screen.currency.name")} value=${currency?.name} required />
      <${TextField} name="/currency/name_one" label=${t("screen.currency.name_one")} value=${currency?.name_one} />
    </div>
    <div class="row" onChange=${choose}>
      <${TextField}
        name="/currency/symbol"
        label=${t("screen.currency.symbol")}
        value=${currency?.symbol}
        layout="narrow"
      />
      <${TextField}
        name="/currency/format"
        label=${t("screen.currency.format")}
        value=${currency?.format}
        hint=${t("screen.currency.format_hint")}
      />
      ${
        !currency &&
        html`
          <${SelectField}
            name="/currency/decimals"
            label=${t("screen.currency.decimals")}
            type="int"
            options=${places}
          />
        `
      }
    </div>
    ${
      decimals === 0 &&
      html`
        ${rows > 0 && html`<p class="hint">${t("screen.currency.denominations_hint")}</p>`}
        ${Array.from(
          { length: rows },
          (_, i) => html`
            <div key=${i} class="row" role="group" aria-label=${i + 1}>
              <${TextField}
                name="/currency/denominations/#${i}/format"
                label=${t("screen.currency.denomination")}
                value=${known[i]?.format}
              />
              <${IntegerField}
                name="/currency/denominations/#${i}/value"
                label=${t("screen.currency.worth")}
                value=${known[i]?.value}
              />
              <${Checkbox}
                name="/currency/denominations/#${i}/written"
                label=${t("screen.currency.unwritten")}
                value="false"
                reads="bool"
                on=${known[i]?.written === false}
              />
            </div>
          `,
        )}
        ${
          rows < MAX_DENOMINATIONS &&
          html`
            <button type="button" class="small" onClick=${() => setRows(rows + 1)}>${t("screen.currency.add")}</button>
          `
        }
      `
    }
  `;
}
