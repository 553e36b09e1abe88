// The popover: the table screen in a frame, in Owlbear's theme, joined by the room's invitation.
import { Croupier } from "../croupier.js";
import { INVITATION, keepToken, ready, wordsFor } from "./room.js";
import OBR from "./vendored/sdk.js";

const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const [footer, invite, leave, status] = ["footer", "#invite", "#leave", "[role=status]"].map(find);

/** @type {{ token?: string, code: string, theme: string, view: string }} */
const state = { code: "", theme: "", view: "" };

/** Loads the table screen afresh, signed in if there is a token, and otherwise ready to join. */
function load() {
  const { token, code, theme, view } = state;
  if (token === undefined) return;
  const frame = /** @type {HTMLIFrameElement} */ (find("iframe").cloneNode());
  frame.src = `/embed?theme=${theme}&remember=no#${token ? `token=${token}&view=${view}` : code && `join=${code}`}`;
  find("iframe").replaceWith(frame);
}

/** @param {import("@owlbear-rodeo/sdk").Theme} theme */
function paint({ mode, background, text, primary }) {
  for (const [name, colour] of Object.entries({
    paper: background.paper,
    text: text.primary,
    primary: primary.main,
    "on-primary": primary.contrastText,
  })) {
    document.body.style.setProperty(`--${name}`, colour);
  }
  if (state.theme === mode.toLowerCase()) return;
  state.theme = mode.toLowerCase();
  load();
}

/** @param {Record<string, unknown>} metadata Any player can write it, so it is trusted for no more than a code's letters. */
function hearInvitation(metadata) {
  const code = String(metadata[INVITATION] ?? "").match(/^\w{1,20}$/)?.[0] ?? "";
  if (code === state.code) return;
  state.code = code;
  if (!state.token) load();
}

/** @param {string} token */
async function signIn(token) {
  Object.assign(state, { token, view: "" });
  load();
  footer.hidden = true;
  if (!token) return;
  const api = new Croupier({ token });
  const { role, campaign } = await api.get("/v1/me");
  const t = await wordsFor(campaign?.locale);
  document.documentElement.lang = campaign?.locale ?? "en";
  [invite.textContent, leave.textContent, status.textContent] = [t("room.invite"), t("room.leave"), ""];
  [footer.hidden, invite.hidden] = [state.token !== token, role !== "gm"];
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
paint(await OBR.theme.getTheme());
hearInvitation(await OBR.room.getMetadata());
OBR.theme.onChange(paint);
OBR.room.onMetadataChange(hearInvitation);
// The table screen itself reports a token that is refused.
const setToken = await keepToken((token) => signIn(token).catch(console.warn));
leave.onclick = () => setToken("");
addEventListener("message", ({ origin, data }) => {
  if (origin !== location.origin) return;
  if (data?.croupier === "token") setToken(String(data.token));
  if (data?.croupier === "view") state.view = String(data.path);
});
