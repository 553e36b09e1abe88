// Plays a round of a session with rolls from the sheet. A session has no turns, so it is the player who opens this.
import { refused } from "../static/tabletop/refusals.js";
import { diceOf, extraDiceKey } from "../static/tabletop/turns.js";
import { readCash } from "./cash.js";
import { button, element, Panel } from "./elements.js";
import { describe } from "./roll-words.js";
import { actorFor, asInput, awaitingCards, dialogFor, readRoll } from "./rolls.js";
import { notify, t } from "./settings.js";

/** @import { Schemas } from "../static/croupier.js" */
/** @import { Rolled, Wanted } from "./rolls.js" */
/** @import { Table } from "./settings.js" */
/**
 * One of a round's rolls.
 * @typedef {{ label: string, wanted: Wanted, modifier?: number, rolled?: Rolled, message?: string | null }} Row
 */

/**
 * The actor from whose sheet this player may roll in a session. In a den, the server rolls unless the den says otherwise.
 * @param {Table} table
 * @param {Schemas["Session"]} session
 */
export function rollerOf({ me }, { seat, visit, status }) {
  const isOwn = me.character_ids.includes(seat.character_id ?? "");
  const mayRoll = me.enters_rolls && (!visit || visit.enters_rolls);
  return isOwn && mayRoll && status === "open" ? actorFor(seat) : undefined;
}

class SessionPrompt extends Panel {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "croupier-session",
    classes: ["croupier"],
    window: { title: "CROUPIER.turn.from_sheet" },
    position: { width: 380, top: 90 },
  };

  /** @type {Row[]} */
  #rows = [];
  /** @type {{ table: Table, session: Schemas["Session"] } | undefined} */
  #playing;
  /** The ids of the messages that may have this round's rolls. @type {Set<string | null>} */
  #messages = new Set();
  #stake = element("input", { type: "text", autocomplete: "off" });

  /**
   * Starts a round afresh.
   * @param {Table} table
   * @param {string} id The session's.
   */
  async open(table, id) {
    const session = await table.api.get("/v1/sessions/{id}", { id });
    const actor = rollerOf(table, session);
    if (!actor) return notify(t("problem.stale"));
    const { rolls = [] } = await table.api.get("/v1/sessions/{id}/odds", { id });
    const dice = diceOf(session.ruleset);
    const labels = dice === "d100" ? ["session.luck", "session.gambling"] : ["session.first", "session.second"];
    this.#rows = (session.checks?.skills ?? ["luck", "gambling"]).map((skill, i) => ({
      label: session.checks ? skill : t(labels[i]),
      wanted: { actor, dice, skill, bonusDice: rolls[i]?.bonus_dice ?? 0 },
      modifier: rolls[i]?.modifier,
    }));
    this.#messages = awaitingCards();
    this.#playing = { table, session };
    await this.render({ force: true });
  }

  /**
   * Puts a message's roll in the first empty row that it fits. A card that changes keeps its row, and a reroll takes the last.
   * @param {ChatMessage} message
   * @param {boolean} isNew
   */
  async offerRoll(message, isNew) {
    if (isNew) this.#messages.add(message.id);
    if (!this.rendered || !this.#messages.has(message.id)) return;
    const own = this.#rows.filter((row) => row.message === message.id);
    const fitting = [];
    for (const row of own.length ? own : this.#rows) {
      const rolled = await readRoll(message, row.wanted);
      if (rolled === "blind") return notify(t("turn.blind"));
      if (rolled) fitting.push({ row, rolled });
    }
    const found = fitting.find(({ row }) => !row.rolled) ?? fitting.at(-1);
    if (!found) return;
    Object.assign(found.row, { rolled: found.rolled, message: message.id });
    await this.render();
  }

  /** @override */
  draw() {
    const { session } = this.#playing ?? {};
    const rows = this.#rows.map(({ label, wanted, rolled }) => {
      const dialog = dialogFor(wanted);
      const extraDice = session && extraDiceKey(session.ruleset, wanted.bonusDice);
      return element(
        "div",
        { className: "croupier-row croupier-roll" },
        element("span", {}, label),
        rolled ? element("b", {}, describe(rolled)) : extraDice && t(extraDice),
        dialog && !rolled && button(t("session.roll"), dialog),
      );
    });
    return [
      element("h4", {}, session?.name),
      element("label", {}, t("session.stake"), this.#stake),
      ...rows,
      element("p", { className: "hint" }, t("session.hint")),
      button(t("session.play"), () => this.#play()),
    ];
  }

  async #play() {
    if (!this.#playing) return;
    const { table, session } = this.#playing;
    const stake = readCash(this.#stake.value, table.campaign);
    if (!stake || stake < 0) return notify(t("session.unclear_stake", { example: exampleStake(table.campaign) }));
    const inputs = this.#rows.map(({ rolled, modifier }) => asInput(rolled, modifier));
    const rolls = session.checks ? { checks: inputs } : { luck: inputs[0], gambling: inputs[1] };
    const body = { stake, expected_round: session.rounds_played + 1, ...rolls };
    await table.api.post("/v1/sessions/{id}/rounds", { id: session.id, body }).catch(async (error) => {
      // A round has been played on the table screen meanwhile.
      if (refused(error, "stale")) await this.open(table, session.id);
      throw error;
    });
    await this.close();
  }
}

/** @param {Schemas["Campaign"]} campaign */
const exampleStake = ({ currency }) =>
  currency.denominations?.find(({ written = true }) => written)?.format.replace("{n}", "5") ?? "5";

/** @type {SessionPrompt | undefined} */
export let sessionPrompt;

/**
 * @param {Table} table
 * @param {string} id The session's.
 */
export const openSessionPrompt = (table, id) => (sessionPrompt ??= new SessionPrompt()).open(table, id);
