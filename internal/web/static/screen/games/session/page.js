// A session: one gambler against the house.
import { useTable } from "../../campaign/context.js";
import { useSeatCharacters } from "../../characters/read.js";
import { PercentileSeat } from "../../characters/skills.js";
import { RollResult } from "../../dice/percentile.js";
import { AmountField } from "../../forms/fields.js";
import { formatDuration } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { NetAmount } from "../../money/net-amount.js";
import { RefreshSkills, SeatForm } from "../../seats/manage.js";
import { Card, Collapsible, html, Loading } from "../../ui/components.js";
import { GameFrame } from "../frame.js";
import { useGame } from "../live-game.js";
import { ChangeGame } from "../manage.js";
import { HourChances, HourForm } from "./hour.js";
import { SessionOdds } from "./odds.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { GameState } from "../live-game.js" */

/** @param {{ id: string }} props */
export function SessionPage({ id }) {
  const { gm, owns, money } = useTable();
  /** @type {GameState<Schemas["Session"], Schemas["SessionRound"]>} */
  const { game: session, error, rounds, story } = useGame(id);
  const [last] = rounds;
  const [character] = useSeatCharacters(session && [session.seat]);
  if (!session) return html`<${Loading} error=${error} />`;

  const { seat, max_stake, max_rounds, status } = session;
  const facts = {
    [t("screen.session.gambler")]: seat.name,
    [t("screen.purse")]: character && money.format(character.balance ?? 0),
    [t("screen.session.so_far")]: html`<${NetAmount} of=${seat.net} />`,
    [t("screen.game.played")]: max_rounds
      ? t("screen.n_of", { n: formatDuration(session.minutes), most: formatDuration(max_rounds * 60) })
      : formatDuration(session.minutes),
    [t("screen.session.max_stake")]: max_stake && money.format(max_stake),
  };
  const manage =
    gm &&
    status === "open" &&
    html`<${Card} title=${t("screen.manage.title")}>
      <${RefreshSkills} game=${session} seats=${[seat]} />
      <${ChangeGame} game=${session} title=${t("screen.session.change")} unset=${{ max_stake: null }}>
        <${AmountField} name="/max_stake" label=${t("screen.session.max_stake")} value=${max_stake} positive />
      <//>
      <${Collapsible} title=${t("screen.session.change_seat")}>
        <${SeatForm} game=${session} seat=${seat} unset=${{ roll_modifiers: {} }}><${PercentileSeat} seat=${seat} /><//>
      <//>
    <//>`;
  const round = html`
    ${
      status === "open" &&
      character?.archived &&
      html`<p class="notice">${t("screen.session.retired", { name: seat.name })}</p>`
    }
    ${
      gm || owns(seat)
        ? html`<${HourForm} session=${session} rounds=${rounds} purse=${character?.balance} />`
        : status === "open" && html`<${HourChances} seat=${seat} />`
    }
  `;
  return html`
    <${GameFrame}
      game=${session}
      round=${round}
      facts=${facts}
      side=${html`${story}${manage}`}
    >
      ${
        last &&
        html`
          <${Card} key=${last.number} title=${t("screen.session.hour", { hour: last.number })}>
            <p class="outcome">
              <${NetAmount} of=${last.net} />${" "}
              <small>${t("screen.session.on_stake", { amount: money.format(last.stake) })}</small>
            </p>
            <p class="chips">
              <${RollResult} skill="luck" roll=${last.luck} />
              <${RollResult} skill="gambling" roll=${last.gambling} />
            </p>
          <//>
        `
      }
      ${status === "open" && html`<${SessionOdds} session=${session} />`}
    <//>
  `;
}
