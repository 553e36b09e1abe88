// A pot: a table on Genesys dice.
import { useTable } from "../../campaign/context.js";
import { usePurseFacts, useSeatCharacters } from "../../characters/read.js";
import { NarrativeSkills } from "../../characters/skills.js";
import { difficultyNames } from "../../dice/narrative.js";
import { AmountField, Checkbox, IntegerField } from "../../forms/fields.js";
import { formatPercent } from "../../language/format.js";
import { t } from "../../language/i18n.js";
import { AddSeat, ChangeSeat, RefreshSkills } from "../../seats/manage.js";
import { LeaveButtons, withDistinctSeatNames } from "../../seats/seat.js";
import { Card, html, Loading } from "../../ui/components.js";
import { GameFrame } from "../frame.js";
import { useGame } from "../live-game.js";
import { ChangeGame, EndGame } from "../manage.js";
import { DEFAULT_SYMBOL_VALUES } from "./aim.js";
import { PotRound } from "./round.js";
import { PotSeats } from "./seats.js";

/** @import { Schemas } from "../../../croupier.js" */
/** @import { GameState } from "../live-game.js" */

const MODIFIERS = /** @type {const} */ (["boost", "setback", "upgrades", "difficulty_upgrades"]);

/** @param {{ id: string }} props */
export function PotPage({ id }) {
  const { gm, owns, money } = useTable();
  /** @type {GameState<Schemas["Pot"], Schemas["PotRound"]>} */
  const { game, error, rounds, story } = useGame(id);
  const pot = game && withDistinctSeatNames(game);
  const purses = usePurseFacts(useSeatCharacters(pot?.seats.filter(owns)));
  if (!pot) return html`<${Loading} error=${error} />`;

  const open = pot.status === "open";
  const unusual = Object.entries(pot.symbol_values ?? {}).filter(
    ([symbol, worth]) => worth !== DEFAULT_SYMBOL_VALUES[symbol],
  );
  const facts = {
    ...purses,
    [t("screen.pot.wager")]: money.format(pot.wager),
    [t("screen.pot.held")]: Boolean(pot.held) && money.format(pot.held ?? 0),
    [t("screen.pot.rounds")]: pot.max_rounds
      ? t("screen.n_of", { n: pot.rounds_played, most: pot.max_rounds })
      : pot.rounds_played,
    [t("screen.pot.committed")]: pot.committed_rounds > 0 && pot.committed_rounds,
    [t("screen.pot.difficulty")]: difficultyNames()[pot.difficulty],
    [t("screen.pot.against")]: pot.npc_count && t("screen.pot.npcs", { count: pot.npc_count }),
    ...Object.fromEntries(
      unusual.map(([symbol, worth]) => [
        t(`screen.symbol.${symbol}`),
        t("screen.pot.of_wager", { worth: formatPercent(worth / 100) }),
      ]),
    ),
  };
  const side = html`${story}${open && (gm ? html`<${Manage} pot=${pot} />` : html`<${Leave} pot=${pot} />`)}`;
  return html`
    <${GameFrame}
      game=${pot}
      round=${html`<${PotRound} pot=${pot} rounds=${rounds} />`}
      facts=${facts}
      side=${side}
    >
      <${PotSeats} pot=${pot} last=${rounds[0]} />
    <//>
  `;
}

/** @param {{ pot: Schemas["Pot"] }} props */
function Manage({ pot }) {
  /** @param {Schemas["PotSeat"]} seat */
  const fields = ({ skills, modifiers }) => html`
    <div class="row">
      ${MODIFIERS.map(
        (name) => html`
          <${IntegerField} name="/modifiers/${name}" label=${t(`screen.modifier.${name}`)} value=${modifiers?.[name]} />
        `,
      )}
    </div>
    <${NarrativeSkills} skills=${skills} />
  `;
  const force = () =>
    isCommitted(pot) &&
    html`<${Checkbox} name="/force" label=${t("screen.manage.force", { count: pot.committed_rounds })} />`;
  return html`
    <${Card} title=${t("screen.manage.title")}>
      <${RefreshSkills} game=${pot} seats=${pot.seats} />
      <${ChangeGame} game=${pot} title=${t("screen.pot.change")} required=${["wager"]}>
        <${AmountField} name="/wager" label=${t("screen.pot.wager")} value=${pot.wager} positive />
      <//>
      <${AddSeat} game=${pot}><${NarrativeSkills} /><//>
      <${ChangeSeat} game=${pot} fields=${fields} unset=${{ modifiers: {} }} removalFields=${force()} />
      <${EndGame} game=${pot} settlements=${["refund", "forfeit"]} fields=${force} />
    <//>
  `;
}

/**
 * Whether the rounds that every seat agreed to play are still going on.
 * @param {Schemas["Pot"]} pot
 */
const isCommitted = (pot) => pot.rounds_played < pot.committed_rounds;

/** @param {{ pot: Schemas["Pot"] }} props */
function Leave({ pot }) {
  const { owns } = useTable();
  const mustStay = isCommitted(pot) && pot.seats.some((seat) => seat.status === "playing" && owns(seat));
  return mustStay
    ? html`<p class="hint">${t("screen.pot.stay", { round: pot.committed_rounds })}</p>`
    : html`<${LeaveButtons} game=${pot} />`;
}
