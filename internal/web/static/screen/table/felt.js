// The gaming table: two ranks of places that face each other across the money. Each game says what is in them.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../campaign/context.js";
import { t } from "../language/i18n.js";
import { NetAmount } from "../money/net-amount.js";
import { html } from "../ui/components.js";
import { Panel } from "../ui/panel.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */

/**
 * One place at the table. It need not be a seat of the game: the house has one too.
 * @typedef {object} Place
 * @property {number} number The seat's, or 0.
 * @property {string} name
 * @property {boolean} [own] Whether the viewer plays it.
 * @property {(string | false | undefined)[]} [marks] Such as "won". The catalogue has a word for each.
 * @property {boolean} [absent] Whether it is out of the game.
 * @property {string} [turn] What the game is waiting for it to do, in words.
 * @property {Children} [standing] How it is doing, in one line.
 * @property {Children} [hand] Its dice, or what it must roll.
 * @property {{ round: number, amount: number }} [gain] What it has just won or lost. Chips move to show it.
 * @property {Children} [panel] Its details and actions, which open when the place is pressed.
 */

/**
 * @param {object} props
 * @param {string} props.label The table's name, for those who cannot see it.
 * @param {Place[]} props.places
 * @param {string} [props.look] "duel" for one gambler against the house, and "pools" too if the dice have symbols.
 * @param {Children} props.children What lies in the middle.
 */
export function Felt({ label, places, look = "", children }) {
  const [opened, setOpened] = useState(/** @type {number | undefined} */ (undefined));
  const shown = places.find((place) => place.number === opened && place.panel);
  // A panel that has gone, as when its seat leaves, must not open by itself after an undo.
  useLayoutEffect(() => void (shown || setOpened(undefined)), [Boolean(shown)]);

  /** @param {Place[]} rank */
  const drawRank = (rank) => html`
    <ul class="rank of-${rank.length}" style=${{ "--places": rank.length }}>
      ${rank.map(
        (place) => html`<${PlaceView} key=${place.number} place=${place} open=${() => setOpened(place.number)} />`,
      )}
    </ul>
  `;
  const [far, near] = ranksOf(places);
  return html`
    <div class="table ${look}" role="group" aria-label=${label}>
      <div class="felt">
        ${drawRank(far)}
        <div class="middle">${children}</div>
        ${drawRank(near)}
      </div>
      ${shown && html`<${Panel} title=${shown.name} onClose=${() => setOpened(undefined)}>${shown.panel}<//>`}
    </div>
  `;
}

/**
 * Splits the places into the far rank and the near one. The table is turned so that the viewer sits on the near side.
 * @param {Place[]} places
 */
function ranksOf(places) {
  const far = Math.floor(places.length / 2);
  const own = places.findIndex((place) => place.own);
  const turn = own >= 0 && own < far ? own - far : 0;
  const turned = [...places.slice(turn), ...places.slice(0, turn)];
  return [turned.slice(0, far), turned.slice(far)];
}

/** @param {{ place: Place, open: () => void }} props */
function PlaceView({ place, open }) {
  const { number, name, own, marks = [], absent, turn, standing, hand, gain, panel } = place;
  const shownMarks = marks.filter(Boolean);
  const looks = [own && "own", absent && "absent", turn && "awaited", marks.includes("won") && "winning"];
  const nameplate = html`
    ${number > 0 && html`<span class="unseen">${t("screen.table.seat", { n: number })} </span>`}
    <i class="token" style=${{ "--hue": number * 137 }} aria-hidden="true"></i>
    <bdi>${name}</bdi>
  `;
  return html`
    <li class="place ${looks.filter(Boolean).join(" ")}">
      <div class="plate">
        ${
          panel
            ? html`<button type="button" class="nameplate" aria-haspopup="dialog" onClick=${open}>${nameplate}</button>`
            : html`<p class="nameplate">${nameplate}</p>`
        }
        <p class="marks">
          ${shownMarks.map((mark) => html`<span key=${mark} class="badge ${mark}">${t(`screen.mark.${mark}`)}</span>`)}
        </p>
        <p class="standing">${standing}</p>
        ${turn && html`<p class="badge call">${turn}</p>`}
      </div>
      <div class="hand">${hand}</div>
      ${gain && gain.amount !== 0 && html`<${MovingChips} key=${gain.round} amount=${gain.amount} />`}
    </li>
  `;
}

const AdvancedContext = createContext(false);

/**
 * Tells the tables in it whether the game last moved forwards while it was on the screen. If it did not, their gains are
 * old ones, which the page has just loaded or an undo has uncovered.
 * @param {{ game: Schemas["Game"] & { open_round?: object }, children: Children }} props
 */
export function WatchProgress({ game, children }) {
  const progress = game.status === "open" ? game.rounds_played + (game.open_round ? 0.5 : 0) : Infinity;
  const seen = useRef({ progress, advanced: false });
  if (progress !== seen.current.progress) seen.current = { progress, advanced: progress > seen.current.progress };
  return html`<${AdvancedContext.Provider} value=${seen.current.advanced}>${children}<//>`;
}

