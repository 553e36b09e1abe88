// A session: one gambler against the house.
import { Amount, D100, Whole } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { useLive } from "../lib/live.js";
import { Net, useTable } from "../lib/table.js";
import { Card, Fold, html, Pending } from "../lib/ui.js";
import { clock } from "../lib/words.js";
import { Rolled } from "../parts/dice.js";
import { asShown, GameFrame, inRound } from "../parts/game.js";
import { Change } from "../parts/manage.js";
import { useCharacters } from "../parts/purse.js";
import { SessionOdds } from "../parts/session-odds.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ id: string }} props */
export function Session({ id }) {
  const { api, gm, owns, money } = useTable();
  const load = () => Promise.all([api.get("/v1/sessions/{id}", { id }), api.list("/v1/sessions/{id}/rounds", { id, order: "newest" }, 1)]);
  const { value: [session, [last]] = [undefined, []], error } = useLive(load, []);
  const [character] = useCharacters(session && [session.seat]);
  if (!session) return html`<${Pending} error=${error} />`;

  const { seat, max_stake, max_rounds, status } = session;
  const facts = {
    Gambler: seat.name,
    Purse: character && money.format(character.balance ?? 0),
    "So far": html`<${Net} of=${seat.net} />`,
    Played: clock(session.minutes) + (max_rounds ? ` of ${max_rounds}` : ""),
    "Highest stake": max_stake && money.format(max_stake),
  };
  const side = gm && status === "open" && html`<${Card} title="Manage">
    <${Change} kinds="sessions" game=${session} title="Name and highest stake" unset=${{ max_stake: null }}>
      <${Amount} name="/max_stake" label="Highest stake" value=${max_stake} positive />
    <//>
  <//>`;
  return html`<${GameFrame} kinds="sessions" game=${session} facts=${facts} side=${side}>
    ${status === "open" && (gm || owns(seat)) && html`<${Play} session=${session} stake=${last?.stake} />`}
    ${last && html`<${Card} title="Hour ${last.number}">
      <p class="outcome"><${Net} of=${last.net} /> <small>on a stake of ${money.format(last.stake)}</small></p>
      <p class="chips"><${Rolled} skill="Luck" roll=${last.luck} /><${Rolled} skill="Gambling" roll=${last.gambling} /></p>
    <//>`}
    ${status === "open" && html`<${SessionOdds} skills=${seat.skills} ruleset=${session.ruleset} />`}
  <//>`;
}

/** @param {{ session: Schemas["Session"], stake?: number }} props */
function Play({ session, stake }) {
  const { api, me, gm } = useTable();
  /** @param {Schemas["SessionPlay"]} body */
  const play = (body) => api.post("/v1/sessions/{id}/rounds", inRound(session, body));
  return html`<${Card} title="Hour ${session.rounds_played + 1}${gm ? "" : ": your turn"}" tone="turn"
    aside=${html`<${Action} look="small" send=${() => api.post("/v1/sessions/{id}/close", asShown(session))}>Cash out<//>`}>
    <${Form} send=${play}>
      <div class="row inline"><${Amount} name="/stake" label="Stake" value=${stake} positive required /><button class="primary">Play</button></div>
      <${Fold} title=${me.enters_rolls ? "Real dice, or several hours" : "Several hours"}>
        <div key=${session.version} class="row">
          ${me.enters_rolls && html`<${D100} name="/luck" label="Luck" /><${D100} name="/gambling" label="Gambling" />`}
          <${Whole} name="/hours" label="Hours" placeholder="1" />
        </div>
      <//>
    <//>
  <//>`;
}
