// What the popover shows to someone who is not signed in: a button to ask to join, and a field for a link.
import { Croupier, Problem } from "../croupier.js";
import { keepRequest, loadMessages } from "./room.js";
import OBR from "./vendored/sdk.js";

/** @import { Request } from "./room.js" */

const anonymous = new Croupier();

/** @param {string} selector */
const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(`main ${selector}`));

/**
 * Fills in the page, and listens to its button and its form.
 * @param {(token: string) => void} setToken
 * @returns {Promise<(code: string) => void>} A function to call with the code of the room's invitation.
 */
export async function openEntrance(setToken) {
  const t = await loadMessages(navigator.language);
  const isGM = (await OBR.player.getRole()) === "GM";
  let roomCode = "";
  /** @type {Request | undefined} */
  let request;
  const setRequest = keepRequest((now) => {
    request = now;
    draw();
  });

  function status() {
    if (request?.status === "pending") return t("join.asked", { check: request.check });
    if (request) return t(`join.${request.status}`);
    if (isGM) return t("room.paste_yours");
    return t(roomCode ? "room.open" : "room.uninvited");
  }

  function draw() {
    find("[role=status]").textContent = status();
    find("#ask").textContent = t(request ? "join.again" : "room.ask");
    find("#ask").hidden = !roomCode || request?.status === "pending";
  }

  /** @param {string} code */
  async function ask(code) {
    const name = (await OBR.player.getName()).trim().slice(0, 200) || "?";
    const { id, token, check } = await anonymous.post("/v1/invitations/{code}/requests", { code, body: { name } });
    setRequest({ code, id, token, check, status: "pending" });
  }

  /** @param {string} typed A link, a token, or an invitation's link or code. Only a code ever goes in a URL. */
  async function open(typed) {
    const token = typed.match(/(?:^|#token=)((?:gm|player|spectator)_[\w-]+)/)?.[1];
    if (token) {
      await new Croupier({ token }).get("/v1/me");
      return setToken(token);
    }
    const code = typed.replace(/^.*#join=|[\s-]/g, "").toUpperCase();
    if (/^[A-Z\d]{8}$/.test(code)) return ask(code);
    find("[role=alert]").textContent = t("room.not_a_link");
  }

  /** @param {() => Promise<void>} work */
  async function attempt(work) {
    find("[role=alert]").textContent = "";
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      /** @type {Record<string, string>} */
      const keys = {
        not_found: "join.ended",
        unauthenticated: "problem.unauthenticated",
        unreachable: "problem.unreachable",
      };
      find("[role=alert]").textContent = t(keys[error.code] ?? "problem.other", { detail: error.detail });
    }
  }

  document.documentElement.lang = t("language");
  find("label span").textContent = t("connect.link");
  find("form button").textContent = t("connect.submit");
  find("#ask").onclick = () => attempt(() => ask(roomCode));
  find("form").onsubmit = async (event) => {
    event.preventDefault();
    await attempt(() => open(find("input").value.trim()));
    find("input").value = "";
  };
  return (code) => {
    roomCode = code;
    draw();
  };
}
