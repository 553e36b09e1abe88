// The module's window: the table screen in a frame, with a bar above it for seating actors.
import { kindOf } from "../static/tabletop/turns.js";
import { enrol } from "./actors.js";
import { connect } from "./connect.js";
import { button, element, Panel } from "./elements.js";
import { ID, notify, report, server, t } from "./settings.js";

/** @import { Table } from "./settings.js" */

/**
 * What the window shows, which main.js keeps. `status` is for a user who is not signed in.
 * @type {{ table?: Table, status: string, restart: () => unknown, window?: TableWindow }}
 */
export const state = { status: "", restart: () => {} };

/** @param {string} [view] A game's, such as "pots/pot_x". */
export async function openTable(view) {
  const open = state.window ?? new TableWindow();
  if (view) open.go(view);
  if (open.rendered) open.bringToFront();
  else await open.render({ force: true });
}

export class TableWindow extends Panel {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "croupier",
    classes: ["croupier"],
    window: { title: "CROUPIER.title", resizable: true },
    position: { width: 520, height: 720 },
  };

  #view = "";
  /** @type {HTMLIFrameElement | undefined} */
  #frame;

  /** @param {MessageEvent} message */
  #hear = ({ source, data }) => {
    if (source === this.#frame?.contentWindow && data?.croupier === "view") this.#view = String(data.path);
  };

  /** @override */
  async _onFirstRender() {
    state.window = this;
    this.element.ownerDocument.defaultView?.addEventListener("message", this.#hear);
  }

  /** @override */
  _onClose() {
    state.window = this.#frame = undefined;
    removeEventListener("message", this.#hear);
  }

  /** @param {string} view */
  go(view) {
    this.#view = view;
    if (this.#frame) this.#frame.src = this.#frame.src.replace(/&view=.*/, `&view=${view}`);
  }

  /** @override */
  draw() {
    const { table, status } = state;
    if (!table)
      return [
        game.user.isGM
          ? connectForm(status)
          : element("div", {}, element("p", {}, status), button(t("join.again"), state.restart)),
      ];
    const theme = document.body.classList.contains("theme-light") ? "light" : "dark";
    this.#frame = element("iframe", {
      title: t("title"),
      allow: "local-network-access",
      src: `${table.api.url}/embed?theme=${theme}#token=${table.api.token}&view=${this.#view}`,
    });
    return table.me.role === "gm" ? [this.#seatingBar(table), this.#frame] : [this.#frame];
  }

  /** @param {Table} table */
  #seatingBar(table) {
    const picker = element("select", { ariaLabel: t("seat.pick") });
    // Filled on opening too, since actors come and go while the window is open.
    const fill = () => {
      const picked = picker.value;
      picker.replaceChildren(
        element("option", { value: "" }, t("seat.pick")),
        ...game.actors.map((actor) => element("option", { value: actor.id }, actor.name)),
      );
      picker.value = picked;
    };
    fill();
    picker.onfocus = fill;
    const bar = element(
      "div",
      { className: "croupier-row croupier-drop" },
      picker,
      button(t("seat.add"), () => this.#seat(table, game.actors.get(picker.value))),
    );
    bar.ondragover = (event) => event.preventDefault();
    bar.ondrop = (event) => {
      event.preventDefault();
      const { uuid } = /** @type {{ uuid?: string }} */ (
        foundry.applications.ux.TextEditor.getDragEventData(event) ?? {}
      );
      this.#seat(
        table,
        game.actors.find((actor) => actor.uuid === uuid),
      ).catch(report);
    };
    return bar;
  }

  /**
   * Adds an actor to the campaign, and seats it in the pot or tournament that is showing, if one is.
   * @param {Table} table
   * @param {Actor} [actor]
   */
  async #seat(table, actor) {
    if (!actor) return notify(t("seat.not_an_actor"));
    const [character_id, [id = ""]] = [await enrol(table, actor), this.#view.match(/\b(?:pot|trn)_\w+/) ?? []];
    const kind = kindOf(id);
    if (kind === "sessions") return notify(t("seat.added", { name: actor.name }), "info");
    await table.api.post(`/v1/${kind}/{id}/seats`, { id, body: { character_id } });
  }
}

/** @param {string} status */
function connectForm(status) {
  const link = element("input", { type: "password", autocomplete: "off" });
  const submit = button(t("connect.submit"), async () => {
    await connect(link.value);
    await state.restart();
  });
  link.onkeydown = ({ key }) => void (key === "Enter" && submit.click());
  const connected = game.settings.get(ID, "connection").campaign;
  return element(
    "div",
    {},
    element("p", {}, status),
    element("p", {}, t(connected ? "connect.again" : "connect.how", { server: server() })),
    element("label", {}, t("connect.link"), link),
    submit,
  );
}
