// Checks a revealed game in this browser, and says what was found.
import { useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { save } from "../lib/files.js";
import { Action } from "../lib/form.js";
import { language, t } from "../lib/i18n.js";
import { seenOf } from "../lib/seen.js";
import { useTable } from "../lib/table.js";
import { html } from "../lib/ui.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Mismatch, verify } from "../proof/verify.js" */
/** @import { Props } from "./fairness.js" */
/** @typedef {{ proof?: Schemas["Proof"], tally?: ReturnType<typeof verify>, compared?: number, mismatch?: Mismatch }} Finding */

/** @param {Props & { seenAs: string }} props */
export function Check({ kinds, game, seenAs }) {
  const { api } = useTable();
  const [{ proof, tally, compared = 0, mismatch }, setFinding] = useState(/** @type {Finding} */ ({}));
  const { id } = game;
  const seen = seenOf(seenAs);
  const seats = "seats" in game ? game.seats : [game.seat];
  const nameOf = (/** @type {number} */ seat) => seats.find((s) => s.seat === seat)?.name;

  async function check() {
    setFinding({});
    const [{ verify, Mismatch }, { compare }, proof, rounds] = await Promise.all([
      import("../proof/verify.js"),
      import("../proof/witness.js"),
      api.get(`/v1/${kinds}/{id}/proof`, { id }),
      api.list(`/v1/${kinds}/{id}/rounds`, { id }),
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

  const saveProof = () => save(new Blob([JSON.stringify(proof)], { type: "application/json" }), `proof-${id}.json`);
  return html`
    <div class="row">
      <${Action} send=${check}>${t("screen.fair.check")}<//>
      ${proof && html`<button type="button" class="quiet" onClick=${saveProof}>${t("screen.fair.save")}</button>`}
    </div>
    ${
      mismatch &&
      html`<div class="verdict fails" role="alert">
      <strong>✕ ${t("screen.fair.fails")}</strong>
      <p>${describe(mismatch.where, nameOf)}</p>
      <p>${t(`screen.fair.fault.${mismatch.fault}`, mismatch.values)}</p>
    </div>`
    }
    ${
      tally &&
      html`
      <p class="verdict" role="alert"><strong>✓ ${t("screen.fair.holds")}</strong></p>
      <dl class="tally">${
        /** @type {const} */ (["server", "table", "replaced", "lots", "undos", "rerolls"]).map(
          (name) => html`
        <div><dt>${t(`screen.fair.tally.${name}`)}</dt><dd>${language.number(tally[name])}</dd></div>`,
        )
      }
        <div><dt>${t("screen.fair.tally.cuts")}</dt><dd>${language.number(tally.cuts.length)}</dd></div>
      </dl>
      ${tally.cuts.map(({ seat, words }) => html`<p>${t("screen.fair.cut_by", { name: seat ? (nameOf(seat) ?? t("screen.fair.at.seat", { n: seat })) : t("screen.role.gm"), words })}</p>`)}
      <ul class="witnessed">
        <li>${t(!seen ? "screen.fair.saw_nothing" : seen.early ? "screen.fair.saw_early" : "screen.fair.saw_late")}</li>
        ${Boolean(seen?.cuts.length) && html`<li>${t("screen.fair.saw_cut")}</li>`}
        <li>${t("screen.fair.saw_rolls", { count: compared })}</li>
      </ul>`
    }`;
}

/**
 * @param {Mismatch["where"]} where
 * @param {(seat: number) => string | undefined} nameOf
 */
function describe({ seq, stage, round, table, seat, purpose }, nameOf) {
  const name = seat && nameOf(seat);
  const numbers = Object.entries({ seq, stage, round, table, seat }).filter(([, n]) => n !== undefined);
  const places = numbers.map(([place, n]) =>
    place === "seat" && name ? t("screen.fair.seat_of", { n, name }) : t(`screen.fair.at.${place}`, { n }),
  );
  const word = [`screen.skill.${purpose}`, `screen.die.${purpose}`, `screen.fair.purpose.${purpose}`].find(
    (key) => key in language.catalogue,
  );
  return [...places, word ? t(word) : purpose].filter(Boolean).join(" · ");
}
