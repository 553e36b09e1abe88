// Open seats, which players take for themselves.
import { Problem } from "../../croupier.js";
import { useTable } from "../campaign/context.js";
import { withExpectedVersion } from "../data/preconditions.js";
import { withBestSkill } from "../dice/best-skill.js";
import { BONUS_PREFIX } from "../dice/bonuses.js";
import { useDice } from "../dice/rolls.js";
import { useCanPlay } from "../dice/settings.js";
import { Checkbox } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { GuardedButton } from "../forms/guards.js";
import { useTableKind } from "../games/kind.js";
import { formatList, skillName } from "../language/format.js";
import { t } from "../language/i18n.js";
import { MainAction } from "../table/dock.js";
import { html } from "../ui/components.js";
import { useCharacters } from "./seat.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { TableGame } from "../games/kind.js" */

/**
 * A way for a player to get into the coming round.
 * @typedef {{ key: string, label: string, send: () => Promise<unknown> }} SeatOffer
 */

/**
 * The choice in the form for a new game. Ticking it unticks the PCs, since their players are now to decide.
 * @param {{ on?: boolean, characters: Schemas["Character"][] }} props
 */
export function OpenSeatsField({ on, characters }) {
  /** @param {{ target: HTMLInputElement }} event */
  function untickPCs({ target }) {
    if (!target.checked) return;
    for (const { id } of characters.filter(({ kind }) => kind === "pc")) {
      /** @type {HTMLElement | null | undefined} */ (target.form?.querySelector(`[value="${id}"]:checked`))?.click();
    }
  }
  return html`
    <div onChange=${untickPCs}>
      <${Checkbox} name="/open_seating" label=${t("screen.seats.open_field")} on=${on} />
    </div>
  `;
}

/**
 * Offers a seat to each of a player's characters that has never had one in this game.
 * @param {TableGame} game
 * @returns {SeatOffer[]}
 */
export function useSeatOffers(game) {
  const { collection } = useTableKind();
  const { api, me, owns } = useTable();
  const { dice, rolls } = useDice();
  const canPlay = useCanPlay();
  const characters = useCharacters();
  const free = characters.filter(
    ({ id, archived }) =>
      owns({ character_id: id }) && !archived && !game.seats.some((seat) => seat.character_id === id),
  );
  if (!game.open_seating) return [];

  /** @type {(name: string, skills?: Schemas["Skills"]) => string} */
  function describeLack(name, skills) {
    const lacking = rolls.filter(({ skill }) => !dice.has(skills, skill));
    // Narrative dice have several skills that would do, so the first stands for them.
    const keys = dice.skillKeys(lacking, skills).slice(0, dice.symbols ? 1 : undefined);
    const names = keys.map((key) => skillName(key.replace(BONUS_PREFIX, "")));
    return t("screen.seats.lacks", { name, skills: formatList(names) });
  }
  return free.map(({ id, name, skills }) => ({
    key: id,
    label: me.character_ids.length > 1 ? t("screen.seats.sit_as", { name }) : t("screen.den.sit"),
    // It names no version, because everyone sits down at once, and another's seat is no reason to refuse this one.
    async send() {
      const body = await withBestSkill(api, game, { character_id: id }, characters);
      return api.post(`/v1/${collection}/{id}/seats`, { id: game.id, body }).catch((error) => {
        // The usual message does not say which skill, and tells a player to do what only the game master can.
        const lacksSkill = error instanceof Problem && error.code === "missing_skill" && !canPlay({ skills });
        throw lacksSkill ? new Error(describeLack(name, skills)) : error;
      });
    },
  }));
}

/** @param {{ game: TableGame, offers: SeatOffer[], main: boolean }} props With `main`, the first is the main action. */
export function SeatOffers({ game, offers, main }) {
  if (offers.length === 0) return null;
  if (game.open_round) return html`<p class="hint">${t("screen.seats.after_round")}</p>`;
  if (game.dice_known) return html`<p class="hint">${t("screen.problem.dice_known")}</p>`;
  if (game.bets_open) return html`<p class="hint">${t("screen.problem.bets_open")}</p>`;

  /** @param {{ action: string }} form */
  const send = async ({ action }) => offers.find(({ key }) => key === action)?.send();
  const lesser = main ? offers.slice(1) : offers;
  return html`
    <${Form} send=${send}>
      ${lesser.map(({ key, label }) => html`<${GuardedButton} key=${key} action=${key} look="small">${label}<//>`)}
      ${main && html`<${MainAction} action=${offers[0].key}>${offers[0].label}<//>`}
    <//>
  `;
}

/**
 * Returns the function with which the game master opens the seats, or closes them.
 * @param {TableGame} game
 */
export function useSwitchSeating(game) {
  const { collection } = useTableKind();
  const { api } = useTable();
  return () => api.patch(`/v1/${collection}/{id}`, withExpectedVersion(game, { open_seating: !game.open_seating }));
}

/** @param {{ game: TableGame }} props */
export function SeatingSwitch({ game }) {
  const send = useSwitchSeating(game);
  return html`
    <${Form} send=${send} layout="action">
      <button class="small">${t(game.open_seating ? "screen.seats.close" : "screen.seats.open")}</button>
    <//>
  `;
}
