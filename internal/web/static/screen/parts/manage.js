// The game master's changes to a game under way.
import { useState } from "preact/hooks";
import { Mistyped } from "../lib/body.js";
import { Choice, Notes, Text, Tick } from "../lib/fields.js";
import { Action, Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { asShown } from "../lib/shown.js";
import { useTable } from "../lib/table.js";
import { Fold, html } from "../lib/ui.js";
import { POT_SKILLS } from "../lib/words.js";
import { useCast } from "./purse.js";
import { GuestKind } from "./seating.js";
import { describeSkills, PERCENTILE_SKILLS, withRemovals } from "./skills.js";
import { checkDeal, Deal } from "./tournament-deal.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../lib/ui.js" */
/** @import { Kinds } from "../lib/games.js" */
/** @import { Ending } from "./tournament-deal.js" */
/** @typedef {{ kinds: "pots" | "tournaments", game: Schemas["Pot"] | Schemas["Tournament"] }} Seated */

/** @param {Kinds} kinds */
const skillsOf = (kinds) => (kinds === "pots" ? POT_SKILLS : PERCENTILE_SKILLS);

/**
 * @param {{ kinds: Kinds, game: Schemas["Game"], title: string, unset?: object, children?: Children }} props
 * `unset` is what to send for the fields left empty.
 */
export function Change({ kinds, game, title, unset, children }) {
  const { api } = useTable();
  /** @param {object} body */
  async function save(body) {
    // These cannot be taken away, and leaving one out would keep it without a word.
    const emptied = ["name", "wager"].find((field) => field in game && !(field in body));
    if (emptied) throw new Mistyped(`/${emptied}`, t("screen.field.required"));
    await api.patch(`/v1/${kinds}/{id}`, asShown(game, { notes: "", ...unset, ...body }));
  }
  return html`<${Fold} title=${title}>
    <${Form} send=${save} once>
      <${Text} name="/name" label=${t("screen.name")} value=${game.name} />${children}<${Notes} value=${game.notes} /><button>${t("screen.save")}</button>
    <//>
  <//>`;
}

/**
 * Offers to refresh each seat whose character has other skills for this game than it has.
 * @param {{ kinds: Kinds, game: Schemas["Game"], seats: Schemas["Seat"][] }} props
 */
export function Refresh({ kinds, game, seats }) {
  const { api } = useTable();
  const { value: characters = [] } = useCast();
  const sheets = new Map(characters.map(({ id, skills }) => [id, skills]));
  return seats
    .filter(({ status }) => status === "playing")
    .map(({ seat, name, character_id = "", skills }) => {
      const sheet = sheets.get(character_id) ?? {};
      const news = skillsOf(kinds).filter(
        (skill) => sheet[skill] !== undefined && JSON.stringify(sheet[skill]) !== JSON.stringify(skills?.[skill]),
      );
      const send = () => api.patch(`/v1/${kinds}/{id}/seats/{seat}`, { ...asShown(game, { refresh: true }), seat });
      return (
        news.length > 0 &&
        html`<div key=${seat} class="row">
      <p class="hint">${t("screen.manage.differs", { name, skills: describeSkills(Object.fromEntries(news.map((skill) => [skill, sheet[skill]]))) })}</p>
      <${Action} look="small" send=${send}>${t("screen.manage.refresh")}<span class="unseen"> ${name}</span><//>
    </div>`
      );
    });
}

/** @param {Seated & { children: Children }} props */
export function Join({ kinds, game, children }) {
  const { api } = useTable();
  const { value: characters = [] } = useCast();
  const [draft, setDraft] = useState(/** @type {{ character_id?: string }} */ ({}));
  const free = characters.filter(({ id }) => !game.seats.some((seat) => seat.character_id === id));
  /** @param {object} body */
  const join = (body) => api.post(`/v1/${kinds}/{id}/seats`, asShown(game, body));
  return html`<${Fold} title=${t("screen.manage.add")}>
    <${Form} send=${join} watch=${setDraft} once>
      <${Choice} name="/character_id" label=${t("screen.manage.who")} options=${[["", t("screen.a_guest")], ...free.map(({ id, name }) => [id, name])]} />
      ${!draft.character_id && html`<div class="row"><${Text} name="/name" label=${t("screen.manage.guest")} required /><${GuestKind} at="" /></div>`}
      ${children}
      <button>${t("screen.manage.join")}</button>
    <//>
  <//>`;
}

/**
 * @param {Seated & { fields: (seat: any) => Children, unset?: object }} props
 */
export function ChangeSeat({ kinds, game, fields, unset }) {
  const playing = game.seats.filter(({ status }) => status === "playing");
  const [chosen, setChosen] = useState(playing[0]?.seat);
  // When the chosen seat is gone, no other slips under the buttons in its place.
  const seat = playing.find((s) => s.seat === chosen);
  const options = [...(seat ? [] : [["", t("screen.manage.choose")]]), ...playing.map((s) => [s.seat, s.name])];
  return html`<${Fold} title=${t("screen.manage.change")}>
    <${Choice} name="seat" label=${t("screen.manage.seat")} options=${options} value=${seat?.seat ?? ""} onChoose=${(/** @type {string} */ number) => setChosen(Number(number))} />
    ${
      seat &&
      html`
      <${SeatForm} key=${seat.seat} ...${{ kinds, game, seat, unset }}>${fields(seat)}<//>
      <${Remove} key="remove ${seat.seat}" ...${{ kinds, game, seat }} />`
    }
  <//>`;
}

/** @param {{ kinds: Kinds, game: Schemas["Game"], seat: Schemas["Seat"], unset?: object, children: Children }} props */
export function SeatForm({ kinds, game, seat: { seat, skills }, unset, children }) {
  const { api } = useTable();
  /** @param {{ skills?: Schemas["Skills"] }} body */
  function save(body) {
    const change = withRemovals({ ...unset, ...body }, skills, skillsOf(kinds));
    return api.patch(`/v1/${kinds}/{id}/seats/{seat}`, { ...asShown(game, change), seat });
  }
  return html`<${Form} send=${save} once>${children}<p class="hint">${t("screen.manage.emptying")}</p><button>${t("screen.manage.save")}</button><//>`;
}

/** @param {Seated & { seat: Schemas["Seat"] }} props */
function Remove({ kinds, game, seat: { seat, name } }) {
  const { api } = useTable();
  /** @param {object} body */
  const leave = (body) => api.post(`/v1/${kinds}/{id}/seats/{seat}/leave`, { ...asShown(game, body), seat });
  return html`<${Form} send=${leave}><${Force} game=${game} /><button class="danger">${t("screen.manage.remove", { name })}</button><//>`;
}

/** @param {Seated & { settlements: string[] }} props */
export function Close({ kinds, game, settlements }) {
  const { api, money } = useTable();
  const [typed, setTyped] = useState(/** @type {Ending} */ ({}));
  /** @param {Ending} form */
  function close({ unequal, ...body }) {
    if (unequal && "payouts" in game) checkDeal(game, body.deal ?? [], money);
    return api.post(`/v1/${kinds}/{id}/close`, asShown(game, body));
  }
  return html`<${Fold} title=${t("screen.manage.end")}>
    <${Form} send=${close} watch=${setTyped}>
      <${Choice} name="/settle" label=${t("screen.manage.money")} options=${settlements.map((settle) => [settle, t(`screen.settle.${settle}`)])} />
      ${typed.settle === "split" && html`<${Deal} tournament=${game} typed=${typed} />`}
      <${Force} game=${game} />
      <button class="danger">${t("screen.manage.end_now")}</button>
    <//>
  <//>`;
}

/** @param {{ game: Seated["game"] }} props */
function Force({ game }) {
  const committed = "committed_rounds" in game && game.rounds_played < game.committed_rounds;
  return (
    committed && html`<${Tick} name="/force" label=${t("screen.manage.force", { count: game.committed_rounds })} />`
  );
}
