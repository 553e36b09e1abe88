// Who chose a game's dice, and the ways to make sure of them: cut, reveal and check.
import { useLayoutEffect } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { Text } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { remember, seenOf } from "../lib/seen.js";
import { useTable } from "../lib/table.js";
import { Card, Fold, html } from "../lib/ui.js";
import { Check } from "./fairness-check.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Kinds } from "../lib/games.js" */
/** @typedef {{ kinds: Kinds, game: Schemas["Session"] | Schemas["Pot"] | Schemas["Tournament"] }} Props */

/** @param {Props} props */
export function Fairness({ kinds, game }) {
  const { api, gm, campaign } = useTable();
  const { id, fairness, status } = game;
  const key = `${campaign.id} ${id}`;
  const early =
    status === "open" && game.rounds_played === 0 && !fairness?.rerolls && !("open_round" in game && game.open_round);
  useLayoutEffect(() => {
    if (fairness?.commitment && !fairness.revealed && !seenOf(key))
      remember(key, { commitment: fairness.commitment, early, cuts: [] });
  }, [key]);
  if (!fairness) return html`<p class="hint">${t("screen.fair.older")}</p>`;

  const counts = /** @type {const} */ (["cuts", "rerolls"])
    .filter((name) => fairness[name])
    .map((name) => t(`screen.fair.${name}`, { count: fairness[name] }));
  const title = html`${t(fairness.commitment ? "screen.fair.by_server" : "screen.fair.by_gm")}${counts.map((count) => html` · <span class="unbroken">${count}</span>`)}`;
  if (!fairness.commitment) return html`<p class="hint">${title}</p>`;
  const limits = html`<p class="hint">${t("screen.fair.limits")}</p>`;
  if (fairness.revealed) {
    return html`<${Card} title=${t("screen.fair.title")}><p class="hint">${title}</p><${Check} kinds=${kinds} game=${game} seenAs=${key} />${limits}<//>`;
  }
  return html`<div class="fairness"><${Fold} title=${title}>
    <p>${t(status === "open" ? "screen.fair.promise" : "screen.fair.sealed")}</p>
    <p class="hint">${t("screen.fair.commitment")} <code class="digest">${fairness.commitment}</code></p>
    <${Cut} kinds=${kinds} game=${game} seenAs=${key} early=${early} />
    ${gm && status !== "open" && html`<${Action} ask=${t("screen.fair.reveal_ask")} send=${() => api.post(`/v1/${kinds}/{id}/reveal`, { id })}>${t("screen.fair.reveal")}<//>`}
    ${limits}
  <//></div>`;
}

/** @param {Props & { seenAs: string, early: boolean }} props */
function Cut({ kinds, game, seenAs, early }) {
  const { api, gm, me, owns } = useTable();
  const seats = "seats" in game ? game.seats : [game.seat];
  const allowed = gm ? 1 : seats.filter((seat) => seat.status === "playing" && owns(seat)).length;
  const made = seenOf(seenAs)?.cuts.filter(({ by }) => by === me.token_id) ?? [];

  /** @param {Schemas["NewCut"]} body */
  async function cut(body) {
    const seen = seenOf(seenAs) ?? { commitment: game.fairness?.commitment ?? "", early, cuts: [] };
    await api.post(`/v1/${kinds}/{id}/cut`, { id: game.id, body }).catch((error) => {
      // The usual messages for these codes speak of joining, and of seats.
      if (error instanceof Problem && error.code === "already_started") throw new Error(t("screen.fair.cut_late"));
      throw error instanceof Problem && error.code === "limit_exceeded" ? new Error(t("screen.fair.cut_twice")) : error;
    });
    remember(seenAs, { ...seen, cuts: [...seen.cuts, { by: me.token_id, words: body.words }] });
  }
  return html`
    ${made.map(({ words }) => html`<p>${t("screen.fair.cut_made", { words })}</p>`)}
    ${
      early &&
      made.length < allowed &&
      html`<${Form} send=${cut} once>
      <${Text} name="/words" label=${t("screen.fair.words")} hint=${t("screen.fair.words_hint")} required />
      <button>${t("screen.fair.cut")}</button>
    <//>`
    }`;
}
