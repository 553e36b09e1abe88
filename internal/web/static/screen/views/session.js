// A session: one gambler against the house.
import { useState } from "preact/hooks";
import { Mistyped } from "../lib/body.js";
import { Amount, Whole } from "../lib/fields.js";
import { Action } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { asShown, inRound } from "../lib/shown.js";
import { Net, useTable } from "../lib/table.js";
import { Card, Fold, html, Pending } from "../lib/ui.js";
import { clock, skillName } from "../lib/words.js";
import { Rolled } from "../parts/dice.js";
import { readRoll, rollEntry, RollField } from "../parts/dice-fields.js";
import { Modified, modifierEntries, ModifierFields, modifierKeys, readModifier } from "../parts/dice-modifiers.js";
import { useDraft } from "../parts/draft.js";
import { GameFrame, useGame } from "../parts/game.js";
import { Change, Refresh, SeatForm } from "../parts/manage.js";
import { useCharacters } from "../parts/purse.js";
import { Button, Overtaken, Prompt, Resting } from "../parts/round-card.js";
import { SessionOdds } from "../parts/session-odds.js";
import { useStake } from "../parts/session-stake.js";
import { PERCENTILE_SKILLS, PercentileSeat } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

/** @param {{ id: string }} props */
export function Session({ id }) {
  const { gm, owns, money } = useTable();
  const { game: session, error, rounds, story } = useGame("sessions", id);
  const [last] = rounds;
  const [character] = useCharacters(session && [session.seat]);
  if (!session) return html`<${Pending} error=${error} />`;

  const { seat, max_stake, max_rounds, status } = session;
  const facts = {
    [t("screen.session.gambler")]: seat.name,
    [t("screen.purse")]: character && money.format(character.balance ?? 0),
    [t("screen.session.so_far")]: html`<${Net} of=${seat.net} />`,
    [t("screen.game.played")]: max_rounds
      ? t("screen.n_of", { n: clock(session.minutes), most: clock(max_rounds * 60) })
      : clock(session.minutes),
    [t("screen.session.max_stake")]: max_stake && money.format(max_stake),
  };
  const manage =
    gm &&
    status === "open" &&
    html`<${Card} title=${t("screen.manage.title")}>
    <${Refresh} kinds="sessions" game=${session} seats=${[seat]} />
    <${Change} kinds="sessions" game=${session} title=${t("screen.session.change")} unset=${{ max_stake: null }}>
      <${Amount} name="/max_stake" label=${t("screen.session.max_stake")} value=${max_stake} positive />
    <//>
    <${Fold} title=${t("screen.session.change_seat")}>
      <${SeatForm} kinds="sessions" game=${session} seat=${seat} unset=${{ roll_modifiers: {} }}><${PercentileSeat} seat=${seat} /><//>
    <//>
  <//>`;
  const round = html`
    ${status === "open" && character?.archived && html`<p class="notice">${t("screen.session.retired", { name: seat.name })}</p>`}
    ${gm || owns(seat) ? html`<${Play} session=${session} rounds=${rounds} purse=${character?.balance} />` : status === "open" && html`<${Chances} seat=${seat} />`}`;
  return html`<${GameFrame} kinds="sessions" game=${session} round=${round} facts=${facts} side=${html`${story}${manage}`}>
    ${
      last &&
      html`<${Card} key=${last.number} title=${t("screen.session.hour", { hour: last.number })}>
      <p class="outcome"><${Net} of=${last.net} /> <small>${t("screen.session.on_stake", { amount: money.format(last.stake) })}</small></p>
      <p class="chips"><${Rolled} skill="luck" roll=${last.luck} /><${Rolled} skill="gambling" roll=${last.gambling} /></p>
    <//>`
    }
    ${status === "open" && html`<${SessionOdds} session=${session} />`}
  <//>`;
}

/**
 * Those of the next hour's rolls that are modified.
 * @param {{ seat: Schemas["Seat"], chosen?: Schemas["RollModifiers"] }} props `chosen` is for this hour alone.
 */
