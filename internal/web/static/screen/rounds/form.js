// The game master's one form for a round. What is on it is what gets played, and the server rolls only what a button asks for.
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { withExpectedRound, withExpectedVersion } from "../data/preconditions.js";
import { Form } from "../forms/form.js";
import { Cooldown, GuardedButton } from "../forms/guards.js";
import { useTableKind } from "../games/kind.js";
import { formatList } from "../language/format.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { ClearButton, namesOf, WaitingFor } from "./card.js";
import { LatestEventContext } from "./story.js";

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
 * @property {(roll: boolean) => { input: object, keys: string[] }} read
 *   What to send, with or without asking the server to roll, and the fields that it carries.
 */

/** @param {TableGame} game */
const hasNPCs = (game) => game.seats.some(({ kind, status }) => kind === "npc" && status === "playing");

/**
 * Whether no player's move can make the server roll for an NPC or end the round. Dice can be typed only then.
 * @param {TableGame} game
 */
export const acceptsTypedDice = (game) => game.wait_for_gm && (game.npc_dice === "table" || !hasNPCs(game));

/**
 * @param {object} props
 * @param {TableGame} props.game
 * @param {Draft} props.draft
 * @param {Row[]} props.rows
 * @param {boolean} props.typed Whether any dice, as against aims, are waiting to be handed in.
 * @param {string} [props.news] The last round's summary, which the fields would push out of sight, as they would an undo's.
 * @param {Children} [props.onward] Buttons that play on, whose actions are values of `until`.
 * @param {Children} props.children The rows' fields.
 */
