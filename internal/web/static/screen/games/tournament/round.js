// The round of a tournament that is being played, and what the viewer can do in it.
import { useTable } from "../../campaign/context.js";
import { withExpectedRound } from "../../data/preconditions.js";
import { modifierEntries } from "../../dice/one-roll.js";
import { diceOf, RollTarget } from "../../dice/rolls.js";
import { tUnder } from "../../dice/rulesets.js";
import { ordinal } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { RoundDock } from "../../rounds/dock.js";
import { useDraft } from "../../rounds/draft.js";
import { RollPrompt } from "../../rounds/roll-prompt.js";
import { useUndoneRound } from "../../rounds/undone.js";
import { useSeatOffers } from "../../seats/open-seats.js";
import { html } from "../../ui/components.js";
import { useGathering } from "./gathering.js";
import { LUCK_AND_GAMBLING, rollName } from "./rolls.js";
import { TournamentRoundForm } from "./round-form.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft, Entries } from "../../rounds/draft.js" */

/** @typedef {Schemas["Tournament"]} Tournament */

/**
 * @param {Tournament} tournament
 * @param {Schemas["TournamentOpenSeat"][]} hands
 * @returns {Entries}
 */
function handEntries(tournament, hands) {
  const entries = hands.flatMap(({ seat, loses_draw, ...rolls }) => [
    ...LUCK_AND_GAMBLING.flatMap((skill) => [
      diceOf(tournament).entry(`${seat}/${skill}`, rolls[skill]),
      modifierEntries(
        { game: tournament, seat: tournament.seats[seat - 1] ?? {}, skill, at: `${seat}/${skill}` },
        rolls[skill],
      ),
    ]),
    loses_draw && { [`${seat}/draw`]: { text: "loses" } },
  ]);
  return Object.assign({}, ...entries);
}

/**
 * @param {Tournament} tournament
 * @param {Schemas["TournamentRound"]} [last]
 */
export function useTournamentDraft(tournament, last) {
  const undoneRound = useUndoneRound(tournament).round;
  const rounds = [tournament.open_round?.seats, undoneRound?.seats, last?.tables.flatMap(({ rolls }) => rolls)];
  const [handedIn, undone, finished] = rounds.map((hands) => hands && handEntries(tournament, hands));
  return useDraft(tournament, { handedIn, undone, finished });
}

/** @param {{ tournament: Tournament, draft: Draft }} props */
export function TournamentDock({ tournament, draft }) {
  const { owns } = useTable();
  const gathering = useGathering(tournament);
  const offers = useSeatOffers(tournament);
  const notes = tournament.seats
    .filter((seat) => owns(seat) && seat.status !== "disqualified")
    .flatMap(({ name, place }) => (place ? [t("screen.tournament.is_out", { name, place: ordinal(place) })] : []));
  /** @type {(wait: Schemas["Wait"], seat: Schemas["Seat"], realDice: boolean) => unknown} */
  const prompt = (wait, seat, realDice) =>
    html`<${Turn} key="${seat.seat} ${wait.need}" ...${{ tournament, draft, wait, seat, realDice }} />`;
  return html`
    <${RoundDock} game=${tournament} draft=${draft} notes=${notes} prompt=${prompt} offers=${gathering ? offers : []} stalled=${gathering}>
      <${TournamentRoundForm} tournament=${tournament} draft=${draft} />
    <//>
  `;
}

/** @param {{ tournament: Tournament, draft: Draft, wait: Schemas["Wait"], seat: Schemas["Seat"], realDice: boolean }} props */
function Turn({ tournament, draft, wait, seat, realDice }) {
  const { api } = useTable();
  const at = `${seat.seat}/${wait.need}`;
  /** @param {object} roll */
  function send(roll) {
    const request = withExpectedRound(tournament, { seats: [{ seat: seat.seat, [wait.need]: roll }] });
    return draft.send([at], () => api.post("/v1/tournaments/{id}/moves", request));
  }
  const name = rollName(tournament, wait.need);
  const label = tUnder(tournament.ruleset, "screen.table.roll_skill", { skill: name, name: seat.name });
  return html`
    <${RollPrompt} game=${tournament} ...${{ draft, at, realDice, label, send }}>
      ${wait.need === "gambling" && html`<p>${tUnder(tournament.ruleset, "screen.tournament.tied", { name: seat.name })}</p>`}
      <p><${RollTarget} seat=${seat} skill=${wait.need} label=${name} wait=${wait} /></p>
    <//>
  `;
}