function Chances({ seat, chosen }) {
  return html`<p class="chips chances">${PERCENTILE_SKILLS.map(
    (skill) => html`
    <${Modified} seat=${seat} skill=${skill} modifier=${{ ...seat.roll_modifiers?.[skill], ...chosen?.[skill] }} />`,
  )}</p>`;
}

/** @param {{ session: Schemas["Session"], rounds: Schemas["SessionRound"][], purse?: number }} props */
function Play({ session, rounds, purse }) {
  const { api, me, gm, money } = useTable();
  const stake = useStake(session, rounds);
  const [typedHours, setTypedHours] = useState("");
  const { seat } = session;
  /** @param {Schemas["SessionRound"]} round */
  const entriesOf = (round) =>
    Object.assign(
      {},
      ...PERCENTILE_SKILLS.flatMap((skill) => [
        rollEntry(skill, round[skill]),
        modifierEntries(skill, round[skill], seat.roll_modifiers?.[skill]),
      ]),
    );
  const draft = useDraft(session, () => ({}), rounds, entriesOf);
  if (stake.outdated) draft.forgetPast();
  const skills = me.enters_rolls ? PERCENTILE_SKILLS : [];
  const chosen = gm ? { luck: readModifier(draft, "luck"), gambling: readModifier(draft, "gambling") } : {};
  const hour = session.rounds_played + 1;

  /** @param {Schemas["SessionPlay"]} body */
  async function play({ stake: staked, hours }) {
    const rolls = Object.fromEntries(
      skills.map((skill) => [
        skill,
        chosen[skill] ? { ...readRoll(draft, skill), ...chosen[skill] } : readRoll(draft, skill),
      ]),
    );
    const modified = chosen.luck ?? chosen.gambling;
    if (modified && (hours ?? 1) !== 1) throw new Mistyped("/hours", t("screen.session.one_hour"));
    const body = { stake: staked, hours: modified ? undefined : hours, ...rolls };
    await draft.send([...skills, ...skills.flatMap(modifierKeys)], async () => {
      const answer = await api.post("/v1/sessions/{id}/rounds", inRound(session, body));
      stake.played(answer);
      setTypedHours("");
      return answer;
    });
  }
  const cashOut = html`<${Action} look="small" ask=${!gm && t("screen.session.cash_out_ask")}
    send=${() => api.post("/v1/sessions/{id}/close", asShown(session))}>${t("screen.session.cash_out")}<//>`;
  return html`${
    session.status === "open" &&
    html`
    <${Card} title=${t(gm ? "screen.session.hour" : "screen.session.your_hour", { hour })} tone="round turn" aside=${cashOut}>
      <${Resting} moment=${hour}><${Prompt} send=${play} next="play">
        ${stake.missed && html`<p class="notice">${t("screen.session.missed", { summary: stake.missed })}</p>`}
        <div class="row">
          <${Amount} name="/stake" label=${t("screen.session.stake")} text=${stake.text} onType=${stake.set} positive required />
          <${Whole} name="/hours" label=${t("screen.session.hours")} text=${typedHours} onType=${setTypedHours} placeholder="1" />
        </div>
        <${Chances} seat=${seat} chosen=${chosen} />
        ${
          skills.length > 0 &&
          html`<fieldset class="stack"><legend>${t("screen.tournament.real")}</legend>
          <div class="row">${skills.map((skill) => html`<${RollField} draft=${draft} at=${skill} label=${skillName(skill)} />`)}</div>
          <p class="hint">${t("screen.session.real_hint")}</p>
        </fieldset>`
        }
        <div class="row">
          <${Button} action="play" look="primary">${t("screen.session.play")}<//>
          ${purse !== undefined && html`<p class="in-hand">${t("screen.purse")} <b>${money.format(purse)}</b></p>`}
        </div>
        ${
          gm &&
          html`<${Fold} title=${t("screen.session.modifiers")}>
          ${PERCENTILE_SKILLS.map((skill) => html`<${ModifierFields} draft=${draft} at=${skill} seat=${seat} skill=${skill} />`)}
        <//>`
        }
      <//><//>
    <//>`
  }
    <${Overtaken} game=${session} draft=${draft} />`;
}
