// A tournament whose seats are open, until the game master starts it.
import { useTable } from "../../campaign/context.js";
import { Form } from "../../forms/form.js";
import { t } from "../../language/i18n.js";
import { useSwitchSeating } from "../../seats/open-seats.js";
import { MainAction } from "../../table/dock.js";
import { html } from "../../ui/components.js";

/** @import { Tournament } from "./round.js" */

/**
 * Whether anything has been rolled, after which nobody can join.
 * @param {Tournament} tournament
 */
export const hasBegun = ({ rounds_played, open_round }) => rounds_played > 0 || Boolean(open_round);

/** @param {Tournament} tournament */
export const isGathering = (tournament) => Boolean(tournament.open_seating) && !hasBegun(tournament);

/**
 * What the dock says while the seats are open, and the game master's way to start once there are enough.
 * @param {Tournament} tournament
 */
export function useGathering(tournament) {
  const { money } = useTable();
  const start = useSwitchSeating(tournament);
  if (!isGathering(tournament)) return false;

  const { shares = [], amounts = [], items = [] } = tournament.prizes;
  const seated = tournament.seats.filter(({ status }) => status === "playing").length;
  const missing = Math.max(2, shares.length, amounts.length, items.length) - seated;
  const amount = money.format(tournament.buy_in);
  if (missing > 0) return { why: t("screen.seats.gathering_short", { amount, count: missing }) };
  return {
    why: t("screen.seats.gathering", { amount }),
    remedy: html`<${Form} send=${start}><${MainAction} action="start">${t("screen.seats.start", { count: seated })}<//><//>`,
  };
}