export function RoundForm({ game, draft, rows, typed, news, onward, children }) {
  const { collection } = useTableKind();
  const { api } = useTable();
  const latest = useContext(LatestEventContext);
  const [ref, focusOwed] = useFocus(game);
  const changed = rows.filter((row) => row.changed);
  const accepting = acceptsTypedDice(game);

  /** @type {(body: object) => Promise<any>} */
  const patchGame = (body) => api.patch(`/v1/${collection}/{id}`, { id: game.id, body });
  const pauseForTypedDice = (/** @type {object} */ also = {}) =>
    patchGame({ wait_for_gm: true, ...(hasNPCs(game) && { npc_dice: "table" }), ...also });

  /**
   * Sends some rows. The game master's request for a roll would replace one that
   * a player has just made, so it is limited to the version of the game on the screen.
   * @param {"moves" | "rounds"} route
   * @param {Row[]} sent
   * @param {boolean} roll
   * @returns {Promise<TableGame>}
   */
  function post(route, sent, roll) {
    const read = sent.map((row) => row.read(roll && row.unrolled));
    return draft.send(
      read.flatMap(({ keys }) => keys),
      async () => {
        const needsVersion = roll && sent.length > 0;
        // Only after an undo can there be something to hand in to a round that would not wait.
        const unsafe = changed.length > 0 && (typed ? !accepting : !game.wait_for_gm);
        const { version } = unsafe ? await pauseForTypedDice(needsVersion ? withExpectedVersion(game).body : {}) : game;
        return api.post(
          `/v1/${collection}/{id}/${route}`,
          withExpectedRound(game, {
            seats: read.map(({ input }) => input),
            ...(needsVersion && { expected_version: version }),
          }),
        );
      },
    );
  }

  const handIn = async () => (changed.length ? post("moves", changed, false) : game);

  /** Hands in first, since only then is it known who is tied, and still owes a roll. */
  async function finish() {
    const now = await handIn();
    const owed = now.waiting_for.filter(({ need }) => need !== "gm" && need !== "spends");
    if (!owed.length) return api.post(`/v1/${collection}/{id}/rounds`, withExpectedRound(game, {}));
    focusOwed(now);
    throw new Error(
      t(owed[0].need === "gambling" ? "screen.entry.tied" : "screen.entry.owed", {
        names: formatList(namesOf(game, owed)),
      }),
    );
  }

  /** @param {string} until */
  async function playOn(until) {
    await handIn();
    return api.post(`/v1/${collection}/{id}/rounds`, withExpectedRound(game, { until }));
  }

  /** @type {Record<string, (detail: string) => Promise<unknown>>} */
  const actions = {
    play: () =>
      post(
        "rounds",
        rows.filter((row) => row.chose),
        true,
      ),
    rest: () =>
      post(
        "moves",
        rows.filter((row) => row.changed || row.unrolled),
        true,
      ),
    roll: (seat) =>
      post(
        "moves",
        rows.filter((row) => row.seat === Number(seat)),
        true,
      ),
    hand_in: handIn,
    finish,
    until: playOn,
    type: async () => focusOwed(accepting ? game : await pauseForTypedDice()),
    wait: (on) => patchGame({ wait_for_gm: on === "true" }),
    npcs: (npc_dice) => patchGame({ npc_dice }),
  };
  /** @param {{ action: string }} body */
  function send({ action }) {
    const [name, detail] = action.split(" ");
    return actions[name](detail);
  }

  const notice = latest?.undoes ? latest.summary : !game.open_round && news;
  const dirty = changed.length > 0;
  const atTable = game.npc_dice === "table";
  // Enter presses a form's first button, so that one only hands in. The others come last in the tab order,
  // but CSS shows them first, where a row that appears cannot move them.
  return html`
    <${Form} send=${send}>
      <button name="/action" value="hand_in" hidden></button>
      <div class="row pacing">
        <${GuardedButton} action="type" look="small">${t("screen.entry.title")}<//>
        <${GuardedButton}
          action="wait ${!game.wait_for_gm}"
          when=${!(dirty && game.wait_for_gm)}
          look="switch"
          role="switch"
          aria-checked=${game.wait_for_gm}
        >
          ${t("screen.game.pause")}
        <//>
        ${
          hasNPCs(game) &&
          html`
            <${GuardedButton}
              action="npcs ${atTable ? "server" : "table"}"
              when=${!(dirty && atTable)}
              look="switch"
              role="switch"
              aria-checked=${atTable}
            >
              ${t("screen.entry.npc_dice")}
            <//>
          `
        }
      </div>
      ${accepting && notice && html`<p key=${notice} class="notice latest played">${notice}</p>`}
      <${WaitingFor} game=${game} />
      ${typed && !accepting && html`<p class="notice">${t("screen.entry.not_held")}</p>`}
      <div class="stack seats" ref=${ref}>
        <${Cooldown} moment=${JSON.stringify([game.rounds_played, game.open_round, game.seats])}>${children}<//>
      </div>
      ${
        (game.wait_for_gm || dirty) &&
        html`
          <div class="row">
            <${GuardedButton} action="hand_in" when=${dirty}>${t("screen.entry.hand_in")}<//>
            <${ClearButton} draft=${draft} when=${dirty} />
          </div>
        `
      }
      <div class="row plays">
        <${GuardedButton} action="play" look="primary" when=${!game.open_round && !dirty}>${t("screen.game.play")}<//>
        <${GuardedButton}
          action="rest"
          when=${rows.some((row) => row.unrolled) && (game.wait_for_gm || Boolean(game.open_round) || dirty)}
        >
          ${t("screen.entry.roll_rest")}
        <//>
        <${GuardedButton} action="finish" look="primary" when=${Boolean(game.open_round) || dirty}>
          ${t("screen.game.finish")}
        <//>
        ${onward}
      </div>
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
    if (ref.current?.contains(document.activeElement)) return; // The game master was quicker, and is typing.
    /** @type {HTMLElement | null | undefined} */ (
      ref.current?.querySelector(".owed input") ?? ref.current?.querySelector("input")
    )?.focus();
  }, [wanted, game.version]);
  return /** @type {const} */ ([ref, setWanted]);
}

/**
 * The head of a seat's row: who it is, what is in, and a button for the server to roll it.
 * @param {{ row: Row, name: string, children: Children }} props
 */
export function RowHead({ row, name, children }) {
  return html`
    <div class="chips head">
      ${children}
      ${row.changed && html`<span class="badge unsent">${t("screen.entry.unsent")}</span>`}
      <${GuardedButton}
        action="roll ${row.seat}"
        look="small ${row.unrolled ? "" : "spent"}"
        when=${row.unrolled}
        aria-label=${t("screen.check.roll", { name })}
      >
        ${t("screen.entry.roll")}
      <//>
    </div>
  `;
}
