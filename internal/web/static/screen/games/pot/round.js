// The round of a pot that is being played, and what the viewer can do in it.
import { useTable } from "../../campaign/context.js";
import { ControlledSelect } from "../../dice/fields.js";
import { approachName, diceOf, RollField, RollHint } from "../../dice/rolls.js";
import { t } from "../../language/i18n.js";
import { useDiceFields } from "../../rounds/dice-choice.js";
import { RoundDock } from "../../rounds/dock.js";
import { useDraft } from "../../rounds/draft.js";
import { Entry, RoundForm } from "../../rounds/form.js";
import { rollerOf } from "../../rounds/pacing.js";
import { useUndoneRound } from "../../rounds/undone.js";
import { useSeatOffers } from "../../seats/open-seats.js";
import { html } from "../../ui/components.js";
import { AIMED, aimEntries, aimKey, Aims, keptSpends, readSpends } from "./aim.js";
import { AimPrompt, CheckPrompt, CheckTarget, skillsOf } from "./check.js";
import { anteingSeats, isStalled, useReturnOffers } from "./sitting-out.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft, Entries } from "../../rounds/draft.js" */
/** @import { Turn } from "./check.js" */

/**
 * @param {Schemas["Pot"]} pot
 * @param {Schemas["PotRound"]} [last]
 */
export function usePotDraft(pot, last) {
  /**
   * @param {{ seats: Schemas["PotOpenSeat"][] }} round
   * @returns {Entries}
   */
  function entriesOf(round) {
    const made = round.seats.filter((hand) => hand.source);
    const entries = made.map((hand) => ({
      ...diceOf(pot).entry(`${hand.seat}/dice`, hand.check ?? hand),
      [`${hand.seat}/skill`]: { text: hand.skill ?? "" },
      ...aimEntries(hand),
    }));
    return Object.assign({}, ...entries);
  }
  const rounds = [pot.open_round, useUndoneRound(pot).round, last];
  const [handedIn, undone, finished] = rounds.map((round) => round && entriesOf(round));
  return useDraft(pot, { handedIn, undone, finished });
}

/** @param {{ pot: Schemas["Pot"], draft: Draft }} props */
export function PotDock({ pot, draft }) {
  const { gm, owns } = useTable();
  const offers = [...useReturnOffers(pot), ...useSeatOffers(pot)];
  const stalled = isStalled(pot) && {
    why: t(pot.open_seating ? "screen.seats.gathering_pot" : "screen.table.stalled"),
  };
  const cannotAnte = (pot.sitting_out ?? []).map((seat) => pot.seats[seat - 1]).filter((seat) => !seat.sitting_out);
  const notes = cannotAnte.filter((seat) => gm || owns(seat)).map(({ name }) => t("screen.pot.short", { name }));
  /** @type {(wait: Schemas["Wait"], seat: Schemas["PotSeat"], realDice: boolean) => unknown} */
  const prompt = (wait, seat, realDice) =>
    html`<${wait.need === "check" ? CheckPrompt : AimPrompt} key=${seat.seat} ...${{ pot, seat, draft, realDice }} />`;
  return html`
    <${RoundDock} game=${pot} draft=${draft} notes=${notes} prompt=${prompt} offers=${offers} stalled=${stalled}>
      <${PotRoundForm} pot=${pot} draft=${draft} />
    <//>
  `;
}

/** @param {Turn} turn */
function rowOf({ pot, seat, draft }) {
  const [dice, choice] = [`${seat.seat}/dice`, `${seat.seat}/skill`];
  const hand = pot.open_round?.seats.find((each) => each.seat === seat.seat) ?? { seat: seat.seat };
  const { skills, skill } = skillsOf({ pot, seat, draft });
  // Another skill for dice that are in keeps those dice, and never has them rolled again.
  const typed = draft.changed(dice) || Boolean(hand.source && skill !== hand.skill);
  const aimable = AIMED.filter((symbol) => hand.result?.[symbol]);
  // Aims that are sent with a check replace all of the seat's, so then they are all sent.
  const aims = aimable.filter((symbol) => typed || draft.changed(aimKey(hand, symbol)));
  const chose = !hand.source && rollerOf(pot) === "real" && skill !== skills[0];

  /** @param {boolean} roll */
  function read(roll) {
    /** @type {{ result?: Schemas["ResultInput"] } | undefined} */
    const entered = typed ? diceOf(pot).read(draft, dice, pot) : undefined;
    const check = entered || (roll && chose) ? { skill, ...entered } : undefined;
    const spends = entered?.result ? keptSpends(draft, hand, entered.result, seat.name) : readSpends(draft, hand, aims);
    const keys = [...(typed || roll ? [dice, choice] : []), ...aims.map((symbol) => aimKey(hand, symbol))];
    return { input: { seat: seat.seat, check, spends: spends.length ? spends : undefined }, keys };
  }
  const changed = typed || aims.length > 0;
  return {
    seat: seat.seat,
    changed,
    unrolled: !hand.source && !typed,
    chose,
    read,
    typed,
    hand,
    skills,
    skill,
    aimable,
  };
}

/**
 * @param {Schemas["Pot"]} pot
 * @param {Draft} draft
 */
export const rowsOf = (pot, draft) => anteingSeats(pot).map((seat) => rowOf({ pot, seat, draft }));

/** @param {{ pot: Schemas["Pot"], draft: Draft }} props */
function PotRoundForm({ pot, draft }) {
  const rows = rowsOf(pot, draft);
  const typed = rows.some((row) => row.typed);
  const withDice = useDiceFields(pot, rollerOf(pot) === "real", typed);
  const shown = rows.filter((row) => withDice || row.changed || (pot.wait_for_gm && row.aimable.length > 0));
  return html`
    <${RoundForm} game=${pot} draft=${draft} rows=${rows}>
      ${withDice && html`<${RollHint} />`}
      ${shown.map((row) => html`<${SeatEntry} key=${row.seat} ...${{ pot, draft, row, withDice }} />`)}
    <//>
  `;
}

/** @param {{ pot: Schemas["Pot"], draft: Draft, row: ReturnType<typeof rowOf>, withDice: boolean }} props */
function SeatEntry({ pot, draft, row, withDice }) {
  const { hand, skills, skill, aimable } = row;
  const seat = pot.seats[row.seat - 1];
  const at = `${row.seat}/dice`;
  const target =
    withDice && html`<span class="hint"><${CheckTarget} pot=${pot} seat=${seat} approach=${skill} /></span>`;
  return html`
    <${Entry} row=${row} name=${seat.name} note=${target}>
      ${withDice && html`<${RollField} draft=${draft} at=${at} label=${t("screen.total.roll")} owed=${row.unrolled} />`}
      ${
        withDice &&
        skills.length > 1 &&
        html`
          <${ControlledSelect}
            label=${t("screen.check.skill")}
            options=${skills.map((name) => [name, approachName(pot, name)])}
            value=${skill}
            set=${(/** @type {string} */ name) => draft.set(`${row.seat}/skill`, name)}
          />
        `
      }
      ${draft.changed(at) && hand.source === "server" && !hand.check && html`<p class="hint">${t("screen.check.cancelled")}</p>`}
      ${aimable.length > 0 && html`<${Aims} pot=${pot} draft=${draft} hand=${hand} symbols=${aimable} />`}
    <//>
  `;
}
