// The rolls of a session's round, and what it calls a round: Luck and Gambling for an hour, or downtime's checks.
import { shownRoll } from "../../dice/rolls.js";
import { tUnder } from "../../dice/rulesets.js";
import { skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { RollSlot, RuledGame } from "../../dice/rolls.js" */

/** @typedef {RollSlot & { at: string }} SessionRoll `at` is its key in the draft. */

/**
 * @param {RuledGame} session
 * @returns {SessionRoll[]}
 */
export function rollsIn({ ruleset = "", checks }) {
  if (checks) return checks.skills.map((skill, index) => ({ skill, at: `checks/${index}`, label: skillName(skill) }));
  return ["luck", "gambling"].map((skill) => ({
    skill,
    at: skill,
    label: tUnder(ruleset, `screen.session.roll.${skill}`),
  }));
}

/**
 * A round's rolls, in the order of rollsIn. Gambling may be missing.
 * @param {Schemas["SessionRound"]} round
 */
export const rollsMade = ({ checks, luck, gambling }) => checks ?? [luck, gambling];

/**
 * Puts the inputs for a round's rolls, which are in the order of rollsIn, in a request's shape.
 * @param {RuledGame} session
 * @param {(Schemas["RollInput"] | undefined)[]} inputs
 */
export function asRequest({ checks }, inputs) {
  if (!checks) return { luck: inputs[0], gambling: inputs[1] };
  return inputs.some(Boolean) ? { checks: inputs.map((input) => input ?? {}) } : {};
}

/**
 * The rolls that a finished round shows, as a proof lists them.
 * @param {Schemas["SessionRound"]} round
 * @param {RuledGame} session
 */
export function shownRolls({ checks, luck, gambling }, session) {
  if (!checks) return [...shownRoll(1, "luck", luck), ...shownRoll(1, "gambling", gambling)];
  const targetDie = String(session.checks?.target).match(/d\d+/)?.[0];
  return checks.flatMap((check, i) => {
    const numbers = check.target_faces?.map((face) => `${targetDie} ${face}`);
    const target = numbers ? [{ seat: 1, purpose: `target ${i + 1}`, source: "server", numbers }] : [];
    return [...target, ...shownRoll(1, `check ${i + 1}`, check)];
  });
}

/**
 * The game master says how long a round of downtime is, so it is not called an hour.
 * @param {RuledGame} session
 */
export const roundUnit = ({ checks }) => (checks ? "round" : "hour");

/** The keys of the messages that name the unit. */
const MESSAGES = {
  title: { hour: "screen.session.hour", round: "screen.game.round" },
  yours: { hour: "screen.session.your_hour", round: "screen.game.your_round" },
  count: { hour: "screen.session.hours", round: "screen.pot.rounds" },
  most: { hour: "screen.session.max_hours", round: "screen.pot.max_rounds" },
  play: { hour: "screen.table.play_hour", round: "screen.table.play" },
  playSeveral: { hour: "screen.table.play_hours", round: "screen.downtime.play_rounds" },
  modify: { hour: "screen.session.modifiers", round: "screen.downtime.modifiers" },
  modifiesOne: { hour: "screen.session.one_hour", round: "screen.downtime.one_round" },
  played: { hour: "screen.home.hours", round: "screen.home.rounds" },
  eachVisit: { hour: "screen.den.hours_a_visit", round: "screen.downtime.rounds_a_visit" },
  mostInVisit: { hour: "screen.den.max_hours", round: "screen.downtime.max_in_visit" },
};

/**
 * A message in the session's own unit.
 * @param {RuledGame} session
 * @param {keyof typeof MESSAGES} name
 * @param {number} [n] The round's number, or how many there are.
 */
export const inUnit = (session, name, n) => t(MESSAGES[name][roundUnit(session)], { hour: n, round: n, count: n });
