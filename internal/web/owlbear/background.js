// Runs for as long as the room is open, waits for a request to join to be answered, and says when it is the player's turn.
import { Croupier, Problem } from "../croupier.js";
import { awaitAnswer } from "../tabletop/answer.js";
import { extraDiceKey, turnKey, Turns } from "../tabletop/turns.js";
import { keepRequest, keepToken, ready, wordsFor } from "./room.js";
import OBR from "./vendored/sdk.js";

/** @import { Turn } from "../tabletop/turns.js" */
/** @import { Request } from "./room.js" */

const RETRY = 10_000;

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
  let t = await wordsFor(campaign?.locale);
  let told = new Set();

  /** @param {Turn[]} all */
  async function tell(all) {
    if (signal.aborted) return;
    await OBR.action.setBadgeText(all.length ? String(all.length) : undefined);
    for (const turn of all.filter(({ key }) => !told.has(key))) {
      const dice = extraDiceKey(turn.game.ruleset, turn.wait.bonus_dice);
      await OBR.notification.show(t(turnKey(turn), { name: turn.seat.name }) + (dice ? ` ${t(dice)}` : ""), "INFO");
    }
    told = new Set(all.map(({ key }) => key));
  }

  // A read that fails is made good when the stream connects again.
  const turns = new Turns(api, character_ids, tell, console.warn);
  const onConnection = (/** @type {boolean} */ live) => live && turns.readAll();
  for await (const event of api.events({ include: "game", signal, onConnection })) {
    if (event.type.startsWith("campaign.")) t = await wordsFor((await api.get("/v1/me")).campaign?.locale);
    if (event.type === "token.updated" && (await api.get("/v1/me")).character_ids.join() !== character_ids.join()) {
      if (!signal.aborted) start(token);
      return;
    }
    turns.hear(event);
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
    if (error instanceof Problem && error.status === 401) setToken("");
    else setTimeout(() => signal.aborted || start(token), RETRY);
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
    const t = await wordsFor(navigator.language);
    await OBR.notification.show(t(`join.${status}`), "INFO");
  } catch {
    setTimeout(() => signal.aborted || waitForAnswer(request), RETRY);
  }
}

await ready;
const setToken = keepToken(start);
const setRequest = keepRequest(waitForAnswer);
