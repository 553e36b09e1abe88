// A game that the game master keeps for later: what it holds, and starting it.
import { useState } from "preact/hooks";
import { never } from "../lib/concerns.js";
import { Choice, Group, Text, Tick } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { language, t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, Facts, Fold, Heading, html, Pending } from "../lib/ui.js";
import { PayTable } from "../parts/pay-table.js";
import { describePlaces } from "../parts/prizes.js";
import { useEveryone } from "../parts/purse.js";
import { seatSkills, sessionName } from "../parts/seating.js";
import { describeSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */
/** @typedef {Partial<Schemas["NewSession"] & Schemas["NewPot"] & Schemas["NewTournament"]>} Settings Those of any kind of game. */
/** @typedef {Schemas["NewSeat"]} Seat */

/** @param {{ id: string }} props */
export function Preset({ id }) {
  const { api, campaign } = useTable();
  const { value: preset, error } = useLive(() => api.get("/v1/presets/{id}", { id }), [], never);
  const cast = useEveryone();
  if (!preset || !cast.value) return html`<${Pending} error=${error ?? cast.error} />`;

  const game = /** @type {Settings} */ (preset[preset.kind]);
  const seats = game.seat ? [game.seat] : (game.seats ?? []);
  /** @param {{ name: string }} body */
  const rename = (body) => api.patch("/v1/presets/{id}", { id, body });
  async function remove() {
    await api.delete("/v1/presets/{id}", { id });
    location.replace("#/");
  }
  return html`
    <${Heading} title=${preset.name} kicker=${html`<a href="#/">${t("screen.presets.title")}</a> / ${t(`screen.kind.${preset.kind}s`)}`} />
    <div class="columns">
      <div class="stack">
        <${Terms} game=${game} />
        <${Seats} seats=${seats} characters=${cast.value} />
        ${game.pay_table && html`<${PayTable} cells=${game.pay_table} ruleset=${game.ruleset ?? campaign.ruleset} />`}
      </div>
      <div class="stack">
        <${Start} preset=${preset} game=${game} seats=${seats} characters=${cast.value} />
        <${Fold} title=${t("screen.presets.change")}>
          <${Form} send=${rename} once><${Text} name="/name" label=${t("screen.presets.name")} value=${preset.name} required /><button>${t("screen.save")}</button><//>
          <${Action} look="danger" ask=${t("screen.presets.delete_ask", { name: preset.name })} send=${remove}>${t("screen.presets.delete")}<//>
        <//>
      </div>
    </div>`;
}

/** @param {{ game: Settings }} props */
function Terms({ game }) {
  const { money } = useTable();
  const { prizes = {}, symbol_values = {} } = game;
  const sum = (/** @type {number | undefined} */ amount) => amount !== undefined && money.format(amount);
  const facts = {
    [t("screen.session.max_stake")]: sum(game.max_stake),
    [t(game.seat ? "screen.session.max_hours" : "screen.pot.max_rounds")]: game.max_rounds,
    [t("screen.pot.wager")]: sum(game.wager),
    [t("screen.tournament.buy_in")]: sum(game.buy_in),
    [t("screen.tournament.npcs")]: game.npcs?.count || game.npc_count || undefined,
    [t("screen.tournament.prizes")]: game.buy_in !== undefined && describePlaces(prizes, money),
    [t("screen.prizes.final_table")]: sum(prizes.final_table || undefined),
    [t("screen.tournament.added")]: sum(prizes.added || undefined),
    [t("screen.tournament.cut")]: prizes.house_cut !== "0" && prizes.house_cut,
    ...Object.fromEntries(
      Object.entries(symbol_values).map(([symbol, worth]) => [
        t(`screen.symbol.${symbol}`),
        (worth / 100).toLocaleString(language.tag, { style: "percent" }),
      ]),
    ),
  };
  return html`${Object.values(facts).some(Boolean) && html`<${Facts} of=${facts} />`}${game.notes && html`<p class="notice as-typed">${game.notes}</p>`}`;
}

/** @param {{ seats: Seat[], characters: Schemas["Character"][] }} props */
function Seats({ seats, characters }) {
  const { money } = useTable();
  return html`<${Card} title=${t("screen.seating.who")}>
    ${seats.length === 0 && html`<p class="hint">${t("screen.presets.no_seats")}</p>`}
    <ul class="rows">${seats.map((seat) => {
      const character = characters.find(({ id }) => id === seat.character_id);
      return html`<li>
        <span class="name"><bdi>${seat.name ?? character?.name}</bdi><small>${describeSkills(seatSkills(character, seat))}</small></span>
        ${character?.archived && html`<span class="badge">${t("screen.home.retired")}</span>`}
        ${character ? html`<span class="amount">${money.format(character.balance ?? 0)}</span>` : html`<small>${t("screen.a_guest")}</small>`}
      </li>`;
    })}</ul>
  <//>`;
}

/** @param {{ preset: Schemas["Preset"], game: Settings, seats: Seat[], characters: Schemas["Character"][] }} props */
function Start({ preset: { id, name: kept, kind }, game, seats, characters }) {
  const { api, money } = useTable();
  const [draft, setDraft] = useState(/** @type {Schemas["PresetStart"]} */ ({}));
  const free = characters
    .filter((character) => !character.archived && !seats.some((seat) => seat.character_id === character.id))
    .reverse();
  const nameOf = (/** @type {string | undefined} */ characterId) =>
    characters.find((character) => character.id === characterId)?.name;
  const own = game.seat?.name ?? nameOf(game.seat?.character_id);
  // A session that was saved as a preset has the name that it got from its gambler, and another may play it now.
  const gamblers = game.seat ? [own, ...characters.map((character) => character.name)] : [];
  const given = gamblers.some((gambler) => game.name === sessionName(gambler)) ? undefined : game.name;
  const name = given ?? (game.seat ? sessionName(nameOf(draft.character_ids?.[0]) ?? own) : kept);

  /** @param {Schemas["PresetStart"]} body */
  async function start(body) {
    const started = await api.post("/v1/presets/{id}/start", { id, body: { name, ...body } });
    location.replace(`#/${kind}s/${started.id}`);
  }
  const seating = game.seat
    ? html`<${Choice} name="/character_ids/#gambler" label=${t("screen.session.who")} options=${[["", own], ...free.map((character) => [character.id, character.name])]} />`
    : html`<${Group} name="/character_ids" label=${t("screen.presets.also")} layout="stack">${free.map(
        (character) => html`
      <${Tick} key=${character.id} name="/character_ids/#${character.id}" value=${character.id} label=${character.name} hint=${money.format(character.balance ?? 0)} />`,
      )}
    <//>`;
  return html`<${Form} send=${start} watch=${setDraft} layout="card">
    ${free.length > 0 && seating}
    <${Text} name="/name" label=${t("screen.presets.game_name")} placeholder=${name} />
    <div class="row"><button class="primary">${t("screen.presets.start")}</button><p class="hint">${t("screen.presets.start_hint")}</p></div>
  <//>`;
}
