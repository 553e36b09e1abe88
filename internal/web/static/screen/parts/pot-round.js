// The round of a pot that is being played, and what the viewer can do in it.
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";
import { Entry, routeOf } from "./entry.js";
import { inRound, RoundCard, useTurns } from "./game.js";
import { Aims, UsualAims, withSpends } from "./pot-aim.js";
import { Check, EnteredCheck } from "./pot-check.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Row } from "./pot-aim.js" */

/** @param {{ pot: Schemas["Pot"], short: Schemas["PotSeat"][] }} props `short` are the seats that cannot pay the wager. */
export function PotRound({ pot, short }) {
  const { gm, owns } = useTable();
  const prompts = useTurns(pot).map(({ wait, seat }) => html`<${wait.need === "check" ? Check : Aim} key=${seat.seat} pot=${pot} seat=${seat} />`);
  const notes = short.filter((seat) => gm || owns(seat)).map(({ name }) => t("screen.pot.short", { name }));
  return html`<${RoundCard} game=${pot} prompts=${prompts} notes=${notes}>
    <${Play} pot=${pot} seats=${pot.seats.filter((seat) => seat.status === "playing" && !short.includes(seat))} />
  <//>`;
}

/** @param {{ pot: Schemas["Pot"], seat: Schemas["PotSeat"] }} props */
function Aim({ pot, seat }) {
  const { api, gm } = useTable();
  /** @param {{ seats: Row[] }} body */
  const aim = ({ seats }) => api.post("/v1/pots/{id}/moves", inRound(pot, { seats: seats.map(withSpends) }));
  return html`<${Form} send=${aim}>
    <${Aims} pot=${pot} hand=${pot.open_round?.seats.find((hand) => hand.seat === seat.seat)} symbols=${["advantage", "triumph"]} />
    <${UsualAims} pot=${pot} />
    <button class=${gm ? "" : "primary"}>${t("screen.aim.for", { name: seat.name })}</button>
  <//>`;
}

/**
 * The game master's one form, so that every button sends the dice and the aims that are on the screen.
 * @param {{ pot: Schemas["Pot"], seats: Schemas["PotSeat"][] }} props
 */
function Play({ pot, seats }) {
  const { api } = useTable();
  const hands = pot.open_round?.seats ?? [];
  const unrolled = seats.filter(({ seat }) => !hands.some((hand) => hand.seat === seat && hand.result));
  // Theirs to aim are every threat and Despair, and all of an NPC's symbols.
  const aims = hands.flatMap((hand) => {
    /** @type {Schemas["Symbol"][]} */
    const symbols = pot.seats[hand.seat - 1].kind === "npc" ? ["advantage", "triumph", "threat", "despair"] : ["threat", "despair"];
    return symbols.some((symbol) => hand.result?.[symbol]) ? [html`<${Aims} key=${hand.seat} pot=${pot} hand=${hand} symbols=${symbols} />`] : [];
  });

  /** @param {{ seats?: Row[], only?: string }} body */
  function play({ seats: rows = [], only }) {
    const rolled = only === "all" ? unrolled.filter(({ seat }) => !rows.some((row) => row.seat === seat)) : [];
    const inputs = [...rows.map(withSpends), ...rolled.map(({ seat }) => ({ seat }))];
    return api.post(`/v1/pots/{id}/${routeOf({ only, seats: inputs })}`, inRound(pot, { seats: inputs }));
  }

  return html`<${Form} send=${play} once>
    <div class="stack aims">${aims}${aims.length > 0 && html`<${UsualAims} pot=${pot} />`}</div>
    <div class="row">
      <button class="primary">${pot.open_round ? t("screen.game.finish") : t("screen.game.play")}</button>
      ${pot.wait_for_gm && unrolled.length > 0 && html`<button name="/only" value="all">${t("screen.pot.roll_all")}</button>`}
      ${!pot.wait_for_gm && aims.length > 0 && html`<button name="/only" value="aims">${t("screen.pot.save_aims")}</button>`}
    </div>
    <${Entry} round=${pot.rounds_played} hint=${t("sentences", { first: t("screen.check.counting"), second: t("screen.pot.entry_hint") })}>
      ${seats.map((seat) => html`<${EnteredCheck} key=${seat.seat} pot=${pot} seat=${seat} />`)}
    <//>
  <//>`;
}
