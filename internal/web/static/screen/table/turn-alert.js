// Calls a player to their turn: with a chime, a vibration and the tab's title.
import { useEffect, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { followWhileHidden } from "../data/connection.js";
import { browserStorage, KEY_PREFIX } from "../data/storage.js";
import { t } from "../language/i18n.js";
import { html } from "../ui/components.js";
import { setTitle } from "../ui/title.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Kind } from "../games/kind.js" */

const SILENCED = `${KEY_PREFIX}silenced`;

/** The turn that was last announced in each game, so that going to the game does not announce it again. */
const announced = /** @type {Map<string, string>} */ (new Map());
/** One entry for each part of the page that is showing a turn. @type {Set<object>} */
const showing = new Set();
/** @type {AudioContext | undefined} */
let audio;

function updateTitle() {
  setTitle({ alert: showing.size > 0 && !browserStorage[SILENCED] ? `● ${t("screen.your_turn")}` : "" });
}

/** Browsers let a page make sound only if it first asked during a tap or a key press. */
function unlockAudio() {
  audio ??= new AudioContext();
  return audio.resume();
}

function chime() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
  // Tones that are given to a suspended context would sound at some later tap, long after the turn.
  if (audio?.state !== "running") return;
  for (const [i, frequency] of [784, 1175].entries()) {
    const start = audio.currentTime + i * 0.14;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}

/**
 * Describes what a game is waiting for from the viewer. It is empty if that is nothing.
 * @param {Schemas["Game"] & { waiting_for?: Schemas["Wait"][] }} game
 * @param {Schemas["Seat"][]} ownSeats
 */
function turnOf({ status, rounds_played, waiting_for }, ownSeats) {
  if (status !== "open" || ownSeats.length === 0) return "";
  // A game without turns goes at its player's own pace, so it calls them only to begin.
  if (!waiting_for) return rounds_played === 0 ? "begin" : "";
  const wait = waiting_for.find((each) => ownSeats.some(({ seat }) => seat === each.seat));
  return wait ? `${rounds_played} ${wait.need}` : "";
}

/**
 * @param {Kind} kind
 * @param {Schemas["Game"]} [game] Missing until it has been read.
 */
export function useTurnAlert(kind, game) {
  const { owns } = useTable();
  const ownSeats = game ? kind.seatsOf(game).filter(owns) : [];
  const turn = game ? turnOf(game, ownSeats) : "";
  useEffect(() => {
    if (!game) return;
    const isNew = announced.get(game.id) !== turn;
    announced.set(game.id, turn);
    if (!turn) return;
    if (isNew && !browserStorage[SILENCED]) chime();
    const entry = {};
    showing.add(entry);
    updateTitle();
    return () => {
      showing.delete(entry);
      updateTitle();
    };
  }, [game?.id, turn]);
}

/** The bell in a player's bar, which switches the alerts off and on in this browser. */
export function AlertSwitch() {
  const [on, setOn] = useState(!browserStorage[SILENCED]);
  useEffect(() => {
    if (!on) return;
    const listening = new AbortController();
    for (const name of ["click", "keydown"]) addEventListener(name, unlockAudio, { signal: listening.signal });
    followWhileHidden.on = true;
    return () => {
      listening.abort();
      followWhileHidden.on = false;
    };
  }, [on]);

  function showSetting() {
    setOn(!browserStorage[SILENCED]);
    updateTitle();
  }
  // Another tab's bell is the same switch.
  useEffect(() => {
    addEventListener("storage", showSetting);
    return () => removeEventListener("storage", showSetting);
  }, []);

  function toggle() {
    browserStorage[SILENCED] = on ? "yes" : "";
    showSetting();
    if (!on) unlockAudio().then(chime);
  }
  return html`
    <button type="button" class="bell" role="switch" aria-checked=${on} title=${t("screen.table.alerts")} onClick=${toggle}>
      <span class="unseen">${t("screen.table.alerts")}</span>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 17.5h16l-2-3V10a6 6 0 0 0-12 0v4.5zM10 21h4" />
        ${!on && html`<path d="M3 3l18 18" />`}
      </svg>
    </button>
  `;
}
