// A seat's check in a pot: its skill, and a player's prompts to roll and to aim.
import { useTable } from "../../campaign/context.js";
import { withExpectedRound } from "../../data/preconditions.js";
import { approachName, canUse, diceOf, RollTarget } from "../../dice/rolls.js";
import { Prompt } from "../../forms/guards.js";
import { useId } from "../../forms/id.js";
import { t } from "../../language/i18n.js";
import { RollPrompt } from "../../rounds/roll-prompt.js";
import { MainAction } from "../../table/dock.js";
import { html } from "../../ui/components.js";
import { aimKey, Aims, FAVOURABLE, readSpends } from "./aim.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft } from "../../rounds/draft.js" */

/** @typedef {{ pot: Schemas["Pot"], seat: Schemas["PotSeat"], draft: Draft }} Turn */

/**
 * The skill that a seat's player must roll, if the dice are known.
 * @param {Omit<Turn, "draft">} turn
 */
const requiredSkillOf = ({ pot, seat }) => pot.waiting_for.find((wait) => wait.seat === seat.seat)?.skill;

/**
 * The skills that a seat can use, with the one that it rolls by default first, and the one that is chosen.
 * @param {Turn} turn
 */
export function skillsOf({ pot, seat, draft }) {
  const made = pot.open_round?.seats.find((hand) => hand.seat === seat.seat)?.skill;
  const skills = pot.allowed_skills.filter((skill) => canUse(pot, seat.skills, skill) || skill === made);
  const first = requiredSkillOf({ pot, seat }) ?? seat.skill;
  skills.sort((a, b) => Number(b === first) - Number(a === first));
  return { skills, skill: skills.find((skill) => skill === draft.get(`${seat.seat}/skill`)) ?? made ?? skills[0] };
}

/**
 * What a seat must roll if it gambles in one way, and its chance.
 * @param {Omit<Turn, "draft"> & { approach: string, brief?: boolean }} props
 */
export function CheckTarget({ pot, seat, approach, brief }) {
  const wait = pot.waiting_for.find((each) => each.seat === seat.seat && each.need === "check");
  const label = brief ? approachName(pot, approach) : "";
  return html`<${RollTarget} skill="gambling" ...${{ seat, approach, wait, label, brief }} />`;
}

/** @param {Turn & { realDice: boolean }} props */
export function CheckPrompt({ pot, seat, draft, realDice }) {
  const { api } = useTable();
  const id = useId();
  const [at, choice] = [`${seat.seat}/dice`, `${seat.seat}/skill`];
  const required = requiredSkillOf({ pot, seat });
  const { skills, skill } = required ? { skills: [required], skill: required } : skillsOf({ pot, seat, draft });

  // Side bets were priced on the seat's usual skill. The others keep their places, so that a bet moves nothing.
  const isBarred = (/** @type {string} */ name) => Boolean(pot.bets_open) && name !== skills[0];

  /** @param {object} roll */
  function send(roll) {
    const request = withExpectedRound(pot, { seats: [{ seat: seat.seat, check: { skill, ...roll } }] });
    return draft.send([at, choice], () => api.post("/v1/pots/{id}/moves", request));
  }
  const label = t("screen.table.roll_skill", { skill: approachName(pot, skill), name: seat.name });
  return html`
    <${RollPrompt} game=${pot} ...${{ draft, at, realDice, label, send }}>
      <fieldset class="skills">
        <legend class="unseen">${t("screen.check.plays_with", { name: seat.name })}</legend>
        ${skills.map(
          (name) => html`
            <label key=${name}>
              <input
                type="radio"
                name=${id}
                checked=${name === skill}
                disabled=${isBarred(name)}
                onChange=${() => draft.set(choice, name)}
              />
              ${approachName(pot, name)}${" "}
              <small><${CheckTarget} pot=${pot} seat=${seat} approach=${name} /></small>
              ${isBarred(name) && html`<small class="barred">${t("screen.check.bets_open")}</small>`}
            </label>
          `,
        )}
      </fieldset>
      ${skill === "skulduggery" && !diceOf(pot).symbols && html`<p class="hint">${t("screen.check.cheating_hint")}</p>`}
    <//>
  `;
}

/** @param {Turn} props */
export function AimPrompt({ pot, seat, draft }) {
  const { api } = useTable();
  const hand = pot.open_round?.seats.find((each) => each.seat === seat.seat);
  if (!hand?.result) return null;
  const keys = FAVOURABLE.map((symbol) => aimKey(hand, symbol));
  const request = withExpectedRound(pot, { seats: [{ seat: seat.seat, spends: readSpends(draft, hand, FAVOURABLE) }] });
  return html`
    <${Prompt} send=${() => draft.send(keys, () => api.post("/v1/pots/{id}/moves", request))} next="aim">
      <${Aims} pot=${pot} draft=${draft} hand=${hand} symbols=${FAVOURABLE} />
      <${MainAction} action="aim">${t("screen.aim.for", { name: seat.name })}<//>
    <//>
  `;
}
