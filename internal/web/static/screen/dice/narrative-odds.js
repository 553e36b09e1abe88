// The pool that a seat rolls on narrative dice, and its chances.
import { useTable } from "../campaign/context.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { formatPercent } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { Pool } from "./symbols.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */
/** @import { Skill } from "./narrative-skills.js" */

/** @typedef {Partial<Pick<Schemas["Pot"], "difficulty" | "npc_count" | "cheat_upgrades">>} Rules */
/** @typedef {Pick<Schemas["PotSeat"], "skills" | "modifiers">} Gambler */

/**
 * The odds of a check depend on its query alone, and every round shows the same ones again.
 * @type {Map<string, Schemas["CheckOdds"]>}
 */
const knownOdds = new Map();

/**
 * @param {Rules} rules
 * @param {Gambler} gambler
 * @param {Skill} skill
 */
function queryOf({ difficulty, npc_count, cheat_upgrades = 0 }, { skills, modifiers }, skill) {
  const difficulty_upgrades = (modifiers?.difficulty_upgrades ?? 0) + (skill === "skulduggery" ? cheat_upgrades : 0);
  return { characteristic: 1, ranks: 0, ...skills?.[skill], ...modifiers, difficulty, npc_count, difficulty_upgrades };
}

/**
 * @param {Croupier} api
 * @param {Parameters<typeof queryOf>} check
 */
export async function readCheckOdds(api, ...check) {
  const query = queryOf(...check);
  const key = JSON.stringify(query);
  const odds = knownOdds.get(key) ?? (await api.get("/v1/odds/check", query));
  knownOdds.set(key, odds);
  return odds;
}

/** @param {{ game: Rules, seat: Gambler, skill: Skill }} props */
export function PoolAndChances({ game, seat, skill }) {
  const { api } = useTable();
  const key = JSON.stringify(queryOf(game, seat, skill));
  const { value: odds } = useLive(() => readCheckOdds(api, game, seat, skill), [key], never);
  if (!odds) return "\u00a0";
  const chances = { pass: formatPercent(odds.pass), caught: formatPercent(odds.despair) };
  const risky = skill === "skulduggery" && odds.despair > 0;
  return html`<${Pool} dice=${odds.dice} /> ${t(risky ? "screen.check.passes_caught" : "screen.check.passes", chances)}`;
}
