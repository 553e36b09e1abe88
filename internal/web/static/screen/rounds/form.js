// The game master's one form for a round. What is on it is what gets played, and the server rolls only what a button asks for.
import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { withExpectedRound, withExpectedVersion } from "../data/preconditions.js";
import { tUnder } from "../dice/rulesets.js";
import { Form } from "../forms/form.js";
import { Cooldown, GuardedButton } from "../forms/guards.js";
import { useTableKind } from "../games/kind.js";
import { formatList } from "../language/format.js";
import { t } from "../language/i18n.js";
import { ClearButton, MainAction, SideAction } from "../table/dock.js";
import { html } from "../ui/components.js";
import { useClosing } from "../ui/panel.js";
import { namesOf, WaitingFor } from "./dock.js";
import { pauses, rollerOf } from "./pacing.js";

/** @import { TableGame } from "../games/kind.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { Draft } from "./draft.js" */

/**
 * One seat's part of the form.
 * @typedef {object} Row
 * @property {number} seat
 * @property {boolean} changed Whether it has something to hand in.
 * @property {boolean} unrolled Whether it owes dice, and none are typed.
 * @property {boolean} [chose] Whether the server is to roll it otherwise than usual.
 * @property {boolean} [folded] Whether its fields are left out of a long form.
 * @property {(roll: boolean) => { input: object, keys: string[] }} read
 *   What to send, with or without asking the server to roll, and the fields that it carries.
 */

/**
 * Returns the function that sends some rows, and with `roll`, has the server roll those that owe dice.
 * @param {TableGame} game
 * @param {Draft} draft
 * @returns {(route: "moves" | "rounds", rows: Row[], options?: { roll?: boolean, until?: string }) => Promise<TableGame>}
 */
function useSendRows(game, draft) {
  const { collection } = useTableKind();
  const { api } = useTable();
  return (route, rows, { roll = false, until } = {}) => {
    const read = rows.map((row) => row.read(roll && row.unrolled));
    // A request for a roll would replace one that a player has just made, so it is limited to the version on the screen.
    const pinned = roll && rows.length > 0;

    async function request() {
      let { version } = game;
      // A game that was set up for real dice without the pause would pay out as soon as its last dice were handed in.
      if (route === "moves" && rollerOf(game) === "real" && !game.wait_for_gm) {
        const paused = await api.patch(`/v1/${collection}/{id}`, withExpectedVersion(game, { wait_for_gm: true }));
        version = paused.version;
      }
      const body = { seats: read.map(({ input }) => input), until, expected_version: pinned ? version : undefined };
      return api.post(`/v1/${collection}/{id}/${route}`, withExpectedRound(game, body));
    }
    return draft.send(
      read.flatMap(({ keys }) => keys),
      request,
    );
  };
}

/**
 * The one thing that the game master would do next, and the words on its button.
 * @param {TableGame} game
 * @param {Row[]} rows
 */
function mainActionOf(game, rows) {
  const roller = rollerOf(game);
  const atOnce = !pauses(game);
  const round = game.rounds_played + 1;
  const dirty = rows.some((row) => row.changed);
  const begun = Boolean(game.open_round) || dirty;
  const unrolled = rows.filter((row) => row.unrolled);

  if (atOnce && !begun) return { action: "play", label: t("screen.table.play", { round }) };
  if (unrolled.length === 0) {
    return { action: atOnce ? "play" : "finish", label: t("screen.table.finish", { round }) };
  }
  if (atOnce) return { action: "play", label: t("screen.table.roll_and_finish", { round }) };
  if (roller === "real" && dirty) return { action: "hand_in", label: t("screen.entry.hand_in") };
  const next = roller === "real" && unrolled.find((row) => !row.folded);
  if (next) return { action: "type", label: t("screen.table.type", { name: game.seats[next.seat - 1].name }) };
  return { action: "rest", label: t(begun ? "screen.entry.roll_rest" : "screen.table.roll_all") };
}

/**
 * Counts the times that the round, or what the main button does, has changed with the game. What the game master
 * types changes the button too, but that is no surprise to them.
 * @param {TableGame} game
 * @param {string} action
 */
function useSurprises({ version, rounds_played }, action) {
  const meaning = `${rounds_played} ${action}`;
  const last = useRef({ version, meaning, count: 0 }).current;
  if (version !== last.version && meaning !== last.meaning) last.count++;
  return Object.assign(last, { version, meaning }).count;
}

/**
 * @param {object} props
 * @param {TableGame} props.game
 * @param {Draft} props.draft
 * @param {Row[]} props.rows
 * @param {Children} [props.onward] Buttons that play on, whose actions are "play" and a value of `until`.
 * @param {Children} props.children The rows' fields.
 */
