// A session, as the rest of the screen knows it.
import { PERCENTILE_SKILLS, percentileRollsOf } from "../../dice/percentile.js";
import { t } from "../../language/i18n.js";
import { NewSessionPage } from "./new.js";
import { SessionPage } from "./page.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Kind } from "../kind.js" */

/** @type {Kind} */
export const SESSION = {
  name: "session",
  collection: "sessions",
  idPrefix: "ses_",
  Page: SessionPage,
  NewPage: NewSessionPage,
  skills: PERCENTILE_SKILLS,
  moneyFields: ["stake", "max_stake"],
  seatsOf: (/** @type {Schemas["Session"]} */ session) => [session.seat],
  roundUnit: "hour",
  describeProgress: ({ rounds_played }) => t("screen.home.hours", { count: rounds_played }),
  rollsOf: (/** @type {Schemas["SessionRound"]} */ round) => percentileRollsOf({ ...round, seat: 1 }),
};
