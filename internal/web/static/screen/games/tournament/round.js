// The round of a tournament that is being played, and what the viewer can do in it.
import { useTable } from "../../campaign/context.js";
import { withExpectedRound } from "../../data/preconditions.js";
import { modifierEntries } from "../../dice/modifiers.js";
import { readRoll, rollEntry, RollField } from "../../dice/percentile-fields.js";
import { modifierName, PERCENTILE_SKILLS } from "../../dice/percentile.js";
import { GuardedButton, Prompt } from "../../forms/guards.js";
import { formatPercent, ordinal, skillName } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { ClearButton, RoundCard } from "../../rounds/card.js";
import { useDraft } from "../../rounds/draft.js";
import { html } from "../../ui/components.js";
import { TournamentRoundForm } from "./round-form.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Draft, Entries } from "../../rounds/draft.js" */

/** @typedef {Schemas["Tournament"]} Tournament */

/**
 * @param {Tournament} tournament
 * @param {Schemas["TournamentOpenSeat"][]} hands
 * @returns {Entries}
 */
const handEntries = ({ seats }, hands) =>
  Object.assign(
    {},
    ...hands.flatMap(({ seat, loses_draw, ...rolls }) => [
      ...PERCENTILE_SKILLS.map((skill) => rollEntry(`${seat}/${skill}`, rolls[skill])),
      ...PERCENTILE_SKILLS.map((skill) =>
        modifierEntries(`${seat}/${skill}`, rolls[skill], seats[seat - 1]?.roll_modifiers?.[skill]),
      ),
      loses_draw && { [`${seat}/draw`]: { text: "loses" } },
    ]),
  );

/** @param {Tournament} tournament */
const entriesOf = (tournament) => handEntries(tournament, tournament.open_round?.seats ?? []);

/** @param {{ tournament: Tournament, rounds: Schemas["TournamentRound"][] }} props */
export function TournamentRound({ tournament, rounds }) {
  const { owns } = useTable();
  const draft = useDraft(tournament, entriesOf, rounds, ({ tables }) =>
    handEntries(
      tournament,
      tables.flatMap(({ rolls }) => rolls),
    ),
  );
  const notes = tournament.seats
    .filter(owns)
    .flatMap(({ name, place }) => (place ? [t("screen.tournament.is_out", { name, place: ordinal(place) })] : []));
  /** @type {(wait: Schemas["Wait"], seat: Schemas["Seat"]) => unknown} */
  const prompt = (wait, seat) =>
    html`<${RollPrompt} key="${seat.seat} ${wait.need}" tournament=${tournament} draft=${draft} wait=${wait} seat=${seat} />`;
  return html`<${RoundCard} game=${tournament} draft=${draft} notes=${notes} prompt=${prompt}>
    <${TournamentRoundForm} tournament=${tournament} draft=${draft} news=${rounds[0]?.summary} />
  <//>`;
}

/** @param {{ tournament: Tournament, draft: Draft, wait: Schemas["Wait"], seat: Schemas["Seat"] }} props */
function RollPrompt({ tournament, draft, wait, seat }) {
  const { api, me } = useTable();
  const at = `${seat.seat}/${wait.need}`;
  const typed = me.enters_rolls && draft.changed(at);
  /** @param {{ action: string }} body */
  function send({ action }) {
    const seats = [{ seat: seat.seat, [wait.need]: action === "hand_in" ? readRoll(draft, at) : {} }];
    return draft.send([at], () => api.post("/v1/tournaments/{id}/moves", withExpectedRound(tournament, { seats })));
  }
  return html`
    <${Prompt} send=${send} next="hand_in">
      ${wait.need === "gambling" && html`<p>${t("screen.tournament.tied", { name: seat.name })}</p>`}
      ${
        Boolean(wait.bonus_dice) &&
        html`
          <p class="modified">
            ${t((wait.bonus_dice ?? 0) > 0 ? "screen.roll.best_counts" : "screen.roll.worst_counts", {
              dice: modifierName("bonus_dice", wait.bonus_dice ?? 0),
            })}
          </p>
        `
      }
      <${GuardedButton} action="roll" look="primary" when=${!typed}>
        ${t("screen.tournament.roll", {
          skill: skillName(wait.need),
          chance: formatPercent((wait.chance ?? 0) / 100),
          name: seat.name,
        })}
      <//>
      ${
        me.enters_rolls &&
        html`
          <${RollField} draft=${draft} at=${at} label=${t("screen.tournament.real")} />
          <div class="row">
            <${GuardedButton} action="hand_in" when=${typed}>${t("screen.check.hand_in")}<//>
            <${ClearButton} draft=${draft} when=${typed} />
          </div>
        `
      }
    <//>
  `;
}