export function RoundForm({ game, draft, rows, onward, children }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const sendRows = useSendRows(game, draft);
  const [ref, focusOwed] = useFocus(game);
  const main = mainActionOf(game, rows);
  const surprises = useSurprises(game, main.action);
  const roller = rollerOf(game);
  const changed = rows.filter((row) => row.changed);

  // A round that does not pause could end with a hand-in. There, typed dice go with the main action.
  const handIn = async () => (changed.length > 0 && pauses(game) ? sendRows("moves", changed) : game);

  /** Hands in first, since only then is it known who is tied, and still owes a roll. */
  async function finish() {
    const now = await handIn();
    const owed = now.waiting_for.filter(({ need }) => need !== "gm" && need !== "spends");
    // With the version, the server cannot be left to roll dice that another device has just taken back.
    const request = withExpectedRound(game, { expected_version: now.version });
    if (owed.length === 0) return api.post(`/v1/${collection}/{id}/rounds`, request);
    focusOwed(now);
    const names = formatList(namesOf(game, owed));
    const tied = roller === "real" && owed[0].need === "gambling";
    throw new Error(tUnder(game.ruleset, tied ? "screen.entry.tied" : "screen.table.owed", { names }));
  }

  const special = rows.filter((row) => row.changed || row.chose);
  const unfinished = rows.filter((row) => row.changed || row.unrolled);
  /** @type {Record<string, (detail?: string) => Promise<unknown>>} */
  const actions = {
    play: (until) => sendRows("rounds", special, { roll: true, until }),
    rest: () => sendRows("moves", unfinished, { roll: true }),
    hand_in: handIn,
    finish,
  };
  /** @param {{ action: string }} body */
  function send({ action }) {
    const [name, detail] = action.split(" ");
    return actions[name](detail);
  }

  const canRollRest = roller === "real" && main.action !== "rest" && rows.some((row) => row.unrolled);
  // Enter presses a form's first button, so that one only hands in.
  return html`
    <${Form} send=${send}>
      <button name="/action" value="hand_in" hidden></button>
      <${Cooldown} moment=${surprises}>
        <${WaitingFor} game=${game} />
        ${onward && html`<div class="row side-actions">${onward}</div>`}
        <div class="stack entries" ref=${ref}>${children}</div>
        ${
          (roller === "real" || changed.length > 0) &&
          html`
            <div class="row side-actions">
              <${SideAction} action="rest" when=${canRollRest}>${t("screen.entry.roll_rest")}<//>
              <${ClearButton} clear=${draft.clear} when=${changed.length > 0} />
            </div>
          `
        }
        <${MainAction} action=${main.action} instead=${main.action === "type" && focusOwedField}>${main.label}<//>
      <//>
    <//>
  `;
}

/**
 * Returns a ref, and a function that sends the keyboard to the first dice owed in it, once the screen has caught up with a game.
 * @param {TableGame} game
 */
function useFocus(game) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [wanted, setWanted] = useState(/** @type {TableGame | undefined} */ (undefined));
  useEffect(() => {
    if (!wanted || game.version < wanted.version) return;
    setWanted(undefined);
    // The game master may have been quicker, and be typing already.
    if (!ref.current?.contains(document.activeElement)) focusOwedField();
  }, [wanted, game.version]);
  return /** @type {const} */ ([ref, setWanted]);
}

function focusOwedField() {
  /** @type {HTMLElement | null} */ (document.querySelector(".entries .owed input"))?.focus();
}

/**
 * One seat's fields in the form.
 * @param {{ row: Row, name: string, note?: Children, children: Children }} props
 */
export function Entry({ row, name, note, children }) {
  return html`
    <div class="entry" role="group" aria-label=${name}>
      <p class="head">
        <bdi>${name}</bdi>
        ${row.changed ? html`<span class="badge unsent">${t("screen.entry.unsent")}</span>` : note}
      </p>
      ${children}
    </div>
  `;
}

/**
 * The button in a seat's panel with which the game master has the server roll for that seat alone.
 * @param {{ game: TableGame, draft: Draft, row?: Row }} props
 */
export function RollForSeat({ game, draft, row }) {
  const sendRows = useSendRows(game, draft);
  const closing = useClosing();
  // Where the server rolls for everyone, one seat's roll would play the whole round.
  if (!row?.unrolled || rollerOf(game) === "server") return null;
  return html`
    <${Form} send=${closing(() => sendRows("moves", [row], { roll: true }))}>
      <${GuardedButton} action="roll">${t("screen.check.roll", { name: game.seats[row.seat - 1].name })}<//>
    <//>
  `;
}
