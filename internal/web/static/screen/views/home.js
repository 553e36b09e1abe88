// The campaign at a glance: its games, its characters and who is ahead.
import { useState } from "preact/hooks";
import { relists } from "../lib/concerns.js";
import { gamesOf, titleOf } from "../lib/games.js";
import { language, rich, t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { Net, useTable } from "../lib/table.js";
import { Card, Fold, Heading, html, Pending } from "../lib/ui.js";
import { listed } from "../lib/words.js";
import { useOpenGames } from "../parts/open-games.js";
import { Presets } from "../parts/presets.js";
import { useEveryone, useOwnCharacters } from "../parts/purse.js";
import { describeSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

const GAMES = ["sessions", "pots", "tournaments"];

export function Home() {
  const { gm, me } = useTable();
  const player = me.role === "player";
  return html`
    <${Heading} title=${t("screen.home.title")} kicker=${t(`screen.role.${me.role}`)} />
    ${player && html`<${Purses} />`}
    <div class="columns">
      <div class="stack">
        ${
          gm &&
          html`<div class="tiles">${GAMES.map(
            (kinds) => html`
          <a class="tile" href="#/${kinds}/new"><strong>${t(`screen.new.${kinds}`)}</strong><small>${t(`screen.about.${kinds}`)}</small></a>`,
          )}
        </div>`
        }
        <${Games} />
      </div>
      <div class="stack">${gm && html`<${Characters} />`}<${Leaderboard} /></div>
    </div>`;
}

function Purses() {
  const { money } = useTable();
  const characters = useOwnCharacters();
  return html`<div class="tiles">${characters.map(
    ({ id, name, balance = 0, skills }) => html`
    <a key=${id} class="tile purse" href="#/characters/${id}"><span>${name}</span><strong>${money.format(balance)}</strong><small>${describeSkills(skills)}</small></a>`,
  )}
  </div>`;
}

function Games() {
  const { api, gm } = useTable();
  const [most, setMost] = useState(6);
  const { all: open, own, error } = useOpenGames();
  const { value: ended = [] } = useLive(
    () => gamesOf(api, [{ status: "finished" }, { status: "cancelled" }], most + 1),
    [most],
    (event) => relists(event) && (event.status !== "open" || event.undoes),
  );
  if (!open) return html`<${Pending} error=${error} />`;

  const isOwn = (/** @type {Schemas["Game"]} */ game) => game.status === "open" && own.some(({ id }) => id === game.id);
  /** @param {(typeof open)[number]} game */
  const row = (game) => html`<li key=${game.id}>
    <a class="name" href=${game.href}>${titleOf(game, game.kinds)}<small>${describe(game)}</small></a>
    ${isOwn(game) && html`<span class="badge pc">${t("screen.home.your_seat")}</span>`}
    ${game.status === "cancelled" && html`<span class="badge">${t("screen.status.cancelled")}</span>`}
  </li>`;
  return html`
    <${Card} title=${t("screen.home.open")}>
      ${open.length === 0 && html`<p class="hint">${gm ? t("screen.home.none_gm") : t("screen.home.none")}</p>`}
      <ul class="rows">${[...open.filter(isOwn), ...open.filter((game) => !isOwn(game))].map(row)}</ul>
    <//>
    ${gm && html`<${Presets} />`}
    ${
      ended.length > 0 &&
      html`<${Card} title=${t("screen.home.over")}>
      <ul class="rows">${ended.slice(0, most).map(row)}</ul>
      ${ended.length > most && html`<button class="small" onClick=${() => setMost(most * 4)}>${t("screen.home.earlier")}</button>`}
    <//>`
    }`;
}

/** @param {Schemas["GameItem"] & { kinds: string }} game */
function describe({ kinds, seat_count, rounds_played, winners }) {
  const kind = t(`screen.kind.${kinds}`);
  if (kinds === "sessions") return `${kind} · ${t("screen.home.hours", { count: rounds_played })}`;
  const progress = winners?.length
    ? t("screen.home.won_by", { names: listed(winners) })
    : t("screen.home.rounds", { count: rounds_played });
  return `${kind} · ${t("screen.home.seats", { count: seat_count })} · ${progress}`;
}

function Characters() {
  const { money, campaign } = useTable();
  const { value: everyone } = useEveryone();
  const [active, retired] = [
    everyone?.filter(({ archived }) => !archived),
    everyone?.filter(({ archived }) => archived) ?? [],
  ];
  /** @param {Schemas["Character"][]} characters */
  const rows = (characters) => html`<ul class="rows">
    ${[...characters]
      .sort((a, b) => b.kind.localeCompare(a.kind) || a.name.localeCompare(b.name, language.tag))
      .map(
        ({ id, name, kind, balance = 0, skills }) => html`<li key=${id}>
      <a class="name" href="#/characters/${id}">${name}<small>${[kind === "npc" && t("screen.seat_kind.npc"), describeSkills(skills)].filter(Boolean).join(" · ")}</small></a>
      <span class="amount">${money.format(balance)}</span>
    </li>`,
      )}
  </ul>`;
  return html`<${Card} title=${t("screen.characters")} aside=${html`<a class="button small" href="#/characters/new">${t("screen.home.add")}</a>`}>
    ${active?.length === 0 ? html`<p class="hint">${t("screen.home.no_characters")}</p>` : rows(active ?? [])}
    ${retired.length > 0 && html`<${Fold} title=${t("screen.home.retired")}>${rows(retired)}<//>`}
    ${campaign.house_balance !== 0 && html`<p class="hint">${rich("screen.home.house", { amount: html`<${Net} of=${campaign.house_balance} />` })}</p>`}
  <//>`;
}

function Leaderboard() {
  const { api } = useTable();
  const [most, setMost] = useState(10);
  // A player is not told of others' purses, so any action in a game may have taken an ante, or taken or refunded a bet.
  const { value: standings = [] } = useLive(
    () => api.list("/v1/leaderboard", {}, most + 1),
    [most],
    (event) => event.game_id || event.type === "character.updated",
  );
  return (
    standings.length > 0 &&
    html`<${Card} title=${t("screen.home.ahead")}><ol class="rows">
    ${standings.slice(0, most).map(
      ({ character_id, name, kind, net, games, tournament_wins }) => html`<li key=${character_id}>
      <span class="name"><bdi>${name}</bdi>${kind === "npc" && html` <span class="badge">${t("screen.seat_kind.npc")}</span>`}<small>${t("screen.home.games", { count: games })}${tournament_wins > 0 && ` · ${t("screen.home.tournaments_won", { count: tournament_wins })}`}</small></span>
      <${Net} of=${net} />
    </li>`,
    )}
  </ol>
  ${standings.length > most && html`<button class="small" onClick=${() => setMost(most * 4)}>${t("screen.home.everyone")}</button>`}<//>`
  );
}
