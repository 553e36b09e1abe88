// Setting up a tournament.
import { Amount, Choice, Text, Tick, Whole } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { useTable } from "../lib/table.js";
import { Fold, Heading, html } from "../lib/ui.js";
import { RULESETS } from "../lib/words.js";
import { Seating } from "../parts/seating.js";
import { hasPercentileSkills, PercentileSkills } from "../parts/skills.js";

/** @import { Schemas } from "../../croupier.js" */

const TIES = { draw: "One goes out, by a draw", all: "They all go out" };

export function NewTournament() {
  const { api, money, campaign } = useTable();
  /** @param {Schemas["NewTournament"]} body */
  const create = async (body) => location.replace(`#/tournaments/${(await api.post("/v1/tournaments", { body })).id}`);
  /** @param {string} at */
  const pin = (at) => html`<${Whole} name="${at}/table" label="Table" placeholder="any" />`;
  /** @param {string} at */
  const guest = (at) => html`<${PercentileSkills} at=${at} />${pin(at)}`;
  return html`
    <${Heading} title="New tournament" kicker=${html`<a href="#/">Games</a>`} />
    <${Form} send=${create} layout="card sheet">
      <div class="row">
        <${Text} name="/name" label="Name" value="The grand tournament" required />
        <${Amount} name="/buy_in" label="Buy-in" value=${10 ** (money.decimals + 1)} required />
      </div>
      <${Seating} able=${hasPercentileSkills} guest=${guest} ticked=${pin} />
      <div class="row">
        <${Whole} name="/npcs/count" label="Further NPCs" value="5" layout="" hint="They get made-up names." required />
        <${Text} name="/prizes/shares" label="Prizes, from first place" data-type="list" placeholder="Winner takes all" hint="Such as 50%, 30%, 20% or 2/3, 1/3." />
      </div>
      <${Fold} title="More options">
        <div class="row">
          <${Text} name="/prizes/house_cut" label="The house's cut" hint="Such as 10%." />
          <${Amount} name="/prizes/added" label="Added to the pool" />
          <${Whole} name="/table_size" label="Table size" value="6" />
        </div>
        <h3>The further NPCs: Luck 50 and Gambling 25, or</h3>
        <${PercentileSkills} at="/npcs" />
        <div class="row">
          <${Choice} name="/ties" label="When seats tie for last" options=${TIES} />
          <${Choice} name="/ruleset" label="Rules" options=${RULESETS} value=${campaign.ruleset} />
        </div>
        <${Tick} name="/wait_for_gm" label="Pause each round for me" />
      <//>
      <div class="row"><button class="primary">Seat the players</button><p class="hint">You will see the odds first, and can still call it off with a refund.</p></div>
    <//>`;
}
