// The campaign at a glance: its games, its characters and who is ahead.
import { useState } from "preact/hooks";
import { gamesOf, openGamesOf } from "../lib/games.js";
import { useLive } from "../lib/live.js";
import { Net, useTable } from "../lib/table.js";
import { Card, Fold, Heading, html, Pending } from "../lib/ui.js";
import { capital, count, listed } from "../lib/words.js";
import { useCharacters } from "../parts/purse.js";
import { describeSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

const GAMES = /** @type {const} */ ([
  ["sessions", "One gambler against the house, an hour at a time"],
  ["pots", "A table plays for the pot, on Genesys dice"],
  ["tournaments", "Buy in, and last longer than the rest"],
]);

export function Home() {
  const { gm, me } = useTable();
  const player = me.role === "player";
  return html`
    <${Heading} title="At the tables" kicker=${gm ? "Game master" : capital(me.role)} />
    ${player && html`<${Purses} />`}
    <div class="columns">
      <div class="stack">
        ${gm && html`<div class="tiles">${GAMES.map(([kinds, about]) => html`
          <a class="tile" href="#/${kinds}/new"><strong>New ${kinds.slice(0, -1)}</strong><small>${about}</small></a>`)}
        </div>`}
        <${Games} />
      </div>
      <div class="stack">${gm && html`<${Characters} />`}<${Leaderboard} /></div>
    </div>`;
}

function Purses() {
  const { me, money } = useTable();
  const characters = useCharacters(me.character_ids.map((character_id) => ({ character_id })));
  return html`<div class="tiles">${characters.map(({ id, name, balance = 0, skills }) => html`
    <a key=${id} class="tile purse" href="#/characters/${id}"><span>${name}</span><strong>${money.format(balance)}</strong><small>${describeSkills(skills)}</small></a>`)}
  </div>`;
}

function Games() {
  const { api, gm, me } = useTable();
  const [most, setMost] = useState(6);
  const { value, error } = useLive(() => Promise.all([
    gamesOf(api, [{ status: "open" }]),
    openGamesOf(api, me.character_ids),
    gamesOf(api, [{ status: "finished" }, { status: "cancelled" }], most + 1),
  ]), [most]);
  if (!value) return html`<${Pending} error=${error} />`;

  const [open, own, ended] = value;
  const isOwn = (/** @type {{ id: string }} */ game) => own.some(({ id }) => id === game.id);
  /** @param {(typeof open)[number]} game */
  const row = (game) => html`<li key=${game.id}>
    <a class="name" href=${game.href}>${game.title}<small>${describe(game)}</small></a>
    ${isOwn(game) && html`<span class="badge pc">your seat</span>`}
    ${game.status === "cancelled" && html`<span class="badge">cancelled</span>`}
  </li>`;
  return html`
    <${Card} title="Being played">
      ${open.length === 0 && html`<p class="hint">${gm ? "No game is open. Add your characters, then set one up." : "No game is open. One shows here when your game master starts it."}</p>`}
      <ul class="rows">${[...open.filter(isOwn), ...open.filter((game) => !isOwn(game))].map(row)}</ul>
    <//>
    ${ended.length > 0 && html`<${Card} title="Over">
      <ul class="rows">${ended.slice(0, most).map(row)}</ul>
      ${ended.length > most && html`<button class="small" onClick=${() => setMost(most * 4)}>Earlier games</button>`}
    <//>`}`;
}

/** @param {Schemas["GameItem"] & { kind: string }} game */
function describe({ kind, seat_count, rounds_played, winners }) {
  if (kind === "Session") return `Session · ${count(rounds_played, "hour")}`;
  const progress = winners?.length ? `won by ${listed(winners)}` : count(rounds_played, "round");
  return `${kind} · ${count(seat_count, "seat")} · ${progress}`;
}

function Characters() {
  const { api, money, campaign } = useTable();
  const { value: [active, archived] = [] } = useLive(() => Promise.all([api.list("/v1/characters"), api.list("/v1/characters", { archived: true })]), []);
  /** @param {Schemas["Character"][]} characters */
  const rows = (characters) => html`<ul class="rows">
    ${[...characters].sort((a, b) => b.kind.localeCompare(a.kind) || a.name.localeCompare(b.name)).map(({ id, name, kind, balance = 0, skills }) => html`<li key=${id}>
      <a class="name" href="#/characters/${id}">${name}<small>${[kind === "npc" && "NPC", describeSkills(skills)].filter(Boolean).join(" · ")}</small></a>
      <span class="amount">${money.format(balance)}</span>
    </li>`)}
  </ul>`;
  return html`<${Card} title="Characters" aside=${html`<a class="button small" href="#/characters/new">Add a character</a>`}>
    ${active?.length === 0 ? html`<p class="hint">A character has a purse and skills, and a link for its player.</p>` : rows(active ?? [])}
    ${archived && archived.length > 0 && html`<${Fold} title="Retired">${rows(archived)}<//>`}
    ${campaign.house_balance !== 0 && html`<p class="hint">The house stands at <${Net} of=${campaign.house_balance} />.</p>`}
  <//>`;
}

function Leaderboard() {
  const { api } = useTable();
  const { value: standings = [] } = useLive(() => api.list("/v1/leaderboard", {}, 10), []);
  return standings.length > 0 && html`<${Card} title="Who is ahead"><ol class="rows">
    ${standings.map(({ character_id, name, net, games, tournament_wins }) => html`<li key=${character_id}>
      <span class="name">${name}<small>${count(games, "game")}${tournament_wins > 0 && ` · ${count(tournament_wins, "tournament")} won`}</small></span>
      <${Net} of=${net} />
    </li>`)}
  </ol><//>`;
}
