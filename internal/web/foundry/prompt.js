// Tells a player that it is their turn, and hands in what they choose.
import { diceOf, extraDiceKey, turnKey } from "../static/tabletop/turns.js";
import { button, element, Panel } from "./elements.js";
import { describe, listCounts } from "./roll-words.js";
import { actorFor, asInput, awaitingCards, canBeRead, dialogFor, readRoll } from "./rolls.js";
import { t } from "./settings.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Turn } from "../static/tabletop/turns.js" */
/** @import { Rolled, Wanted } from "./rolls.js" */
/** @import { Table } from "./settings.js" */
/**
 * @typedef {object} Pending
 * @property {Turn} turn
 * @property {Set<string | null>} messages The ids of those that may have its roll.
 * @property {Rolled | "blind"} [rolled] The latest roll in them.
 * @property {string | null} [message] The id of the one that has that roll.
 * @property {Schemas["PotSkill"]} [skill] What the player has chosen in place of the seat's.
 */

/** The key under which this tab keeps each turn's message and skill, so that a reload loses no roll. */
const STORAGE_KEY = "croupier.turns";

/**
 * With numbered dice, a cheat has a bonus die. The game's own count is for the way that the seat usually plays.
 * @param {Pending} pending
 */
function bonusDiceOf({ turn: { game, seat, wait }, skill }) {
  const dice = diceOf(game.ruleset);
  const usual = wait.bonus_dice ?? 0;
  if (!skill || dice === "narrative") return usual;
  const change = Number(skill === "skulduggery") - Number((wait.skill ?? seat.skill) === "skulduggery");
  const most = dice === "d100" ? 2 : 1;
  return Math.max(-most, Math.min(usual + change, most));
}

