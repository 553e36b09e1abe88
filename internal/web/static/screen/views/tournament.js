// A tournament: tables that play down to one winner.
import { Whole } from "../lib/fields.js";
import { Action } from "../lib/form.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Card, Copyable, html, Pending } from "../lib/ui.js";
import { clock, listed } from "../lib/words.js";
import { GameFrame, Leave } from "../parts/game.js";
import { Change, ChangeSeat, Close, Join } from "../parts/manage.js";
import { useCharacters, useOwnPurses } from "../parts/purse.js";
import { PercentileSkills } from "../parts/skills.js";
import { TournamentRound } from "../parts/tournament-round.js";
import { Places, Tables } from "../parts/tournament-tables.js";

/** @import { Schemas } from "../../croupier.js" */

const SETTLEMENTS = { refund: "Goes back to those who paid it", split: "Is shared by those still in", forfeit: "Goes to the house" };

/** @param {{ id: string }} props */
export function Tournament({ id }) {
  const { api, gm, owns, money } = useTable();
  const { value: tournament, error } = useLive(() => api.get("/v1/tournaments/{id}", { id }), []);
  const purses = useOwnPurses(useCharacters(tournament?.seats.filter(owns)));
  if (!tournament) return html`<${Pending} error=${error} />`;

  const { seats } = tournament;
  const open = tournament.status === "open";
  const winners = seats.filter(({ place }) => place === 1).map(({ name }) => name);
  // A seat that left before play began took its buy-in with it, and has no place.
  const entrants = seats.filter(({ status, place }) => status !== "left" || place).length;
  const facts = {
    ...purses,
    "Prize pool": tournament.status !== "cancelled" && money.format(tournament.prize_pool),
    Returned: tournament.settled === "refund" && money.format(tournament.buy_in * entrants),
    "To the house": tournament.house_take > 0 && money.format(tournament.house_take),
    "Buy-in": money.format(tournament.buy_in),
    "Still in": open && `${seats.filter(({ status }) => status === "playing").length} of ${entrants}`,
    Played: clock(tournament.minutes),
  };
  const side = html`
    <${Places} tournament=${tournament} />
    <${Share} tournament=${tournament} />
    ${open && (gm ? html`<${Manage} tournament=${tournament} />` : html`<${Leave} kinds="tournaments" game=${tournament} />`)}`;
  return html`<${GameFrame} kinds="tournaments" game=${tournament} facts=${facts} side=${side}>
    ${winners.length > 0 && html`<p class="winner">★ ${listed(winners)} ${winners.length > 1 ? "share first place" : "wins"}</p>`}
    ${open && html`<${TournamentRound} tournament=${tournament} />`}
    <${Tables} tournament=${tournament} />
  <//>`;
}

/** @param {{ tournament: Schemas["Tournament"] }} props */
function Share({ tournament: { id, share } }) {
  const { api, gm } = useTable();
  if (!share) {
    return gm && html`<${Card} title="The bracket">
      <p class="hint">A page and a picture that anyone with the link can see, kept up to date.</p>
      <${Action} send=${() => api.post("/v1/tournaments/{id}/share", { id })}>Share the bracket<//>
    <//>`;
  }
  return html`<${Card} title="The bracket" aside=${html`<a class="button small" href=${share.url} target="_blank">Open it</a>`}>
    <${Copyable} label="Page" text=${share.url} />
    ${gm && html`
      <${Copyable} label="Picture" text=${share.png_url} />
      <${Copyable} label="HTML to embed" text=${share.embed_html} />
      <${Action} look="small danger" ask="The link stops working, wherever it was pasted. Go on?"
        send=${() => api.delete("/v1/tournaments/{id}/share", { id })}>Stop sharing<//>`}
  <//>`;
}

/** @param {{ tournament: Schemas["Tournament"] }} props */
function Manage({ tournament }) {
  /** @param {Schemas["Seat"]} seat */
  const fields = ({ skills }) => html`<${PercentileSkills} skills=${skills} />`;
  return html`<${Card} title="Manage">
    <${Change} kinds="tournaments" game=${tournament} title="Rename" />
    ${!tournament.rounds_played && !tournament.open_round && html`<${Join} kinds="tournaments" game=${tournament}>
      <${PercentileSkills} /><${Whole} name="/table" label="Table" placeholder="any" />
    <//>`}
    <${ChangeSeat} kinds="tournaments" game=${tournament} fields=${fields} />
    <${Close} kinds="tournaments" game=${tournament} settlements=${SETTLEMENTS} />
  <//>`;
}
