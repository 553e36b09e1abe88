// A session that is kept as a preset. It has one seat, which another character may take.
import { useTable } from "../../campaign/context.js";
import { SelectField } from "../../forms/fields.js";
import { t } from "../../language/i18n.js";
import { html } from "../../ui/components.js";
import { sessionName } from "./new.js";
import { PayTable } from "./pay-table.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { PresetView } from "../kind.js" */

/** @typedef {Schemas["NewSession"]} SessionSettings */

/** @type {PresetView} */
export const SESSION_PRESET = {
  seatsOf: (/** @type {SessionSettings} */ settings) => [settings.seat],
  factsOf: (/** @type {SessionSettings} */ settings, money) => ({
    [t("screen.session.max_stake")]: settings.max_stake && money.format(settings.max_stake),
    [t("screen.session.max_hours")]: settings.max_rounds,
  }),
  Details,
  SeatFields,
  gameName,
};

/** @param {{ settings: SessionSettings }} props */
function Details({ settings: { pay_table, ruleset } }) {
  const { campaign } = useTable();
  return pay_table && html`<${PayTable} cells=${pay_table} ruleset=${ruleset ?? campaign.ruleset} />`;
}

/**
 * @param {Partial<Schemas["NewSeat"]>} seat
 * @param {Schemas["Character"][]} characters
 */
const gamblerName = (seat, characters) => seat.name ?? characters.find(({ id }) => id === seat.character_id)?.name;

/** @param {{ settings: SessionSettings, characters: Schemas["Character"][], free: Schemas["Character"][] }} props */
function SeatFields({ settings, characters, free }) {
  const options = [["", gamblerName(settings.seat, characters)], ...free.map(({ id, name }) => [id, name])];
  return html`<${SelectField} name="/character_ids/#gambler" label=${t("screen.session.who")} options=${options} />`;
}

/**
 * A session that was saved as a preset may be named after its gambler. That name is not kept, since another may play it now.
 * @param {SessionSettings} settings
 * @param {Schemas["Character"][]} characters
 * @param {string[]} chosenIds
 */
function gameName(settings, characters, [chosenId]) {
  const original = gamblerName(settings.seat, characters);
  const gamblers = [original, ...characters.map(({ name }) => name)];
  const namedAfterGambler = gamblers.some((gambler) => settings.name === sessionName(gambler));
  if (settings.name && !namedAfterGambler) return settings.name;
  return sessionName(gamblerName({ character_id: chosenId }, characters) ?? original);
}
