// The card of the round that is being played.
import { useTable } from "../campaign/context.js";
import { Cooldown } from "../forms/guards.js";
import { formatList } from "../language/format.js";
import { t } from "../language/i18n.js";
import { Card, html } from "../ui/components.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { Draft } from "./draft.js" */

/** @param {{ draft: Draft, when: boolean }} props */
export const ClearButton = ({ draft, when }) =>
  html`<button type="button" aria-disabled=${!when} onClick=${draft.clear}>${t("screen.entry.clear")}</button>`;

/**
 * @param {TableGame} game
 * @param {Schemas["Wait"][]} waits
 */
export const namesOf = (game, waits) =>
  waits.map(({ seat }) => (seat ? game.seats[seat - 1].name : t("screen.game.the_gm")));

/** @param {{ game: TableGame }} props */
export function WaitingFor({ game }) {
  const { gm } = useTable();
  const names = namesOf(game, game.waiting_for);
  const need = game.waiting_for[0]?.need ?? "gm";
  const key = need !== "gm" ? `screen.waiting.${need}` : gm ? "screen.game.waiting_you" : "screen.game.waiting";
  return html`<p class="waiting">${t(key, { names: formatList(names), count: names.length })}</p>`;
}

/** @param {{ game: Schemas["Game"], draft: Draft }} props */
export function UnsentDiceNotice({ game, draft }) {
  return (
    draft.overtaken &&
    html`<p class="notice" role="alert">${t("screen.entry.overtaken", { round: game.rounds_played })}</p>`
  );
}

/**
 * @template {TableGame} Game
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
  return html`
    ${
      game.status === "open" &&
      html`
        <${Card}
          title=${t(turns.length ? "screen.game.your_round" : "screen.game.round", { round })}
          tone=${gm || turns.length ? "round turn" : "round"}
        >
          <${Cooldown} moment=${[round, ...turns.map(({ wait }) => `${wait.seat} ${wait.need}`)].join()}>
            ${
              gm
                ? children
                : turns.length
                  ? turns.map(({ wait, seat }) => prompt(wait, seat))
                  : html`<${WaitingFor} game=${game} />`
            }
          <//>
          ${notes.map((note) => html`<p><strong>${note}</strong></p>`)}
        <//>
      `
    }
    <${UnsentDiceNotice} game=${game} draft=${draft} />
  `;
}
