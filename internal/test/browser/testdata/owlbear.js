// A stand-in for Owlbear Rodeo: it loads an extension's pages, and answers the real SDK's messages.
// Those follow lib/messages/MessageBus.js and lib/api in @owlbear-rodeo/sdk 3.1.0.
const query = new URLSearchParams(location.search);
const address = query.get("manifest");
const manifest = await (await fetch(address)).json();
const obrref = btoa(`${location.origin} room1`);

const themes = {
  DARK: {
    background: { paper: "#222639" },
    text: { primary: "#ffffff" },
    primary: { main: "#bb99ff", contrastText: "#000000" },
  },
  LIGHT: {
    background: { paper: "#f1f3f9" },
    text: { primary: "#000000" },
    primary: { main: "#9966ff", contrastText: "#ffffff" },
  },
};
const push = (id, data) =>
  document
    .querySelectorAll("iframe")
    .forEach((frame) => frame.contentWindow.postMessage({ id: `OBR_${id}`, data }, "*"));

function load(path, size) {
  const frame = Object.assign(document.createElement("iframe"), size, {
    src: `${new URL(path, address)}?obrref=${obrref}`,
  });
  frame.onload = () =>
    frame.contentWindow.postMessage({ id: "OBR_READY", data: { ref: "ref", userId: query.get("user") } }, "*");
  return document.body.appendChild(frame);
}

const host = (window.host = {
  /** All that the extension has sent. */
  heard: [],
  notifications: [],
  badge: undefined,
  metadata: {},
  mode: "DARK",
  open: () =>
    void (host.popover = load(manifest.action.popover, {
      width: manifest.action.width,
      height: manifest.action.height,
    })),
  close: () => host.popover.remove(),
  setMode: (mode) => push("THEME_EVENT_CHANGE", { theme: { mode: (host.mode = mode), ...themes[mode] } }),
  setMetadata: (update) => push("ROOM_METADATA_EVENT_CHANGE", { metadata: Object.assign(host.metadata, update) }),
});

const answers = {
  OBR_PLAYER_GET_ROLE: () => ({ role: query.get("user") === "gm" ? "GM" : "PLAYER" }),
  OBR_PLAYER_GET_NAME: () => ({ name: query.get("user") === "gm" ? "Gm" : "Ann" }),
  OBR_THEME_GET_THEME: () => ({ theme: { mode: host.mode, ...themes[host.mode] } }),
  OBR_ROOM_GET_METADATA: () => ({ metadata: host.metadata }),
  OBR_ROOM_SET_METADATA: ({ update }) => host.setMetadata(update),
  OBR_ACTION_SET_BADGE_TEXT: ({ badgeText }) => (host.badge = badgeText),
  OBR_NOTIFICATION_SHOW: ({ message }) => ({ id: String(host.notifications.push(message)) }),
};

addEventListener("message", ({ source, data }) => {
  host.heard.push(data);
  if (data.nonce)
    source.postMessage({ id: `${data.id}_RESPONSE${data.nonce}`, data: answers[data.id](data.data) }, "*");
});
load(manifest.background_url, { hidden: true });