/**
 * Chips that slide between a place and the middle. The style sheet moves them, unless motion is to be reduced.
 * @param {{ amount: number }} props
 */
function MovingChips({ amount }) {
  const [isNews] = useState(useContext(AdvancedContext));
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const here = ref.current?.getBoundingClientRect();
    const middle = ref.current?.closest(".felt")?.querySelector(".middle")?.getBoundingClientRect();
    if (!here || !middle) return;
    ref.current?.style.setProperty("--to-middle-x", `${middle.x + middle.width / 2 - here.x}px`);
    ref.current?.style.setProperty("--to-middle-y", `${middle.y + middle.height / 2 - here.y}px`);
  }, []);
  if (!isNews) return null;
  return html`
    <div ref=${ref} class="moving ${amount > 0 ? "gained" : "lost"}" aria-hidden="true">
      <i /><i /><i /><i /><i />
      <${NetAmount} of=${amount} />
    </div>
  `;
}

/** The most chips that are drawn in the middle. */
const MOST_CHIPS = 18;
/** A longer sum, such as one in three coins, needs smaller type to stay on one line on a phone. */
const SHORT_SUM = 13;

/**
 * A sum of money in the middle of the table.
 * @param {{ label: string, amount: number, net?: boolean, chips: number }} props `chips` is how many to pile up beside it.
 */
export function Pile({ label, amount, net, chips }) {
  const sum = useTable().money.format(amount);
  const count = Math.min(MOST_CHIPS, Math.ceil(chips));
  const stacks = [0.3, 0.45, 0.25].map((share) => Math.ceil(count * share));
  return html`
    <div class="pile ${sum.length > SHORT_SUM ? "long" : ""}">
      <span class="stacks" aria-hidden="true">
        ${count > 0 && stacks.map((height) => html`<span>${Array.from({ length: height }, () => html`<i />`)}</span>`)}
      </span>
      <p><small>${label}</small>${" "}<strong>${net ? html`<${NetAmount} of=${amount} />` : sum}</strong></p>
    </div>
  `;
}

/**
 * What a seat has won or lost in this game, labelled so that it cannot be taken for a purse.
 * @param {{ of: number }} props
 */
export function Net({ of }) {
  const { money } = useTable();
  const amount = of === 0 ? html`<span class="amount">±${money.format(0)}</span>` : html`<${NetAmount} of=${of} />`;
  return html`<span>${t("screen.table.net")} ${amount}</span>`;
}

/**
 * The seat that has the highest figure, if that is above zero and no other seat has it too.
 * @param {[seat: number, figure: number][]} figures
 */
export function leaderOf(figures) {
  const best = Math.max(0, ...figures.map(([, figure]) => figure));
  const leaders = figures.filter(([, figure]) => figure === best);
  return best > 0 && leaders.length === 1 ? leaders[0][0] : undefined;
}
