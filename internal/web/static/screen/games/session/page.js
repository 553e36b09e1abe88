// A session: one gambler against the house.
import { useTable } from "../../campaign/context.js";
import { WithoutWaiting } from "../../data/loading.js";
import { useDiceFacts } from "../../dice/settings.js";
import { AmountField } from "../../forms/fields.js";
import { formatDuration } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { useUndoneRound } from "../../rounds/undone.js";
import { html, Loading } from "../../ui/components.js";
import { GameFrame } from "../frame.js";
import { useGame } from "../live-game.js";
import { ChangeGame } from "../manage.js";
import { HourDock, useHourDraft } from "./hour.js";
import { SessionOdds } from "./odds.js";
import { SessionTable } from "./table.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { Children } from "../../ui/components.js" */

/** @param {{ id: string }} props */
export function SessionPage({ id }) {
  const { game, error, last, story } = useGame(id);
  if (!game) return html`<${Loading} error=${error} />`;
  return html`<${Session} session=${game} last=${last} story=${story} />`;
}

/** @param {{ session: Schemas["Session"], last?: Schemas["SessionRound"], story: Children }} props */
function Session({ session, last, story }) {
  const { gm, owns, money } = useTable();
  const { max_stake, checks } = session;
  const plays = gm || owns(session.seat);
  const undone = useUndoneRound(session);
  const draft = useHourDraft(session, last, undone.round);
  const facts = {
    [t(checks ? "screen.pot.rounds" : "screen.game.played")]: describePlayed(session),
    [t("screen.session.max_stake")]: max_stake && money.format(max_stake),
    ...useDiceFacts(session),
    ...(checks && { [t("screen.total.target")]: String(checks.target) }),
  };
  const manage = html`
    <${ChangeGame} game=${session} title=${t("screen.session.change")} unset=${{ max_stake: null }}>
      <${AmountField} name="/max_stake" label=${t("screen.session.max_stake")} value=${max_stake} positive />
    <//>
  `;
  const odds = session.status === "open" && html`<${WithoutWaiting}><${SessionOdds} session=${session} /><//>`;
  return html`
    <${GameFrame}
      game=${session}
      table=${html`<${SessionTable} session=${session} last=${last} draft=${draft} />`}
      dock=${plays && html`<${HourDock} ...${{ session, last, undone, draft }} />`}
      side=${[story, odds]}
      facts=${facts}
      manage=${manage}
    />
  `;
}

/**
 * The time that a session has taken, or in downtime its rounds, out of any most.
 * @param {Schemas["Session"]} session
 */
function describePlayed({ checks, rounds_played, minutes, max_rounds }) {
  const n = checks ? rounds_played : formatDuration(minutes);
  if (!max_rounds) return n;
  return t("screen.n_of", { n, most: checks ? max_rounds : formatDuration(max_rounds * 60) });
}
