// One character: its purse, its ledger, and for the game master, its sheet and link.
import { useState } from "preact/hooks";
import { Mistyped } from "../lib/body.js";
import { touches } from "../lib/concerns.js";
import { Amount, Choice, Text, Tick } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { titleOf } from "../lib/games.js";
import { isolate, t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { Net, useTable } from "../lib/table.js";
import { Card, Facts, Heading, html, Pending } from "../lib/ui.js";
import { capital, momentOf, playedBy } from "../lib/words.js";
import { Credit } from "../parts/credit.js";
import { LedgerFile } from "../parts/downloads.js";
import { LinkMaker } from "../parts/link-maker.js";
import { AllSkills, describeSkills, withRemovals } from "../parts/skills.js";
import { Transfer } from "../parts/transfer.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ id: string }} props */
export function Character({ id }) {
  const { api, gm, owns, money } = useTable();
  const { value: character, error } = useLive(
    () => api.get("/v1/characters/{id}", { id }),
    [],
    (event) => touches(event, [id]),
  );
  if (!character) return html`<${Pending} error=${error} />`;
  const { name, kind, balance, skills, archived, on_credit, credit_limit } = character;
  const facts = {
    [t("screen.purse")]: balance !== undefined && money.format(balance),
    [t("screen.sheet.credit_limit")]: Boolean(on_credit) && credit_limit !== undefined && money.format(credit_limit),
    [t("screen.skills")]: describeSkills(skills) || undefined,
  };
  /** @param {object} body */
  const token = (body) => ({ role: "player", label: name, character_ids: [id], ...body });
  return html`
    <${Heading} title=${name} kicker=${html`<a href="#/">${t("screen.characters")}</a> / ${t(`screen.seat_kind.${kind}`)} ${archived && html`<span class="badge">${t("screen.character.retired")}</span>`}`}>
      ${gm && html`<a class="button small" href="#/characters/new">${t("screen.home.add")}</a>`}
    <//>
    <${Facts} of=${facts} />
    <div class="columns">
      <div class="stack">
        ${gm && html`<${Adjust} id=${id} />`}
        ${(gm || owns({ character_id: id })) && html`<${Transfer} from=${character} />`}
        ${balance !== undefined && html`<${Ledger} id=${id} name=${name} />`}
      </div>
      ${
        gm &&
        html`<div class="stack">
        ${
          kind === "pc" &&
          html`<${Card} title=${t("screen.character.link")}>
          <${LinkMaker} token=${token}><${Tick} name="/enters_rolls" label=${t("screen.links.may_type")} /><//>
        <//>`
        }
        <${Sheet} character=${character} />
      </div>`
      }
    </div>`;
}

/**
 * There is one button, so that Enter does what the form shows.
 * @param {{ id: string }} props
 */
function Adjust({ id }) {
  const { api } = useTable();
  const [way, setWay] = useState("give");
  /** @param {{ amount: number, reason?: string, way: string }} form */
  async function adjust({ amount, reason, way }) {
    if (amount < 0 && way === "give") throw new Mistyped("/amount", t("screen.character.unsigned"));
    await api.post("/v1/characters/{id}/adjustments", {
      id,
      body: { amount: way === "take" ? -Math.abs(amount) : amount, reason },
    });
  }
  return html`<${Card} title=${t("screen.character.outside")}><${Form} send=${adjust} watch=${(/** @type {{ way: string }} */ form) => setWay(form.way)} once>
    <div class="row" role="radiogroup" aria-label=${t("screen.character.outside")}>
      ${["give", "take"].map((value) => html`<${Tick} type="radio" name="/way" value=${value} on=${value === way} label=${t(`screen.character.${value}`)} />`)}
    </div>
    <div class="row"><${Amount} name="/amount" label=${t("screen.character.amount")} required /><${Text} name="/reason" label=${t("screen.character.reason")} /></div>
    <button class="primary">${t(way === "give" ? "screen.character.give_it" : "screen.character.take_it")}</button>
  <//><//>`;
}

/** The kind of game that an id's prefix stands for. @type {Record<string, string>} */
const KINDS = { ses: "sessions", pot: "pots", trn: "tournaments" };

/** @param {{ id: string, name: string }} props */
function Ledger({ id, name }) {
  const { api, money } = useTable();
  const [most, setMost] = useState(20);
  /** @type {(event: Schemas["Event"]) => unknown} */
  const concerns = (event) =>
    touches(event, [id]) ||
    (/updated|undone/.test(event.type) && event.game_id && lines?.some((line) => line.game_id === event.game_id));
  const { value: lines, error } = useLive(
    () => api.list("/v1/ledger", { character_id: id, order: "newest" }, most + 1),
    [most],
    concerns,
  );
  if (!lines) return html`<${Pending} error=${error} />`;
  return html`<${Card} title=${t("screen.character.ledger")}>
    ${lines.length === 0 && html`<p class="hint">${t("screen.character.no_lines")}</p>`}
    <ol class="rows ledger">${lines
      .slice(0, most)
      .map(({ seq, to, amount, balance, reason, game_id = "", game_name, at }) => {
        const kinds = KINDS[game_id.split("_")[0]];
        const text = html`${capital(reason)}<small>${kinds && `${isolate(titleOf({ name: game_name }, kinds))} · `}${momentOf(at)}</small>`;
        return html`<li key=${seq}>
        ${kinds ? html`<a class="name" href="#/${kinds}/${game_id}">${text}</a>` : html`<span class="name">${text}</span>`}
        <p class="sums">
          <${Net} of=${to.id === id ? amount : -amount} />
          ${balance !== undefined && html`<small>${t("screen.character.leaves", { amount: money.format(balance) })}</small>`}
        </p>
      </li>`;
      })}</ol>
    ${lines.length > most && html`<button class="small" onClick=${() => setMost(most * 4)}>${t("screen.character.earlier")}</button>`}
    ${lines.length > 0 && html`<${LedgerFile} name=${name} character_id=${id} />`}
  <//>`;
}

/** @param {{ character: Schemas["Character"] }} props */
function Sheet({ character: { id, name, kind, on_credit, credit_limit, archived, skills } }) {
  const { api } = useTable();
  /** @param {Schemas["CharacterPatch"]} body */
  const save = (body) =>
    api.patch("/v1/characters/{id}", {
      id,
      body: withRemovals(body.on_credit ? { credit_limit: null, ...body } : body, skills),
    });
  return html`<${Card} title=${t("screen.sheet.title")}><${Form} send=${save} once>
    <div class="row"><${Text} name="/name" label=${t("screen.name")} value=${name} required /><${Choice} name="/kind" label=${t("screen.sheet.played_by")} options=${playedBy()} value=${kind} /></div>
    <${AllSkills} skills=${skills} />
    <${Credit} key=${on_credit} on=${on_credit} limit=${credit_limit} />
    <${Tick} name="/archived" label=${t("screen.sheet.retired")} on=${archived} />
    <p class="hint">${t("screen.sheet.emptying")} ${t("screen.sheet.keeps")}</p>
    <button>${t("screen.save")}</button>
  <//><//>`;
}
