// The card of the round being played, and the controls that keep a press from doing what was not meant.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { pauseOf } from "../lib/pause.js";
import { useTable } from "../lib/table.js";
import { Card, html } from "../lib/ui.js";
import { listed } from "../lib/words.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../lib/ui.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {Schemas["Pot"] | Schemas["Tournament"]} Seated */

/** Milliseconds for which a press still belongs to what was on the screen before. */
const REST = 800;

const RestingContext = createContext(false);

/**
 * Rests the buttons in it whenever the moment that they would act on has changed.
 * @param {{ moment: string | number, children: Children }} props
 */
export function Resting({ moment, children }) {
  const [settled, setSettled] = useState(moment);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(moment), pauseOf(REST));
    return () => clearTimeout(timer);
  }, [moment]);
  return html`<${RestingContext.Provider} value=${settled !== moment}>${children}<//>`;
}

/**
 * A button that does one thing, which its form gets as `action`. When that cannot
 * be done it keeps its place and the focus, so that nothing else comes under the finger.
 * @param {{ action: string, when?: boolean, look?: string, children: Children } & Record<string, unknown>} props
 */
export function Button({ action, when = true, look, children, ...rest }) {
  const off = useContext(RestingContext) || !when;
  /** @param {Event} event */
  const guard = (event) => void (off && event.preventDefault());
  /** @param {KeyboardEvent} event */
  const once = (event) => void (event.repeat && event.key === "Enter" && event.preventDefault());
  return html`<button name="/action" value=${action} class=${look} aria-disabled=${off} onClick=${guard} onKeyDown=${once} ...${rest}>${children}</button>`;
}

/** @param {{ draft: Draft, when: boolean }} props */
export const Clear = ({ draft, when }) =>
  html`<button type="button" aria-disabled=${!when} onClick=${draft.clear}>${t("screen.entry.clear")}</button>`;

/**
 * A form whose buttons may all roll or pay out. So Enter in a field presses none, and only goes to the one that fits.
 * @param {{ send: (body: any) => Promise<unknown>, next: string, children: Children }} props `next` is that button's action.
 */
export function Prompt({ send, next, children }) {
  /** @param {KeyboardEvent & { target: HTMLInputElement }} event */
  function onKeyPress(event) {
    if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
    event.preventDefault();
    /** @type {HTMLElement | null | undefined} */ (event.target.form?.querySelector(`button[value=${next}]`))?.focus();
  }
  // A browser submits no form by itself whose first button is disabled.
  return html`<${Form} send=${send}><div class="stack" onKeyPress=${onKeyPress}><button disabled hidden></button>${children}</div><//>`;
}

/**
 * @param {Seated} game
 * @param {Schemas["Wait"][]} waits
 */
export const namesOf = (game, waits) =>
  waits.map(({ seat }) => (seat ? game.seats[seat - 1].name : t("screen.game.the_gm")));

/** @param {{ game: Seated }} props */
export function Waiting({ game }) {
  const { gm } = useTable();
  const names = namesOf(game, game.waiting_for);
  const need = game.waiting_for[0]?.need ?? "gm";
  const key = need !== "gm" ? `screen.waiting.${need}` : gm ? "screen.game.waiting_you" : "screen.game.waiting";
  return html`<p class="waiting">${t(key, { names: listed(names), count: names.length })}</p>`;
}

/** @param {{ game: Schemas["Game"], draft: Draft }} props */
export function Overtaken({ game, draft }) {
  return (
    draft.overtaken &&
    html`<p class="notice" role="alert">${t("screen.entry.overtaken", { round: game.rounds_played })}</p>`
  );
}

/**
 * @template {Seated} Game
 * @param {object} props
 * @param {Game} props.game
 * @param {Draft} props.draft
 * @param {string[]} props.notes
 * @param {(wait: Schemas["Wait"], seat: Game["seats"][number]) => Children} props.prompt A player's turn.
 * @param {Children} props.children The game master's form.
 */
export function RoundCard({ game, draft, notes, prompt, children }) {
  const { gm, owns } = useTable();
  const turns = gm
    ? []
    : game.waiting_for.flatMap((wait) =>
        wait.seat && owns(game.seats[wait.seat - 1]) ? [{ wait, seat: game.seats[wait.seat - 1] }] : [],
      );
  const round = game.rounds_played + 1;
  return html`${
    game.status === "open" &&
    html`
    <${Card} title=${t(turns.length ? "screen.game.your_round" : "screen.game.round", { round })} tone=${gm || turns.length ? "round turn" : "round"}>
      <${Resting} moment=${[round, ...turns.map(({ wait }) => `${wait.seat} ${wait.need}`)].join()}>
        ${gm ? children : turns.length ? turns.map(({ wait, seat }) => prompt(wait, seat)) : html`<${Waiting} game=${game} />`}
      <//>
      ${notes.map((note) => html`<p><strong>${note}</strong></p>`)}
    <//>`
  }
    <${Overtaken} game=${game} draft=${draft} />`;
}
