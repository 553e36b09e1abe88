// A seat's check in a pot: its skill, its chances, and a player's prompts to roll and to aim.
import { useTable } from "../../campaign/context.js";
import { never } from "../../data/event-filters.js";
import { useLive } from "../../data/live.js";
import { withExpectedRound } from "../../data/preconditions.js";
import { readSymbols, SymbolFields } from "../../dice/narrative-fields.js";
import { Faces, Pool, Symbols } from "../../dice/narrative.js";
import { GuardedButton, Prompt } from "../../forms/guards.js";
import { useId } from "../../forms/id.js";
import { formatPercent, skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { ClearButton } from "../../rounds/card.js";
import { html } from "../../ui/components.js";
import { aimKey, Aims, DefaultAimHint, FAVOURABLE, readSpends } from "./aim.js";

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
  const skills = pot.allowed_skills.filter((skill) => seat.skills?.[skill] || skill === made);
  const first = requiredSkillOf({ pot, seat }) ?? seat.skill;
  skills.sort((a, b) => Number(b === first) - Number(a === first));
  return { skills, skill: skills.find((skill) => skill === draft.get(`${seat.seat}/skill`)) ?? made ?? skills[0] };
}

/** @param {Turn} props */
export function CheckPrompt({ pot, seat, draft }) {
  const { api, me } = useTable();
  const id = useId();
  const [dice, choice] = [`${seat.seat}/dice`, `${seat.seat}/skill`];
  const required = requiredSkillOf({ pot, seat });
  const { skills, skill } = required ? { skills: [required], skill: required } : skillsOf({ pot, seat, draft });
  const typed = me.enters_rolls && draft.changed(dice);

  /** @param {{ action: string }} body */
  function send({ action }) {
    const check = { skill, result: action === "hand_in" ? readSymbols(draft, dice) : undefined };
    return draft.send([dice, choice], () =>
      api.post("/v1/pots/{id}/moves", withExpectedRound(pot, { seats: [{ seat: seat.seat, check }] })),
    );
  }
  return html`
    <${Prompt} send=${send} next=${typed ? "hand_in" : "roll"}>
      <fieldset class="stack">
        <legend>${t("screen.check.plays_with", { name: seat.name })}</legend>
        ${skills.map(
          (name) => html`
            <div key=${name} class="field tick">
              <label for=${id + name}>${skillName(name)}</label>
              <input
                id=${id + name}
                type="radio"
                name=${id}
                checked=${name === skill}
                aria-describedby="${id + name}-note"
                onChange=${() => draft.set(choice, name)}
              />
              <p id="${id + name}-note" class="hint"><${CheckChances} pot=${pot} seat=${seat} skill=${name} /></p>
            </div>
          `,
        )}
      </fieldset>
      <${GuardedButton} action="roll" look="primary" when=${!typed}>${t("screen.check.roll", { name: seat.name })}<//>
      ${
        me.enters_rolls &&
        html`
          <fieldset class="stack">
            <legend>${t("screen.check.real")}</legend>
            <p class="hint">${t("screen.check.counting")}</p>
            <${SymbolFields} draft=${draft} at=${dice} />
            <div class="row">
              <${GuardedButton} action="hand_in" when=${typed}>${t("screen.check.hand_in")}<//>
              <${ClearButton} draft=${draft} when=${typed} />
            </div>
          </fieldset>
        `
      }
    <//>
  `;
}

/** @param {Turn} props */
export function AimPrompt({ pot, seat, draft }) {
  const { api } = useTable();
  const hand = pot.open_round?.seats.find((each) => each.seat === seat.seat);
  if (!hand?.result) return null;
  const send = () =>
    draft.send(
      FAVOURABLE.map((symbol) => aimKey(hand, symbol)),
      () =>
        api.post(
          "/v1/pots/{id}/moves",
          withExpectedRound(pot, { seats: [{ seat: seat.seat, spends: readSpends(draft, hand, FAVOURABLE) }] }),
        ),
    );
  return html`<${Prompt} send=${send} next="aim">
    <div class="stack" role="group" aria-label=${seat.name}>
      <p class="chips"><strong>${seat.name}</strong><${Faces} faces=${hand.faces} /><${Symbols} result=${hand.result} /></p>
      <${Aims} pot=${pot} draft=${draft} hand=${hand} symbols=${FAVOURABLE} />
    </div>
    <${DefaultAimHint} pot=${pot} />
    <${GuardedButton} action="aim" look="primary">${t("screen.aim.for", { name: seat.name })}<//>
  <//>`;
}

/**
 * The odds of a check depend on its query alone, and every round's prompt shows the same ones again.
 * @type {Map<string, Schemas["CheckOdds"]>}
 */
const knownOdds = new Map();

/** @param {Omit<Turn, "draft"> & { skill: Schemas["PotSkill"] }} props */
export function CheckChances({ pot, seat, skill }) {
  const { api } = useTable();
  const cheating = skill === "skulduggery";
  const upgrades = (seat.modifiers?.difficulty_upgrades ?? 0) + (cheating ? pot.cheat_upgrades : 0);
  const check = {
    characteristic: 1,
    ranks: 0,
    ...seat.skills?.[skill],
    ...seat.modifiers,
    difficulty: pot.difficulty,
    npc_count: pot.npc_count,
  };
  const query = { ...check, difficulty_upgrades: upgrades };
  const key = JSON.stringify(query);
  async function load() {
    if (!knownOdds.has(key)) knownOdds.set(key, await api.get("/v1/odds/check", query));
    return knownOdds.get(key);
  }
  const { value: odds } = useLive(load, [key], never);
  if (!odds) return "\u00a0";
  const chances = { pass: formatPercent(odds.pass), caught: formatPercent(odds.despair) };
  return html`
    <${Pool} dice=${odds.dice} />
    ${" "}${t(cheating && odds.despair > 0 ? "screen.check.passes_caught" : "screen.check.passes", chances)}
  `;
}
