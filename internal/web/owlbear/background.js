// Runs for as long as the room is open, waits for a request to join to be answered, and says when it is the player's turn.
import { Croupier } from "../croupier.js";
import { awaitAnswer } from "../tabletop/answer.js";
import { refused } from "../tabletop/refusals.js";
import { extraDiceKey, turnKey, Turns } from "../tabletop/turns.js";
import { keepRequest, keepToken, ready, loadMessages } from "./room.js";
import OBR from "./vendored/sdk.js";

/** @import { Turn } from "../tabletop/turns.js" */
/** @import { Request } from "./room.js" */

const RETRY_MS = 10_000;

let following = new AbortController();
let waiting = new AbortController();

/**
 * @param {string} token
 * @param {AbortSignal} signal
 */
async function follow(token, signal) {
  const api = new Croupier({ token });
  const { role, character_ids, campaign } = await api.get("/v1/me");
  if (role !== "player") return;
  let t = await loadMessages(campaign?.locale);
  let announced = new Set();

  /** @param {Turn[]} all */
  async function announce(all) {
    if (signal.aborted) return;
    await OBR.action.setBadgeText(all.length ? String(all.length) : undefined);
    for (const turn of all.filter(({ key }) => !announced.has(key))) {
      const dice = extraDiceKey(turn.game.ruleset, turn.wait.bonus_dice);
      await OBR.notification.show(t(turnKey(turn), { name: turn.seat.name }) + (dice ? ` ${t(dice)}` : ""), "INFO");
    }
    announced = new Set(all.map(({ key }) => key));
  }

  // A read that fails is made good when the stream connects again.
  const turns = new Turns(api, character_ids, announce, console.warn);
  const onConnection = (/** @type {boolean} */ live) => live && turns.readAll();
  for await (const event of api.events({ include: "game", signal, onConnection })) {
    if (event.type.startsWith("campaign.")) t = await loadMessages((await api.get("/v1/me")).campaign?.locale);
    if (event.type === "token.updated" && (await api.get("/v1/me")).character_ids.join() !== character_ids.join()) {
      if (!signal.aborted) start(token);
      return;
    }
    turns.onEvent(event);
  }
}

/** @param {string} token */
function start(token) {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  OBR.action.setBadgeText(undefined);
  if (!token) return;
  follow(token, signal).catch((error) => {
    if (signal.aborted) return;
    if (refused(error, "unauthenticated")) setToken("");
    else setTimeout(() => signal.aborted || start(token), RETRY_MS);
  });
}

/** @param {Request} [request] */
async function waitForAnswer(request) {
  waiting.abort();
  waiting = new AbortController();
  const { signal } = waiting;
  if (request?.status !== "pending") return;
  try {
    const status = await awaitAnswer(new Croupier().url, request, signal);
    if (signal.aborted) return;
    if (status === "approved") setToken(request.token);
    setRequest(status === "approved" ? undefined : { ...request, status });
    const t = await loadMessages(navigator.language);
    await OBR.notification.show(t(`join.${status}`), "INFO");
  } catch {
    setTimeout(() => signal.aborted || waitForAnswer(request), RETRY_MS);
  }
}

await ready;
const setToken = keepToken(start);
const setRequest = keepRequest(waitForAnswer);
