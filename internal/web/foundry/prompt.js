// Tells a player that it is their turn, and hands in what they choose.
import { extraDiceKey } from "../static/tabletop/turns.js";
import { button, element, Panel } from "./elements.js";
import { readRoll } from "./rolls.js";
import { t } from "./settings.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Turn } from "../static/tabletop/turns.js" */
/** @import { Table } from "./settings.js" */
/**
 * A turn, with the messages posted since it began, the roll that the latest of them has, and the skill chosen.
 * @typedef {{ turn: Turn, messages: Set<string | null>, rolled?: Awaited<ReturnType<typeof readRoll>>,
 *   skill?: Schemas["PotSkill"] }} Pending
 */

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
    this.#pending = new Map(turns.map((turn) => [turn.key, { messages: new Set(), ...before.get(turn.key), turn }]));
    const fresh = turns.some(({ key }) => !before.has(key));
    // Drawing only on a change keeps a button from being replaced under the pointer.
    if (!turns.length) await this.close();
    else if (fresh || before.size !== turns.length) await this.render({ force: fresh });
  }

  /**
   * Offers to hand in the roll in one of the player's own messages. A card can change, as when Luck is spent.
   * @param {ChatMessage} message
   * @param {boolean} isNew
   */
  async hear(message, isNew) {
    if (!this.table.me.enters_rolls || message.author?.id !== game.user.id) return;
    for (const pending of this.#pending.values()) {
      // A message does not surely say which extra dice were rolled, so the server makes such a roll.
      if (pending.turn.wait.bonus_dice) continue;
      if (isNew) pending.messages.add(message.id);
      const actor = game.actors.find((actor) => actor.uuid === pending.turn.seat.external_id);
      const rolled =
        actor && pending.messages.has(message.id) ? await readRoll(message, actor, pending.turn.wait.need) : undefined;
      if (!rolled) continue;
      Object.assign(this.#pending.get(pending.turn.key) ?? {}, { rolled });
      await this.render({ force: true });
    }
  }

  /** @override */
  draw() {
    return [...this.#pending.values()].map((pending) => {
      const {
        turn: {
          kind,
          game: { id, name },
          seat,
          wait,
        },
        rolled,
      } = pending;
      const [{ need }, dice] = [wait, extraDiceKey(wait)];
      const own = rolled && t("turn.hand_in", { roll: rolled.result ? symbols(rolled.result) : String(rolled.roll) });
      return element(
        "section",
        {},
        element("h4", {}, name ?? t("title")),
        element("p", {}, t(`turn.${need}`, { name: seat.name })),
        Boolean(dice) && element("p", {}, t(dice ?? "")),
        need === "check" && this.#skillPicker(pending),
        need !== "spends" &&
          !rolled &&
          this.table.me.enters_rolls &&
          element("p", { className: "hint" }, t(dice ? "turn.not_from_sheet" : "turn.own_dice")),
        element(
          "div",
          { className: "croupier-row" },
          own && button(own, () => this.#move(pending, rolled)),
          button(t(need === "spends" ? "turn.accept" : "turn.server"), () => this.#move(pending)),
          button(t("open"), () => this.openTable(`${kind}/${id}`)),
        ),
      );
    });
  }

  /** @param {Pending} pending */
  #skillPicker({ turn: { key, game, seat, wait }, skill }) {
    const skills = "allowed_skills" in game ? game.allowed_skills.filter((name) => seat.skills?.[name]) : [];
    const picker = element(
      "select",
      { ariaLabel: t("turn.skill") },
      ...skills.map((value) => element("option", { value }, t(`skill.${value}`))),
    );
    picker.value = skill ?? wait.skill ?? seat.skill ?? skills[0];
    picker.onchange = () => Object.assign(this.#pending.get(key) ?? {}, { skill: picker.value });
    return picker;
  }

  /**
   * @param {Pending} pending
   * @param {Pending["rolled"]} [rolled] Without it, the server rolls.
   */
  async #move({ turn }, rolled) {
    const { api } = this.table;
    const { id } = turn.game;
    const { seat } = turn.seat;
    const { need } = turn.wait;
    const expected_round = turn.game.rounds_played + 1;
    if (turn.kind === "tournaments") {
      const seats = [{ seat, [need]: { roll: rolled?.roll } }];
      this.onMoved(await api.post("/v1/tournaments/{id}/moves", { id, body: { expected_round, seats } }));
    } else {
      const check = { skill: this.#pending.get(turn.key)?.skill, result: rolled?.result };
      const seats = [need === "spends" ? { seat, spends: [] } : { seat, check }];
      this.onMoved(await api.post("/v1/pots/{id}/moves", { id, body: { expected_round, seats } }));
    }
  }
}

/** @param {Schemas["ResultInput"]} result */
const symbols = (result) =>
  Object.entries(result)
    .filter(([, count]) => count)
    .map(([symbol, count]) => `${count} × ${t(`symbol.${symbol}`)}`)
    .join(", ") || "0";