export class Prompt extends Panel {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "croupier-turn",
    classes: ["croupier"],
    window: { title: "CROUPIER.turn.title" },
    position: { width: 380, top: 90 },
  };

  /** @type {Map<string, Pending>} */
  #pending = new Map();

  /**
   * @param {Table} table
   * @param {(view: string) => unknown} openTable
   * @param {(game: Turn["game"]) => void} onMoved Called with the server's answer to a move.
   */
  constructor(table, openTable, onMoved) {
    super();
    this.table = table;
    this.openTable = openTable;
    this.onMoved = onMoved;
  }

  /**
   * Shows these turns. Once closed, it stays so until there is a new one.
   * @param {Turn[]} turns
   */
  async show(turns) {
    const before = this.#pending;
    this.#pending = new Map();
    for (const turn of turns)
      this.#pending.set(turn.key, Object.assign(before.get(turn.key) ?? restore(turn), { turn }));
    this.#save();
    const fresh = turns.some(({ key }) => !before.has(key));
    // Drawing only on a change keeps a button from being replaced under the pointer.
    if (!turns.length) await this.close();
    else if (fresh || before.size !== turns.length) await this.render({ force: fresh });

    for (const [key, pending] of this.#pending) {
      const restored = !before.has(key) && game.messages.get(pending.message ?? "");
      if (restored) await this.offerRoll(restored, false);
    }
  }

  #save() {
    const saved = [...this.#pending].map(([key, { message, skill }]) => [key, { message, skill }]);
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(Object.fromEntries(saved)));
  }

  /**
   * Offers to hand in the roll in a message. A card can change, as when Luck is spent.
   * @param {ChatMessage} message
   * @param {boolean} isNew
   */
  async offerRoll(message, isNew) {
    for (const pending of this.#pending.values()) {
      if (isNew) pending.messages.add(message.id);
      const wanted = this.#wanted(pending);
      const rolled = wanted && pending.messages.has(message.id) && (await readRoll(message, wanted));
      if (!rolled || !this.#pending.has(pending.turn.key)) continue;
      Object.assign(pending, { rolled, message: message.id });
      this.#save();
      await this.render({ force: true });
    }
  }

  /**
   * The roll that the player may make for a turn, if they may make their own.
   * @param {Pending} pending
   * @returns {Wanted | undefined}
   */
  #wanted(pending) {
    const { game, seat, wait } = pending.turn;
    if (!this.table.me.enters_rolls || wait.need === "spends") return undefined;
    const actor = actorFor(seat);
    const skill = wait.need === "luck" ? "luck" : "gambling";
    return actor && { actor, dice: diceOf(game.ruleset), skill, bonusDice: bonusDiceOf(pending) };
  }

  /** @override */
  draw() {
    return [...this.#pending.values()].map((pending) => {
      const { turn } = pending;
      const { kind, game, seat, wait } = turn;
      const wanted = this.#wanted(pending);
      const rolled = pending.rolled === "blind" ? undefined : pending.rolled;
      const dialog = wanted && dialogFor(wanted);
      const extraDice = extraDiceKey(game.ruleset, bonusDiceOf(pending));
      return element(
        "section",
        {},
        game.name && element("h4", {}, game.name),
        element("p", {}, t(turnKey(turn), { name: seat.name })),
        extraDice && element("p", {}, t(extraDice)),
        wait.need === "check" && this.#skillPicker(pending),
        wanted && !rolled && element("p", { className: "hint" }, hint(pending, wanted)),
        element(
          "div",
          { className: "croupier-row" },
          rolled && button(t("turn.hand_in", { roll: describe(rolled) }), () => this.#move(pending, rolled)),
          dialog && !rolled && button(t("turn.from_sheet"), dialog),
          button(t(wait.need === "spends" ? "turn.accept" : "turn.server"), () => this.#move(pending)),
          button(t("open"), () => this.openTable(`${kind}/${game.id}`)),
        ),
      );
    });
  }

  /** @param {Pending} pending */
  #skillPicker(pending) {
    const { game, seat, wait } = pending.turn;
    const isNarrative = diceOf(game.ruleset) === "narrative";
    const allowed = "allowed_skills" in game ? game.allowed_skills : [];
    const skills = allowed.filter((name) => !isNarrative || seat.skills?.[name]);
    const picker = element(
      "select",
      { ariaLabel: t("turn.skill") },
      ...skills.map((value) => element("option", { value }, t(`${isNarrative ? "skill" : "way"}.${value}`))),
    );
    picker.value = pending.skill ?? wait.skill ?? seat.skill ?? skills[0];
    picker.onchange = () => {
      pending.skill = /** @type {Schemas["PotSkill"]} */ (picker.value);
      // A roll that was made for a fair game lacks the cheat's die, and one made for cheating has one too many.
      if (!isNarrative) Object.assign(pending, { rolled: undefined, message: undefined });
      this.#save();
      this.render();
    };
    return picker;
  }

  /**
   * @param {Pending} pending
   * @param {Rolled} [rolled] Without it, the server rolls.
   */
  async #move({ turn, skill }, rolled) {
    const { api } = this.table;
    const { id } = turn.game;
    const { seat } = turn.seat;
    const { need, modifier } = turn.wait;
    const expected_round = turn.game.rounds_played + 1;
    const input = asInput(rolled, modifier);
    if (turn.kind === "tournaments") {
      const seats = [{ seat, [need]: input }];
      this.onMoved(await api.post("/v1/tournaments/{id}/moves", { id, body: { expected_round, seats } }));
    } else {
      const seats = [need === "spends" ? { seat, spends: [] } : { seat, check: { skill, ...input } }];
      this.onMoved(await api.post("/v1/pots/{id}/moves", { id, body: { expected_round, seats } }));
    }
  }
}

/**
 * Starts a turn, with whatever this tab had for it before a reload.
 * @param {Turn} turn
 * @returns {Pending}
 */
function restore(turn) {
  const { message, skill } = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}")[turn.key] ?? {};
  const messages = awaitingCards();
  if (message) messages.add(message);
  return { turn, messages, message, skill };
}

/**
 * Says how the player can roll for themselves.
 * @param {Pending} pending
 * @param {Wanted} wanted
 */
function hint({ rolled, turn }, wanted) {
  if (rolled === "blind") return t("turn.blind");
  if (!canBeRead(wanted)) return t("turn.not_from_sheet");
  // The sheet supplies the skill's own dice.
  const added = listCounts({ ...turn.wait.dice, ability: 0, proficiency: 0 }, "die");
  return `${t("turn.own_dice")} ${added && t("turn.add_dice", { dice: added })}`;
}
