// The popover: the table screen in a frame, in Owlbear's theme, or for someone who is not signed in, the way in.
import { Croupier } from "../croupier.js";
import { openEntrance } from "./entrance.js";
import { INVITATION, keepToken, ready, loadMessages } from "./room.js";
import OBR from "./vendored/sdk.js";

const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const [footer, invite, leave, status] = ["footer", "#invite", "#leave", "footer [role=status]"].map(find);

const state = { token: "", theme: "", view: "" };

/** Loads the table screen afresh, or with no token, unloads it. */
function load() {
  const { token, theme, view } = state;
  const frame = Object.assign(document.createElement("iframe"), { title: "Croupier", hidden: !token });
  if (token) frame.src = `/embed?theme=${theme}&remember=no#token=${token}&view=${view}`;
  find("iframe").replaceWith(frame);
}

/** @param {import("@owlbear-rodeo/sdk").Theme} theme */
function applyTheme({ mode, background, text, primary }) {
  const { style } = document.body;
  style.setProperty("--paper", background.paper);
  style.setProperty("--text", text.primary);
  style.setProperty("--primary", primary.main);
  style.setProperty("--on-primary", primary.contrastText);
  if (state.theme === mode.toLowerCase()) return;
  state.theme = mode.toLowerCase();
  load();
}

/** @param {Record<string, unknown>} metadata Any player can write it, so it is trusted for no more than a code's letters. */
const codeIn = (metadata) => String(metadata[INVITATION] ?? "").match(/^\w{1,20}$/)?.[0] ?? "";

/** @param {string} token */
async function signIn(token) {
  Object.assign(state, { token, view: "" });
  load();
  find("main").hidden = Boolean(token);
  footer.hidden = true;
  if (!token) return;
  const api = new Croupier({ token });
  const { role, campaign } = await api.get("/v1/me");
  const t = await loadMessages(campaign?.locale);
  document.documentElement.lang = campaign?.locale ?? "en";
  invite.textContent = t("room.invite");
  invite.hidden = role !== "gm";
  leave.textContent = t("room.leave");
  status.textContent = "";
  footer.hidden = state.token !== token; // The user may have signed out meanwhile.
  invite.onclick = async () => {
    try {
      const { code } = await api.post("/v1/campaigns/{id}/invitation", { id: campaign?.id ?? "", body: {} });
      await OBR.room.setMetadata({ [INVITATION]: code });
      status.textContent = t("room.invited");
      load();
    } catch {
      status.textContent = t("problem.unreachable");
    }
  };
}

await ready;
applyTheme(await OBR.theme.getTheme());
OBR.theme.onChange(applyTheme);
const showInvitation = await openEntrance((token) => setToken(token));
showInvitation(codeIn(await OBR.room.getMetadata()));
OBR.room.onMetadataChange((metadata) => showInvitation(codeIn(metadata)));
// The table screen itself reports a token that is refused.
const setToken = keepToken((token) => signIn(token).catch(console.warn));
leave.onclick = () => setToken("");
addEventListener("message", ({ origin, data }) => {
  if (origin !== location.origin) return;
  if (data?.croupier === "token") setToken(String(data.token));
  if (data?.croupier === "view") state.view = String(data.path);
});
