// A session, as the rest of the screen knows it.
import { t } from "../../language/i18n.js";
import { NewSessionPage } from "./new.js";
import { SessionPage } from "./page.js";
import { rollsIn, roundUnit, shownRolls } from "./rolls.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Kind } from "../kind.js" */

/** @type {Kind} */
export const SESSION = {
  name: "session",
  collection: "sessions",
  idPrefix: "ses_",
  Page: SessionPage,
  NewPage: NewSessionPage,
  rollsIn,
  moneyFields: ["stake", "max_stake"],
  seatsOf: (/** @type {Schemas["Session"]} */ session) => [session.seat],
  roundUnit,
  describeProgress: ({ rounds_played }) => t("screen.home.rounds", { count: rounds_played }),
  rollsOf: shownRolls,
};
