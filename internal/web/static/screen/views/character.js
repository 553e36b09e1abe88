// One character: its purse, its ledger, and for the game master, its sheet and link.
import { useState } from "preact/hooks";
import { Amount, Choice, Text, Tick } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { gamesOf } from "../lib/games.js";
import { useLive } from "../lib/live.js";
import { Net, useTable } from "../lib/table.js";
import { Card, Facts, Heading, html, Pending } from "../lib/ui.js";
import { capital, KINDS } from "../lib/words.js";
import { LinkMaker } from "../parts/link-maker.js";
import { AllSkills, describeSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ id: string }} props */
export function Character({ id }) {
  const { api, gm, money } = useTable();
  const { value: character, error } = useLive(() => api.get("/v1/characters/{id}", { id }), []);
  if (!character) return html`<${Pending} error=${error} />`;
  const { name, kind, balance, skills, archived } = character;
  /** @param {object} body */
  const token = (body) => ({ role: "player", label: name, character_ids: [id], ...body });
  return html`
    <${Heading} title=${name} kicker=${html`<a href="#/">Characters</a> / ${kind.toUpperCase()} ${archived && html`<span class="badge">retired</span>`}`} />
    <${Facts} of=${{ Purse: balance !== undefined && money.format(balance), Skills: describeSkills(skills) || undefined }} />
    <div class="columns">
      <div class="stack">${gm && html`<${Adjust} id=${id} />`}${balance !== undefined && html`<${Ledger} id=${id} />`}</div>
      ${gm && html`<div class="stack">
        ${kind === "pc" && html`<${Card} title="The player's link">
          <${LinkMaker} token=${token}><${Tick} name="/enters_rolls" label="May type in real dice" /><//>
        <//>`}
        <${Sheet} character=${character} />
      </div>`}
    </div>`;
}

/** @param {{ id: string }} props */
function Adjust({ id }) {
  const { api } = useTable();
  /** @param {{ amount: number, reason?: string, take?: string }} form */
  const adjust = ({ amount, reason, take }) => api.post("/v1/characters/{id}/adjustments", { id, body: { amount: take ? -Math.abs(amount) : amount, reason } });
  return html`<${Card} title="Money from outside the games"><${Form} send=${adjust} once>
    <div class="row"><${Amount} name="/amount" label="Amount" required /><${Text} name="/reason" label="Reason" /></div>
    <div class="row"><button class="primary">Give</button><button name="/take" value="true">Take</button></div>
  <//><//>`;
}

/** @param {{ id: string }} props */
function Ledger({ id }) {
  const { api } = useTable();
  const [most, setMost] = useState(20);
  const { value: lines, error } = useLive(() => api.list("/v1/ledger", { character_id: id, order: "newest" }, most + 1), [most]);
  const { value: games = [] } = useLive(() => gamesOf(api, [{ character_id: id }]), []);
  if (!lines) return html`<${Pending} error=${error} />`;
  return html`<${Card} title="Ledger">
    ${lines.length === 0 && html`<p class="hint">No money has moved.</p>`}
    <ol class="rows">${lines.slice(0, most).map(({ seq, to, amount, reason, game_id, at }) => {
      const game = games.find((g) => g.id === game_id);
      const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
      const text = html`${capital(reason)}<small>${game && `${game.title} · `}${when}</small>`;
      return html`<li key=${seq}>
        ${game ? html`<a class="name" href=${game.href}>${text}</a>` : html`<span class="name">${text}</span>`}
        <${Net} of=${to.id === id ? amount : -amount} />
      </li>`;
    })}</ol>
    ${lines.length > most && html`<button class="small" onClick=${() => setMost(most * 4)}>Earlier lines</button>`}
  <//>`;
}

/** @param {{ character: Schemas["Character"] }} props */
function Sheet({ character: { id, name, kind, on_credit, archived, skills } }) {
  const { api } = useTable();
  /** @param {Schemas["CharacterPatch"]} body */
  const save = (body) => api.patch("/v1/characters/{id}", { id, body });
  return html`<${Card} title="Sheet"><${Form} send=${save} once>
    <div class="row"><${Text} name="/name" label="Name" value=${name} required /><${Choice} name="/kind" label="Played by" options=${KINDS} value=${kind} /></div>
    <${AllSkills} skills=${skills} />
    <${Tick} name="/on_credit" label="May gamble on credit" on=${on_credit} />
    <${Tick} name="/archived" label="Retired from play" on=${archived} />
    <p class="hint">A game under way keeps the skills that it began with.</p>
    <button>Save</button>
  <//><//>`;
}
