// A session: one gambler against the house.
import { Amount, D100, Whole } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { Net, useTable } from "../lib/table.js";
import { Card, Fold, html, Pending } from "../lib/ui.js";
import { clock, skillName } from "../lib/words.js";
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
    [t("screen.session.gambler")]: seat.name,
    [t("screen.purse")]: character && money.format(character.balance ?? 0),
    [t("screen.session.so_far")]: html`<${Net} of=${seat.net} />`,
    [t("screen.game.played")]: max_rounds ? t("screen.n_of", { n: clock(session.minutes), most: clock(max_rounds * 60) }) : clock(session.minutes),
    [t("screen.session.max_stake")]: max_stake && money.format(max_stake),
  };
  const side = gm && status === "open" && html`<${Card} title=${t("screen.manage.title")}>
    <${Change} kinds="sessions" game=${session} title=${t("screen.session.change")} unset=${{ max_stake: null }}>
      <${Amount} name="/max_stake" label=${t("screen.session.max_stake")} value=${max_stake} positive />
    <//>
  <//>`;
  return html`<${GameFrame} kinds="sessions" game=${session} facts=${facts} side=${side}>
    ${status === "open" && (gm || owns(seat)) && html`<${Play} session=${session} stake=${last?.stake} />`}
    ${last && html`<${Card} title=${t("screen.session.hour", { hour: last.number })}>
      <p class="outcome"><${Net} of=${last.net} /> <small>${t("screen.session.on_stake", { amount: money.format(last.stake) })}</small></p>
      <p class="chips"><${Rolled} skill="luck" roll=${last.luck} /><${Rolled} skill="gambling" roll=${last.gambling} /></p>
    <//>`}
    ${status === "open" && html`<${SessionOdds} skills=${seat.skills} ruleset=${session.ruleset} />`}
  <//>`;
}

/** @param {{ session: Schemas["Session"], stake?: number }} props */
function Play({ session, stake }) {
  const { api, me, gm } = useTable();
  /** @param {Schemas["SessionPlay"]} body */
  const play = (body) => api.post("/v1/sessions/{id}/rounds", inRound(session, body));
  return html`<${Card} title=${t(gm ? "screen.session.hour" : "screen.session.your_hour", { hour: session.rounds_played + 1 })} tone="turn"
    aside=${html`<${Action} look="small" send=${() => api.post("/v1/sessions/{id}/close", asShown(session))}>${t("screen.session.cash_out")}<//>`}>
    <${Form} send=${play}>
      <div class="row inline"><${Amount} name="/stake" label=${t("screen.session.stake")} value=${stake} positive required /><button class="primary">${t("screen.session.play")}</button></div>
      <${Fold} title=${me.enters_rolls ? t("screen.session.real_or_hours") : t("screen.session.several")}>
        <div key=${session.version} class="row">
          ${me.enters_rolls && html`<${D100} name="/luck" label=${skillName("luck")} /><${D100} name="/gambling" label=${skillName("gambling")} />`}
          <${Whole} name="/hours" label=${t("screen.session.hours")} placeholder="1" />
        </div>
      <//>
    <//>
  <//>`;
}
