// The dock of a game at which seats take turns: the game master's form, a player's prompt, or whom the round waits for.
import { useTable } from "../campaign/context.js";
import { tUnder } from "../dice/rulesets.js";
import { Cooldown } from "../forms/guards.js";
import { formatList } from "../language/format.js";
import { t } from "../language/i18n.js";
import { SeatOffers } from "../seats/open-seats.js";
import { useCharacters } from "../seats/seat.js";
import { Dock, Purses } from "../table/dock.js";
import { html } from "../ui/components.js";
import { GameDiceChoice, OwnDiceChoice, useOwnDice } from "./dice-choice.js";
import { pauses } from "./pacing.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */
/** @import { SeatOffer } from "../seats/open-seats.js" */
/** @import { Children } from "../ui/components.js" */
/** @import { Draft } from "./draft.js" */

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
  const need = game.waiting_for[0]?.need;

  function messageKey() {
    if (need === "gm") return gm ? "screen.game.waiting_you" : "screen.game.waiting";
    if (gm && !game.open_round && !pauses(game)) return "screen.table.play_or_wait";
    return `screen.waiting.${need}`;
  }
  const text = tUnder(game.ruleset, messageKey(), { names: formatList(names), count: names.length });
  return html`<p class="waiting">${text}</p>`;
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
 * @param {(wait: Schemas["Wait"], seat: Game["seats"][number], realDice: boolean) => Children} props.prompt A player's turn.
 * @param {SeatOffer[]} props.offers A player's ways into the coming round.
 * @param {{ why: string, remedy?: Children } | false} props.stalled Present while no round can be played.
 * @param {Children} props.children The game master's form.
 */
export function RoundDock({ game, draft, notes, prompt, offers, stalled, children }) {
  const { gm, owns } = useTable();
  const ownSeats = gm ? [] : game.seats.filter(owns);
  const characters = useCharacters().filter(({ id }) => ownSeats.some((seat) => seat.character_id === id));
  const ownDice = useOwnDice();
  const purses = html`<${Purses} characters=${characters} />`;
  const unsent = html`<${UnsentDiceNotice} game=${game} draft=${draft} />`;
  if (game.status !== "open") return html`${purses}${unsent}`;

  const round = game.rounds_played + 1;
  const playing = ownSeats.some((seat) => seat.status === "playing" && !("sitting_out" in seat));
  // A player who has several seats takes their turns one after another.
  const wait = game.waiting_for.find((each) => ownSeats.some(({ seat }) => seat === each.seat));
  const rolls = playing && game.pc_dice !== "server";
  const choice = gm ? html`<${GameDiceChoice} game=${game} />` : rolls && html`<${OwnDiceChoice} ...${ownDice} />`;

  function content() {
    const whyStalled = stalled && html`<p class="waiting">${stalled.why}</p>`;
    if (gm) return stalled ? html`${whyStalled}${stalled.remedy}` : children;
    if (wait?.seat) return prompt(wait, game.seats[wait.seat - 1], ownDice.real);
    // The sentence takes the place of a seated player's button, so that nothing else comes under their finger.
    return html`<div class=${playing ? "main-action" : ""}>${whyStalled || html`<${WaitingFor} game=${game} />`}</div>`;
  }
  return html`
    <${Dock}
      title=${t(wait ? "screen.game.your_round" : "screen.game.round", { round })}
      acting=${gm || Boolean(wait)}
      choice=${choice}
    >
      <${Cooldown} moment="${round} ${wait?.seat} ${wait?.need} ${gm && !stalled} ${offers[0]?.key} ${draft.undoMark}">
        ${content()}
        <${SeatOffers} game=${game} offers=${offers} main=${!playing} />
      <//>
      ${notes.map((note) => html`<p><strong>${note}</strong></p>`)}
      ${purses}
    <//>
    ${unsent}
  `;
}
