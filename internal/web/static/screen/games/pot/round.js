// The round of a pot that is being played, and what the viewer can do in it.
import { useTable } from "../../campaign/context.js";
import { ControlledSelect } from "../../dice/fields.js";
import { countsOf, readSymbols, SymbolFields } from "../../dice/narrative-fields.js";
import { Faces, Symbols } from "../../dice/narrative.js";
import { skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { RoundCard } from "../../rounds/card.js";
import { useDraft } from "../../rounds/draft.js";
import { acceptsTypedDice, RoundForm, RowHead } from "../../rounds/form.js";
import { SeatName } from "../../seats/seat.js";
import { html } from "../../ui/components.js";
import { AIMED, aimEntries, aimKey, Aims, DefaultAimHint, keptSpends, readSpends } from "./aim.js";
import { AimPrompt, CheckChances, CheckPrompt, skillsOf } from "./check.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft, Entries } from "../../rounds/draft.js" */
/** @import { Turn } from "./check.js" */

/**
 * @param {Omit<Schemas["PotOpenSeat"], "spends">[]} hands
 * @returns {Entries}
 */
const checkEntries = (hands) =>
  Object.fromEntries(
    hands.flatMap(({ seat, result, skill = "", source }) =>
      result
        ? [
            [`${seat}/dice`, { text: countsOf(result), rolled: source === "server" }],
            [`${seat}/skill`, { text: skill }],
          ]
        : [],
    ),
  );

/** @param {Schemas["Pot"]} pot */
const entriesOf = ({ open_round }) =>
  Object.assign(checkEntries(open_round?.seats ?? []), ...(open_round?.seats ?? []).map(aimEntries));

/** @param {{ pot: Schemas["Pot"], rounds: Schemas["PotRound"][] }} props */
export function PotRound({ pot, rounds }) {
  const { gm, owns } = useTable();
  const draft = useDraft(pot, entriesOf, rounds, ({ seats }) => checkEntries(seats));
  const cannotAnte = (pot.sitting_out ?? []).map((seat) => pot.seats[seat - 1]);
  const notes = cannotAnte.filter((seat) => gm || owns(seat)).map(({ name }) => t("screen.pot.short", { name }));
  /** @type {(wait: Schemas["Wait"], seat: Schemas["PotSeat"]) => unknown} */
  const prompt = (wait, seat) =>
    html`<${wait.need === "check" ? CheckPrompt : AimPrompt} key=${seat.seat} pot=${pot} seat=${seat} draft=${draft} />`;
  return html`
    <${RoundCard} game=${pot} draft=${draft} notes=${notes} prompt=${prompt}>
      <${PotRoundForm} pot=${pot} draft=${draft} news=${rounds[0]?.summary} />
    <//>
  `;
}

/** @param {Turn} turn */
function rowOf({ pot, seat, draft }) {
  const [dice, choice] = [`${seat.seat}/dice`, `${seat.seat}/skill`];
  const hand = pot.open_round?.seats.find((each) => each.seat === seat.seat) ?? { seat: seat.seat };
  const { skills, skill } = skillsOf({ pot, seat, draft });
  // Another skill for dice that are in keeps those dice, and never has them rolled again.
  const typed = draft.changed(dice) || Boolean(hand.result && skill !== hand.skill);
  const aimable = AIMED.filter((symbol) => hand.result?.[symbol]);
  // Aims that are sent with a check replace all of the seat's, so then they are all sent.
  const aims = aimable.filter((symbol) => typed || draft.changed(aimKey(hand, symbol)));
  const chose = !hand.result && acceptsTypedDice(pot) && skill !== skills[0];

  /** @param {boolean} roll */
  function read(roll) {
    const result = typed ? readSymbols(draft, dice) : undefined;
    const check = result || (roll && chose) ? { skill, result } : undefined;
    const spends = result ? keptSpends(draft, hand, result, seat.name) : readSpends(draft, hand, aims);
    const keys = [...(typed || roll ? [dice, choice] : []), ...aims.map((symbol) => aimKey(hand, symbol))];
    return { input: { seat: seat.seat, check, spends: spends.length ? spends : undefined }, keys };
  }
  return {
    seat: seat.seat,
    changed: typed || aims.length > 0,
    unrolled: !hand.result && !typed,
    chose,
    read,
    typed,
    hand,
    skills,
    skill,
    aimable,
  };
}

/** @param {{ pot: Schemas["Pot"], draft: Draft, news?: string }} props */
function PotRoundForm({ pot, draft, news }) {
  const seats = pot.seats.filter(({ seat, status }) => status === "playing" && !pot.sitting_out?.includes(seat));
  const rows = seats.map((seat) => rowOf({ pot, seat, draft }));
  const typed = rows.some((row) => row.typed);
  const dice = acceptsTypedDice(pot) || typed;
  const aiming = rows.some((row) => row.aimable.length);
  return html`
    <${RoundForm} game=${pot} draft=${draft} rows=${rows} typed=${typed} news=${news}>
      ${dice && html`<p class="hint">${t("screen.check.counting")}</p>`}
      ${rows.map(
        (row) =>
          (dice || row.changed || (pot.wait_for_gm && row.aimable.length > 0)) &&
          html`<${SeatRow} key=${row.seat} pot=${pot} draft=${draft} row=${row} dice=${dice} />`,
      )}
      ${
        aiming &&
        (pot.wait_for_gm
          ? html`<${DefaultAimHint} pot=${pot} />`
          : html`<p class="hint">${t("screen.aim.needs_pause")}</p>`)
      }
    <//>
  `;
}

/** @param {{ pot: Schemas["Pot"], draft: Draft, row: ReturnType<typeof rowOf>, dice: boolean }} props */
function SeatRow({ pot, draft, row, dice }) {
  const { hand, skills, skill, aimable } = row;
  const seat = pot.seats[row.seat - 1];
  const shown = hand.result
    ? html`<${Faces} faces=${hand.faces} /><${Symbols} result=${hand.result} />`
    : html`<span class="hint"><${CheckChances} pot=${pot} seat=${seat} skill=${skill} /></span>`;
  return html`
    <div class="seat" role="group" aria-label=${seat.name}>
      <${RowHead} row=${row} name=${seat.name}>
        <${SeatName} seat=${seat} />
        ${shown}
      <//>
      ${
        dice &&
        html`
          <fieldset class="row" disabled=${!acceptsTypedDice(pot)}>
            <${SymbolFields} draft=${draft} at="${row.seat}/dice" owed=${row.unrolled} />
            ${
              skills.length > 1 &&
              html`
                <${ControlledSelect}
                  label=${t("screen.check.skill")}
                  options=${skills.map((name) => [name, skillName(name)])}
                  value=${skill}
                  set=${(/** @type {string} */ name) => draft.set(`${row.seat}/skill`, name)}
                />
              `
            }
          </fieldset>
        `
      }
      ${
        draft.changed(`${row.seat}/dice`) &&
        draft.fromServer(`${row.seat}/dice`) &&
        html`<p class="hint">${t("screen.check.cancelled")}</p>`
      }
      ${
        aimable.length > 0 &&
        html`
          <fieldset disabled=${!pot.wait_for_gm}>
            <${Aims} pot=${pot} draft=${draft} hand=${hand} symbols=${aimable} />
          </fieldset>
        `
      }
    </div>
  `;
}
