// The game master's forms for the world's connection: their link, the players' address, and the campaign.
import { changeAddress, connect, isLoopback } from "./connect.js";
import { button, element, fieldWithButton, Panel } from "./elements.js";
import { ID, keptToken, notify, server, t } from "./settings.js";
import { state } from "./state.js";

/** @param {string} label */
function linkForm(label) {
  return fieldWithButton(label, { type: "password" }, t("connect.submit"), async (typed) => {
    if (await connect(typed)) await openConnection();
    state.restart();
  });
}

function addressForm() {
  const properties = { type: "text", name: "address", value: server() };
  return fieldWithButton(t("connect.address"), properties, t("connect.change_address"), async (typed) => {
    await changeAddress(typed);
    await connection?.render();
    state.restart();
  });
}

/**
 * What a game master who is not signed in gets in place of the table.
 * @param {string} status
 */
export function signInForm(status) {
  const connected = game.settings.get(ID, "connection").campaign;
  return element(
    "div",
    { className: "croupier-stack" },
    element("p", {}, status),
    element("p", {}, t(connected ? "connect.again" : "connect.how", { server: server() })),
    linkForm(t("connect.link")),
    // With a token, it is the server that is missing. A tunnel's address changes at every start.
    keptToken() && addressForm(),
  );
}

class ConnectionWindow extends Panel {
  /** @override */
  static DEFAULT_OPTIONS = {
    id: "croupier-connection",
    classes: ["croupier"],
    window: { title: "CROUPIER.connect.title" },
    position: { width: 420 },
  };

  /** @override */
  draw() {
    async function copyLink() {
      await game.clipboard.copyPlainText(`${server()}/#token=${keptToken()?.token}`);
      notify(t("connect.copied"), "info");
    }
    return [
      element("div", {}, element("p", {}, t("connect.keep_link")), button(t("connect.copy"), copyLink)),
      addressForm(),
      element(
        "p",
        { className: "croupier-warning" },
        isLoopback(server()) && t("connect.loopback", { address: server() }),
      ),
      linkForm(t("connect.other_link")),
    ];
  }
}

/** @type {ConnectionWindow | undefined} */
let connection;

export const openConnection = () => (connection ??= new ConnectionWindow()).render({ force: true });
