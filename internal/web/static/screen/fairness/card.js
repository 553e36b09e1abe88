// Who chose a game's dice, and the ways to make sure of them: cut, reveal and check.
import { useLayoutEffect } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { useTable } from "../campaign/context.js";
import { TextField } from "../forms/fields.js";
import { ActionButton, Form } from "../forms/form.js";
import { useKind } from "../games/kind.js";
import { t } from "../language/i18n.js";
import { Card, Collapsible, html } from "../ui/components.js";
import { ProofCheck } from "./check.js";
import { observedDice, saveObservedDice } from "./observed.js";

/** @import { Schemas } from "../../croupier.js" */

/** @typedef {{ game: Schemas["Game"] }} FairnessProps */

/** @param {FairnessProps} props */
export function Fairness({ game }) {
  const { collection } = useKind();
  const { api, gm, campaign } = useTable();
  const { id, fairness, status } = game;
  const key = `${campaign.id} ${id}`;
  // A roll that was undone has been seen too. It leaves the dice known, or else it has counted as a reroll.
  const rolled = game.rounds_played > 0 || ("open_round" in game && game.open_round) || game.dice_known;
  const early = status === "open" && !rolled && !fairness?.rerolls;
  useLayoutEffect(() => {
    if (fairness?.commitment && !fairness.revealed && !observedDice(key))
      saveObservedDice(key, { commitment: fairness.commitment, early, cuts: [] });
  }, [key]);
  if (!fairness) return html`<p class="hint">${t("screen.fair.older")}</p>`;

  const counts = /** @type {const} */ (["cuts", "rerolls"])
    .filter((name) => fairness[name])
    .map((name) => t(`screen.fair.${name}`, { count: fairness[name] }));
  const title = html`
    ${t(fairness.commitment ? "screen.fair.by_server" : "screen.fair.by_gm")}${counts.map(
      (count) => html` · <span class="unbroken">${count}</span>`,
    )}
  `;
  if (!fairness.commitment) return html`<p class="hint">${title}</p>`;
  const limits = html`<p class="hint">${t("screen.fair.limits")}</p>`;
  if (fairness.revealed) {
    return html`
      <${Card} title=${t("screen.fair.title")}>
        <p class="hint">${title}</p>
        <${ProofCheck} game=${game} storageKey=${key} />
        ${limits}
      <//>
    `;
  }
  return html`
    <div class="fairness">
      <${Collapsible} title=${title}>
        <p>${t(status === "open" ? "screen.fair.promise" : "screen.fair.sealed")}</p>
        <p class="hint">
          ${t("screen.fair.commitment")}${" "}
          <code class="digest">${fairness.commitment}</code>
        </p>
        <${CutForm} game=${game} storageKey=${key} early=${early} />
        ${
          gm &&
          status !== "open" &&
          html`
            <${ActionButton}
              ask=${t("screen.fair.reveal_ask")}
              send=${() => api.post(`/v1/${collection}/{id}/reveal`, { id })}
            >
              ${t("screen.fair.reveal")}
            <//>
          `
        }
        ${limits}
      <//>
    </div>
  `;
}

/** @param {FairnessProps & { storageKey: string, early: boolean }} props */
function CutForm({ game, storageKey, early }) {
  const { collection, seatsOf } = useKind();
  const { api, gm, me, owns } = useTable();
  const seats = seatsOf(game);
  const allowed = gm ? 1 : seats.filter((seat) => seat.status === "playing" && owns(seat)).length;
  const made = observedDice(storageKey)?.cuts.filter(({ by }) => by === me.token_id) ?? [];

  /** @param {Schemas["NewCut"]} body */
  async function cut(body) {
    const seen = observedDice(storageKey) ?? { commitment: game.fairness?.commitment ?? "", early, cuts: [] };
    await api.post(`/v1/${collection}/{id}/cut`, { id: game.id, body }).catch((error) => {
      // The usual messages for these codes speak of joining, and of seats.
      if (error instanceof Problem && error.code === "already_started") throw new Error(t("screen.fair.cut_late"));
      throw error instanceof Problem && error.code === "limit_exceeded" ? new Error(t("screen.fair.cut_twice")) : error;
    });
    saveObservedDice(storageKey, { ...seen, cuts: [...seen.cuts, { by: me.token_id, words: body.words }] });
  }
  return html`
    ${made.map(({ words }) => html`<p>${t("screen.fair.cut_made", { words })}</p>`)}
    ${
      early &&
      made.length < allowed &&
      html`<${Form} send=${cut} once>
        <${TextField} name="/words" label=${t("screen.fair.words")} hint=${t("screen.fair.words_hint")} required />
        <button>${t("screen.fair.cut")}</button>
      <//>`
    }`;
}
