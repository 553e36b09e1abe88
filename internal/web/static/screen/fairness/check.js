// Checks a revealed game in this browser, and says what was found.
import { useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { useTable } from "../campaign/context.js";
import { useDice } from "../dice/rolls.js";
import { ActionButton } from "../forms/form.js";
import { useKind } from "../games/kind.js";
import { language, t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { saveFile } from "../ui/files.js";
import { observedDice } from "./observed.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { RollSlot } from "../dice/rolls.js" */
/** @import { Mismatch, verify } from "../proof/verify.js" */
/** @import { FairnessProps } from "./card.js" */

/** @typedef {{ proof?: Schemas["Proof"], tally?: ReturnType<typeof verify>, compared?: number, mismatch?: Mismatch }} Finding */

/** @param {FairnessProps & { storageKey: string }} props */
export function ProofCheck({ game, storageKey }) {
  const { collection, seatsOf } = useKind();
  const { api } = useTable();
  const { rolls } = useDice();
  const [{ proof, tally, compared = 0, mismatch }, setFinding] = useState(/** @type {Finding} */ ({}));
  const { id } = game;
  const seen = observedDice(storageKey);
  const seats = seatsOf(game);
  const nameOf = (/** @type {number} */ seat) => seats.find((s) => s.seat === seat)?.name;

  async function check() {
    setFinding({});
    const [{ verify, Mismatch }, { compare }, proof, rounds] = await Promise.all([
      import("../proof/verify.js"),
      import("../proof/witness.js"),
      api.get(`/v1/${collection}/{id}/proof`, { id }),
      api.list(`/v1/${collection}/{id}/rounds`, { id }),
    ]).catch((error) => {
      if (!(error instanceof Problem)) throw new Error(t("screen.unreachable"));
      throw error.code === "limit_exceeded" ? new Error(t("screen.fair.too_long")) : error;
    });
    try {
      setFinding({ proof, tally: verify(proof), compared: compare(proof, { game, rounds, seen }) });
    } catch (error) {
      // A proof that cannot even be read fails too.
      setFinding({ proof, mismatch: error instanceof Mismatch ? error : new Mismatch("malformed") });
    }
  }

  const hasOwnCut = seen?.cuts.some((own) => tally?.cuts.some(({ words }) => words === own.words));
  const saveProof = () => saveFile(new Blob([JSON.stringify(proof)], { type: "application/json" }), `proof-${id}.json`);
  return html`
    <div class="row">
      <${ActionButton} send=${check}>${t("screen.fair.check")}<//>
      ${proof && html`<button type="button" class="quiet" onClick=${saveProof}>${t("screen.fair.save")}</button>`}
    </div>
    ${
      mismatch &&
      html`
        <div class="verdict fails" role="alert">
          <strong>✕ ${t("screen.fair.fails")}</strong>
          <p>${describeLocation(mismatch.where, nameOf, rolls)}</p>
          <p>${t(`screen.fair.fault.${mismatch.fault}`, mismatch.values)}</p>
        </div>
      `
    }
    ${
      tally &&
      html`
        <p class="verdict" role="alert"><strong>✓ ${t("screen.fair.holds")}</strong></p>
        <dl class="tally">
          ${
            /** @type {const} */ (["server", "table", "replaced", "lots", "undos", "rerolls"]).map(
              (name) => html`
                <div>
                  <dt>${t(`screen.fair.tally.${name}`)}</dt>
                  <dd>${language.number(tally[name])}</dd>
                </div>
              `,
            )
          }
          <div>
            <dt>${t("screen.fair.tally.cuts")}</dt>
            <dd>${language.number(tally.cuts.length)}</dd>
          </div>
        </dl>
        ${tally.cuts.map(
          ({ seat, words }) => html`
            <p>
              ${t("screen.fair.cut_by", {
                name: seat ? (nameOf(seat) ?? t("screen.fair.at.seat", { n: seat })) : t("screen.role.gm"),
                words,
              })}
            </p>
          `,
        )}
        <ul class="witnessed">
          <li>
            ${t(!seen ? "screen.fair.saw_nothing" : seen.early ? "screen.fair.saw_early" : "screen.fair.saw_late")}
          </li>
          ${hasOwnCut && html`<li>${t("screen.fair.saw_cut")}</li>`}
          ${proof?.steps.some(({ random }) => random) && html`<li>${t("screen.fair.random")}</li>`}
          ${compared > 0 && html`<li>${t("screen.fair.saw_rolls", { count: compared })}</li>`}
        </ul>
      `
    }
  `;
}

/**
 * @param {Mismatch["where"]} where
 * @param {(seat: number) => string | undefined} nameOf
 * @param {RollSlot[]} rolls
 */
function describeLocation({ seq, stage, round, table, seat, purpose = "" }, nameOf, rolls) {
  const name = seat && nameOf(seat);
  const numbers = Object.entries({ seq, stage, round, table, seat }).filter(([, n]) => n !== undefined);
  const places = numbers.map(([place, n]) =>
    place === "seat" && name ? t("screen.fair.seat_of", { n, name }) : t(`screen.fair.at.${place}`, { n }),
  );
  return [...places, ...describePurpose(String(purpose), rolls)].filter(Boolean).join(" · ");
}

/**
 * Names the roll and the die of a purpose such as "luck d20" or "target 2 d10", as the game's page does.
 * @param {string} purpose
 * @param {RollSlot[]} rolls
 */
function describePurpose(purpose, rolls) {
  const [, use, number, rest] = purpose.match(/^(?:(check|target) (\d+))? ?(.*)$/s) ?? [];
  /** @param {string} word */
  function nameWord(word) {
    const key = [`screen.die.${word}`, `screen.fair.purpose.${word}`].find((key) => key in language.catalogue);
    return rolls.find(({ skill }) => skill === word)?.label ?? (key ? t(key) : word);
  }
  const check = rolls[Number(number) - 1]?.label;
  return [check, use === "target" && t("screen.total.target"), ...rest.split(" ").map(nameWord)];
}
