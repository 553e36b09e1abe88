// The game master's changes to a game under way.
import { useState } from "preact/hooks";
import { Choice, Text, Tick } from "../lib/fields.js";
import { Form } from "../lib/form.js";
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
    <${Form} send=${save} once><${Text} name="/name" label="Name" value=${game.name} />${children}<button>Save</button><//>
  <//>`;
}

/** @param {Seated & { children: Children }} props */
export function Join({ kinds, game, children }) {
  const { api } = useTable();
  const { value: characters = [] } = useLive(() => api.list("/v1/characters"), []);
  const free = characters.filter(({ id }) => !game.seats.some((seat) => seat.character_id === id));
  /** @param {object} body */
  const join = (body) => api.post(`/v1/${kinds}/{id}/seats`, asShown(game, body));
  return html`<${Fold} title="Add a seat">
    <${Form} send=${join} once>
      <${Choice} name="/character_id" label="Who joins" options=${[["", "A guest"], ...free.map(({ id, name }) => [id, name])]} />
      <${Text} name="/name" label="If a guest, their name" />
      ${children}
      <button>Add the seat</button>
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
  return html`<${Fold} title="Change or remove a seat">
    <div onChange=${choose}><${Choice} name="seat" label="Seat" options=${playing.map((s) => [s.seat, s.name])} /></div>
    <${Form} key=${seat.seat} send=${save} once>${fields(seat)}<button>Save the seat</button><//>
    <${Form} send=${leave}>
      <${Force} game=${game} />
      <button class="danger">Remove ${seat.name}</button>
    <//>
  <//>`;
}

/** @param {Seated & { settlements: Record<string, string> }} props */
export function Close({ kinds, game, settlements }) {
  const { api } = useTable();
  /** @param {object} body */
  const close = (body) => api.post(`/v1/${kinds}/{id}/close`, asShown(game, body));
  return html`<${Fold} title="End the game">
    <${Form} send=${close}>
      <${Choice} name="/settle" label="The money on the table" options=${settlements} />
      <${Force} game=${game} />
      <button class="danger">End it now</button>
    <//>
  <//>`;
}

/** @param {{ game: Seated["game"] }} props */
function Force({ game }) {
  const committed = "committed_rounds" in game && game.rounds_played < game.committed_rounds;
  return committed && html`<${Tick} name="/force" label="Even before the ${game.committed_rounds} rounds agreed" />`;
}
