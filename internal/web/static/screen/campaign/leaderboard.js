// Who is ahead in the campaign.
import { useState } from "preact/hooks";
import { useLive } from "../data/live.js";
import { t } from "../language/i18n.js";
import { NetAmount } from "../money/net-amount.js";
import { Card, html } from "../ui/components.js";
import { useTable } from "./context.js";

export function Leaderboard() {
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
    html`
      <${Card} title=${t("screen.home.ahead")}>
        <ol class="rows">
          ${standings.slice(0, most).map(
            ({ character_id, name, kind, net, games, tournament_wins }) => html`
              <li key=${character_id}>
                <span class="name">
                  <bdi>${name}</bdi>
                  ${kind === "npc" && html` <span class="badge">${t("screen.seat_kind.npc")}</span>`}
                  <small>${describeRecord(games, tournament_wins)}</small>
                </span>
                <${NetAmount} of=${net} />
              </li>
            `,
          )}
        </ol>
        ${
          standings.length > most &&
          html`<button class="small" onClick=${() => setMost(most * 4)}>${t("screen.home.everyone")}</button>`
        }
      <//>
    `
  );
}

/**
 * @param {number} games
 * @param {number} wins
 */
function describeRecord(games, wins) {
  const played = t("screen.home.games", { count: games });
  return wins > 0 ? `${played} · ${t("screen.home.tournaments_won", { count: wins })}` : played;
}
