// The module's window: the table screen in a frame, with a bar above it for seating actors.
import { kindOf } from "../static/tabletop/turns.js";
import { nameOf } from "./actors.js";
import { offerToOwners, requestOf, reviewRequest } from "./approval.js";
import { openConnection, signInForm } from "./connection.js";
import { button, element, Panel } from "./elements.js";
import { enrol } from "./enrol.js";
import { openSessionPrompt, rollerOf } from "./session-prompt.js";
import { notify, report, reportUnlessOffline, t } from "./settings.js";
import { state } from "./state.js";

/** @import { Table } from "./settings.js" */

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
  #requests = element("div", { className: "croupier-row" });
  #sheetRolls = element("div", { className: "croupier-row" });
  #listening = new AbortController();

  /** @param {MessageEvent} message */
  #onFrameMessage = ({ source, data }) => {
    if (source !== this.#frame?.contentWindow || data?.croupier !== "view") return;
    this.#view = String(data.path);
    this.#offerSheetRolls().catch(reportUnlessOffline);
  };

  /** The frame posts to the browser window that it is in, which version 14 can change. */
  #listen() {
    this.#listening.abort();
    this.#listening = new AbortController();
    this.element.ownerDocument.defaultView?.addEventListener("message", this.#onFrameMessage, {
      signal: this.#listening.signal,
    });
  }

  /** @override */
  async _onFirstRender() {
    state.window = this;
    this.#listen();
  }

  /** Moving a frame loads it again, so it is sent back to the view that it had. */
  _onDetach() {
    this.#listen();
    this.go(this.#view);
  }

  _onAttach() {
    this._onDetach();
  }

  /** @override */
  _onClose() {
    state.window = this.#frame = undefined;
    this.#listening.abort();
  }

  /** Shows a button for each player who waits for an answer. It leaves the frame alone, which drawing the window would reload. */
  showRequests() {
    const { table } = state;
    if (!table) return;
    const asking = game.users.filter((user) => requestOf(user) !== "");
    this.#requests.replaceChildren(
      ...asking.map((user) => button(t("join.waits", { name: user.name }), () => reviewRequest(table, user))),
    );
  }

  /** While a session is showing, a player who may roll their own dice can play it from their sheet. */
  async #offerSheetRolls() {
    const { table } = state;
    const view = this.#view;
    const [, id] = view.match(/^sessions\/([a-z]+_\w+)/) ?? [];
    this.#sheetRolls.replaceChildren();
    if (!id || table?.me.role !== "player" || !table.me.enters_rolls) return;
    const session = await table.api.get("/v1/sessions/{id}", { id });
    if (view !== this.#view || !rollerOf(table, session)) return;
    this.#sheetRolls.replaceChildren(button(t("turn.from_sheet"), () => openSessionPrompt(table, id)));
  }

  /** @param {string} view */
  go(view) {
    this.#view = view;
    if (this.#frame) this.#frame.src = this.#frame.src.replace(/&view=.*/, `&view=${view}`);
  }

  /** @override */
  draw() {
    const { table, status, isDeclined } = state;
    if (!table && game.user.isGM) return [signInForm(status)];
    if (!table)
      return [element("div", {}, element("p", {}, status), isDeclined && button(t("join.again"), state.restart))];
    const theme = document.body.classList.contains("theme-light") ? "light" : "dark";
    this.#frame = element("iframe", {
      title: t("title"),
      allow: "local-network-access",
      src: `${table.api.url}/embed?theme=${theme}#token=${table.api.token}&view=${this.#view}`,
    });
    if (table.me.role !== "gm") return [this.#sheetRolls, this.#frame];
    this.showRequests();
    return [this.#seatingBar(table), this.#requests, this.#frame];
  }

  /** @param {Table} table */
  #seatingBar(table) {
    const picker = element("select", { ariaLabel: t("seat.pick") });
    /** @param {Actor} actor */
    const option = (actor) =>
      element("option", { value: actor.uuid }, actor.token ? t("seat.token", { name: nameOf(actor) }) : actor.name);
    // Filled on opening too, since actors come and go while the window is open.
    const fill = () => {
      const picked = picker.value;
      picker.replaceChildren(
        element("option", { value: "" }, t("seat.pick")),
        ...game.actors.map(option),
        ...unlinkedTokens().map(option),
      );
      picker.value = picked;
    };
    fill();
    picker.onfocus = fill;
    const bar = element(
      "div",
      { className: "croupier-row croupier-drop" },
      picker,
      button(t("seat.add"), () => this.#seat(table, picker.value)),
      button(t("connect.title"), openConnection),
    );
    bar.ondragover = (event) => event.preventDefault();
    bar.ondrop = (event) => {
      event.preventDefault();
      const { uuid } = /** @type {{ uuid?: string }} */ (
        foundry.applications.ux.TextEditor.getDragEventData(event) ?? {}
      );
      this.#seat(table, uuid).catch(report);
    };
    return bar;
  }

  /**
   * Adds an actor to the campaign, and seats it in the pot or tournament that is showing, if one is.
   * @param {Table} table
   * @param {string} [uuid]
   */
  async #seat(table, uuid) {
    const actor = [...game.actors, ...unlinkedTokens()].find((actor) => actor.uuid === uuid);
    if (!actor) return notify(t("seat.not_an_actor"));
    const character_id = await enrol(table, actor);
    if (!character_id) return;
    await offerToOwners(table, actor, character_id);
    const [id = ""] = this.#view.match(/\b(?:pot|trn)_\w+/) ?? [];
    const kind = kindOf(id);
    if (kind === "sessions") return notify(t("seat.added", { name: nameOf(actor) }), "info");
    await table.api.post(`/v1/${kind}/{id}/seats`, { id, body: { character_id } });
  }
}

/** The actors of the current scene's unlinked tokens, each of which has a sheet of its own. */
function unlinkedTokens() {
  const tokens = game.scenes.current?.tokens.contents ?? [];
  return tokens.flatMap((token) => (!token.actorLink && token.actor) || []);
}
