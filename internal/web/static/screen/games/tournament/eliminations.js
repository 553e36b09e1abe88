// The dice that the present stage's tables do not show: those that ended the stage before, and those that put the viewer out.
import { useTable } from "../../campaign/context.js";
import { never } from "../../data/event-filters.js";
import { useLive } from "../../data/live.js";
import { t } from "../../language/i18n.js";
import { usePlaceOf } from "../../seats/seat.js";
import { Felt } from "../../table/felt.js";
import { html } from "../../ui/components.js";
import { ByInterest, drawRolls } from "./tables.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Tournament } from "./round.js" */

/** @param {{ tournament: Tournament, last?: Schemas["TournamentRound"] }} props */
export function Eliminations({ tournament, last }) {
  const { api, owns } = useTable();
  const { id, seats, stages, open_round } = tournament;
  const ended = last && last.stage < stages.length ? last : undefined;
  const onShow = ended || !open_round ? last?.number : undefined;
  const out = seats.filter((seat) => owns(seat) && seat.out_in_round);
  const latest = Math.max(0, ...out.map((seat) => seat.out_in_round ?? 0));
  const load = async () => (latest ? api.list("/v1/tournaments/{id}/rounds", { id, order: "oldest" }, latest) : []);
  const { value: rounds = [] } = useLive(load, [latest], never);

  const ownExits = out.map(({ seat, name, out_in_round }) => {
    const round = rounds.find(({ number }) => number === out_in_round && number !== onShow);
    const tables = round?.tables.filter(({ eliminated }) => eliminated.includes(seat));
    const title = t("screen.tournament.went_out", { name });
    return round && html`<${FinishedRound} key=${seat} round=${{ ...round, tables }} ...${{ tournament, title }} />`;
  });
  const title = ended && t("screen.tournament.stage_end", { n: ended.stage });
  return [ended && html`<${FinishedRound} key=${title} round=${ended} ...${{ tournament, title }} />`, ownExits];
}

/** @param {{ tournament: Tournament, round: Schemas["TournamentRound"], title: string }} props */
function FinishedRound({ tournament, round, title }) {
  const placeOf = usePlaceOf(tournament);
  /** @param {Schemas["TableRound"]} table */
  function draw({ number, rolls, eliminated }) {
    const name = t("screen.tournament.table_n", { n: number });
    const places = rolls.map((hand) => {
      const absent = eliminated.includes(hand.seat);
      const shown = {
        absent,
        marks: [absent && "out"],
        hand: drawRolls(tournament, hand, round.number),
        turn: undefined,
      };
      return placeOf(tournament.seats[hand.seat - 1], shown);
    });
    return html`
      <${Felt} key=${number} label=${name} places=${places}>
        <p class="caption">${name} · ${t("screen.game.dice_of", { round: round.number })}</p>
      <//>
    `;
  }
  const tables = round.tables.map((table) => ({ ...table, seats: table.rolls }));
  return html`
    <section class="stack farewell">
      <h2>${title}</h2>
      <${ByInterest} tournament=${tournament} tables=${tables} draw=${draw} />
    </section>
  `;
}
