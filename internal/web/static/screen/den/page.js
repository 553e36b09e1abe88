// A den: how everyone did since it was last opened, and what the game master can do with it.
import { useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { orNull, useLive } from "../data/live.js";
import { ActionButton, Form } from "../forms/form.js";
import { Cooldown, GuardedButton } from "../forms/guards.js";
import { inUnit } from "../games/session/rolls.js";
import { language, t } from "../language/i18n.js";
import { NetAmount } from "../money/net-amount.js";
import { PublicNotes } from "../notes/public-notes.js";
import { Card, Collapsible, Heading, html, Loading } from "../ui/components.js";
import { affectsDens, isDen, maySitDown, readDen, sessionOf, visitUnderWay } from "./den.js";
import { DenForm, NewDenPage } from "./form.js";
import { SitDown, Terms } from "./visit.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Den } from "./den.js" */

/** @param {{ id: string }} props */
export function DenPage({ id }) {
  const { api, gm } = useTable();
  const { value: den, error } = useLive(() => (gm ? readDen(api, id) : orNull(readDen(api, id))), [], affectsDens);
  const games = html`<a href="#/">${t("screen.games")}</a>`;
  if (den === null) return html`<${Heading} title=${t("screen.den.closed")} kicker=${games} />`;
  if (!den) return html`<${Loading} error=${error} />`;
  const { preset } = den;
  if (!isDen(preset)) return html`<${NewDenPage} preset=${preset} />`;

  const state = t(preset.open_to_players ? "screen.den.is_open" : "screen.den.closed");
  return html`
    <${Heading} title=${preset.name} kicker=${html`${games} / ${state}`} />
    <div class="columns">
      <div class="stack">
        <p><${Terms} preset=${preset} /></p>
        <${PublicNotes} text=${preset.session?.notes} />
        ${gm ? html`<${NextStep} den=${den} />` : html`<${SitDown} den=${den} />`}
        <${Results} den=${den} />
      </div>
      ${gm && html`<${Manage} den=${den} />`}
    </div>
  `;
}

/**
 * The game master's main action. While the party is playing there is none.
 * @param {Den} den
 */
function nextStepOf({ preset, visitors }) {
  if (!preset.open_to_players) return "again";
  if (visitors.some(maySitDown)) return "party";
  return hasVisits(visitors) && !visitors.some(visitUnderWay) ? "again" : undefined;
}

/** @param {Schemas["Visitor"][]} visitors */
const hasVisits = (visitors) => visitors.some(({ games, visits_left }) => games.length > 0 || visits_left === 0);

/**
 * Whether a reason for passing someone over is this visitor's, and has not been overtaken.
 * @param {Schemas["PartySkip"]} skip
 * @param {Schemas["Visitor"]} visitor
 */
function isStillTrue({ character_id, code }, visitor) {
  if (character_id !== visitor.character_id) return false;
  if (code === "game_open") return Boolean(visitUnderWay(visitor));
  return code === "no_visits" ? visitor.visits_left === 0 : maySitDown(visitor);
}

/** @param {{ den: Den }} props */
function NextStep({ den }) {
  const { api } = useTable();
  const { id } = den.preset;
  const [skipped, setSkipped] = useState(/** @type {Schemas["PartySkip"][]} */ ([]));
  const step = nextStepOf(den);

  async function send() {
    setSkipped([]);
    if (step === "again") await api.post("/v1/presets/{id}/open", { id });
    else setSkipped((await api.post("/v1/presets/{id}/party", { id })).skipped);
  }
  /** @param {Schemas["PartySkip"]} skip */
  function reason({ name, code }) {
    const key = `screen.den.skipped.${code}`;
    return html`<li>${t(key in language.catalogue ? key : "screen.den.skipped.other", { name })}</li>`;
  }
  const stillSkipped = skipped.filter((skip) => den.visitors.some((visitor) => isStillTrue(skip, visitor)));
  const idle = den.visitors.length > 0 ? "screen.den.under_way" : "screen.home.no_characters";
  const clearsResults = step === "again" && den.visitors.some(({ games }) => games.length > 0);
  return html`
    <${Form} send=${send} ask=${clearsResults && t("screen.den.again_ask")} layout="row next-step">
      <${Cooldown} moment=${step ?? ""}>
        ${step && html`<${GuardedButton} action=${step} look="primary">${t(`screen.den.step.${step}`)}<//>`}
      <//>
      <p class="hint">${t(step ? `screen.den.step_hint.${step}` : idle)}</p>
    <//>
    <div class="skipped" role="status">${stillSkipped.length > 0 && html`<ul class="notice">${stillSkipped.map(reason)}</ul>`}</div>
  `;
}

/** @param {{ den: Den }} props */
function Results({ den: { preset, visitors } }) {
  if (visitors.length === 0) return null;
  const played = visitors.filter(({ games }) => games.length > 0);
  const total = played.reduce((sum, { net }) => sum + net, 0);
  const together = played.length > 1 && html`<span>${t("screen.den.together")} <${NetAmount} of=${total} /></span>`;
  return html`
    <${Card} title=${t("screen.den.results")} aside=${together}>
      <ul class="rows visitors">
        ${visitors.map((visitor) => html`<${Visitor} key=${visitor.character_id} visitor=${visitor} preset=${preset} />`)}
      </ul>
    <//>
  `;
}

/**
 * The name leads to the visit. If there are several, each has a link of its own.
 * @param {{ visitor: Schemas["Visitor"], preset: Schemas["Preset"] }} props
 */
function Visitor({ visitor, preset }) {
  const { name, games, net, rounds_played, visits_left } = visitor;
  const current = visitUnderWay(visitor) ?? games.at(-1);
  const details = [
    current ? inUnit(sessionOf(preset), "played", rounds_played) : t("screen.den.not_been"),
    preset.open_to_players && visits_left !== preset.visits && t("screen.den.visits_left", { count: visits_left }),
  ];
  const text = html`<bdi>${name}</bdi><small>${details.filter(Boolean).join(" · ")}</small>`;
  /** @type {(game: Schemas["VisitResult"], index: number) => unknown} */
  const link = (game, index) => html`
    <a key=${game.game_id} href="#/sessions/${game.game_id}">
      ${t("screen.den.visit_n", { n: index + 1 })} <${NetAmount} of=${game.net} />
    </a>
  `;
  return html`
    <li>
      ${
        games.length === 1
          ? html`<a class="name" href="#/sessions/${current?.game_id}">${text}</a>`
          : html`<span class="name">${text}</span>`
      }
      ${current?.status === "open" && html`<span class="badge open">${t("screen.den.at_table")}</span>`}
      ${current && html`<${NetAmount} of=${net} />`}
      ${games.length > 1 && html`<p class="row visits">${games.map(link)}</p>`}
    </li>
  `;
}

/** @param {{ den: Den }} props */
function Manage({ den }) {
  const { api } = useTable();
  const { preset, visitors } = den;
  const { id } = preset;
  const again = () => api.post("/v1/presets/{id}/open", { id });
  const close = () => api.patch("/v1/presets/{id}", { id, body: { open_to_players: false } });
  return html`
    <${Card} title=${t("screen.manage.title")}>
      <${Collapsible} title=${t("screen.den.change")}><${DenForm} preset=${preset} kept=${sessionOf(preset)} /><//>
      <a href="#/presets/${id}">${t("screen.den.rules")}</a>
      <div class="row">
        ${
          preset.open_to_players &&
          html`<${ActionButton} look="small" ask=${t("screen.den.close_ask")} send=${close}>${t("screen.den.close")}<//>`
        }
        ${
          nextStepOf(den) !== "again" &&
          hasVisits(visitors) &&
          html`<${ActionButton} look="small" ask=${t("screen.den.again_ask")} send=${again}>${t("screen.den.step.again")}<//>`
        }
      </div>
    <//>
  `;
}
