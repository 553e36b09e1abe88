// The game master's changes to a game under way.
import { useState } from "preact/hooks";
import { Choice, Text, Tick } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { useLive } from "../lib/live.js";
import { useTable } from "../lib/table.js";
import { Fold, html } from "../lib/ui.js";
import { asShown } from "./game.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../lib/ui.js" */
/** @import { Kinds } from "./game.js" */
/** @typedef {{ kinds: "pots" | "tournaments", game: Schemas["Pot"] | Schemas["Tournament"] }} Seated */

/**
 * @param {{ kinds: Kinds, game: Schemas["Game"], title: string, unset?: object, children?: Children }} props
 * `unset` is what to send for the fields left empty.
 */
export function Change({ kinds, game, title, unset, children }) {
  const { api } = useTable();
  /** @param {object} body */
  const save = (body) => api.patch(`/v1/${kinds}/{id}`, asShown(game, { ...unset, ...body }));
  return html`<${Fold} title=${title}>
    <${Form} send=${save} once><${Text} name="/name" label=${t("screen.name")} value=${game.name} />${children}<button>${t("screen.save")}</button><//>
  <//>`;
}

/** @param {Seated & { children: Children }} props */
export function Join({ kinds, game, children }) {
  const { api } = useTable();
  const { value: characters = [] } = useLive(() => api.list("/v1/characters"), []);
  const free = characters.filter(({ id }) => !game.seats.some((seat) => seat.character_id === id));
  /** @param {object} body */
  const join = (body) => api.post(`/v1/${kinds}/{id}/seats`, asShown(game, body));
  return html`<${Fold} title=${t("screen.manage.add")}>
    <${Form} send=${join} once>
      <${Choice} name="/character_id" label=${t("screen.manage.who")} options=${[["", t("screen.a_guest")], ...free.map(({ id, name }) => [id, name])]} />
      <${Text} name="/name" label=${t("screen.manage.guest")} />
      ${children}
      <button>${t("screen.manage.join")}</button>
    <//>
  <//>`;
}

/**
 * @param {Seated & { fields: (seat: any) => Children, unset?: object }} props
 */
export function ChangeSeat({ kinds, game, fields, unset }) {
  const { api } = useTable();
  const playing = game.seats.filter(({ status }) => status === "playing");
  const [chosen, setChosen] = useState(0);
  const seat = playing.find((s) => s.seat === chosen) ?? playing[0];
  if (!seat) return null;
  /** @param {object} body */
  const save = (body) => api.patch(`/v1/${kinds}/{id}/seats/{seat}`, { ...asShown(game, { ...unset, ...body }), seat: seat.seat });
  /** @param {object} body */
  const leave = (body) => api.post(`/v1/${kinds}/{id}/seats/{seat}/leave`, { ...asShown(game, body), seat: seat.seat });
  /** @param {Event & { target: HTMLSelectElement }} event */
  const choose = (event) => setChosen(Number(event.target.value));
  return html`<${Fold} title=${t("screen.manage.change")}>
    <div onChange=${choose}><${Choice} name="seat" label=${t("screen.manage.seat")} options=${playing.map((s) => [s.seat, s.name])} /></div>
    <${Form} key=${seat.seat} send=${save} once>${fields(seat)}<button>${t("screen.manage.save")}</button><//>
    <${Form} send=${leave}>
      <${Force} game=${game} />
      <button class="danger">${t("screen.manage.remove", { name: seat.name })}</button>
    <//>
  <//>`;
}

/** @param {Seated & { settlements: string[] }} props */
export function Close({ kinds, game, settlements }) {
  const { api } = useTable();
  /** @param {object} body */
  const close = (body) => api.post(`/v1/${kinds}/{id}/close`, asShown(game, body));
  return html`<${Fold} title=${t("screen.manage.end")}>
    <${Form} send=${close}>
      <${Choice} name="/settle" label=${t("screen.manage.money")} options=${settlements.map((settle) => [settle, t(`screen.settle.${settle}`)])} />
      <${Force} game=${game} />
      <button class="danger">${t("screen.manage.end_now")}</button>
    <//>
  <//>`;
}

/** @param {{ game: Seated["game"] }} props */
function Force({ game }) {
  const committed = "committed_rounds" in game && game.rounds_played < game.committed_rounds;
  return committed && html`<${Tick} name="/force" label=${t("screen.manage.force", { count: game.committed_rounds })} />`;
}
