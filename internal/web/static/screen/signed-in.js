// The frame around a campaign's views: who is looking, in which language, and whether the server can be heard.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Problem } from "../croupier.js";
import { Arrival } from "./lib/arrival.js";
import { useDoor } from "./lib/door.js";
import { BROWSER_TAG, loadLanguage, speak, t } from "./lib/i18n.js";
import { useLive } from "./lib/live.js";
import { useConnection } from "./lib/stream.js";
import { TableContext, tableFor } from "./lib/table.js";
import { Heading, html, Pending } from "./lib/ui.js";
import { Bar, Lost, Menu } from "./parts/bar.js";
import { OpenGames } from "./parts/open-games.js";
import { Knocks } from "./parts/requests.js";
import { Turns } from "./parts/turns.js";
import { Campaign } from "./views/campaign.js";
import { Character } from "./views/character.js";
import { Home } from "./views/home.js";
import { Invite } from "./views/invite.js";
import { NewCharacter } from "./views/new-character.js";
import { NewPot } from "./views/new-pot.js";
import { NewSession } from "./views/new-session.js";
import { NewTournament } from "./views/new-tournament.js";
import { Pot } from "./views/pot.js";
import { Preset } from "./views/preset.js";
import { Session } from "./views/session.js";
import { Tournament } from "./views/tournament.js";

/** By the first part of the address. @type {Map<string, Function>} */
const VIEWS = new Map(
  Object.entries({
    campaign: Campaign,
    characters: Character,
    sessions: Session,
    pots: Pot,
    tournaments: Tournament,
    presets: Preset,
  }),
);

/** @type {Map<string, Function>} */
const GM_VIEWS = new Map(
  Object.entries({
    invite: Invite,
    "characters/new": NewCharacter,
    "sessions/new": NewSession,
    "pots/new": NewPot,
    "tournaments/new": NewTournament,
  }),
);

/** @param {{ path: string, link?: string }} props `link` is a token that is still in the address. */
export function SignedIn({ path, link }) {
  const door = useDoor();
  const { api, live, news } = useConnection(door.token);
  const [section, id] = path.split("/");
  const View = GM_VIEWS.get(path) ?? VIEWS.get(section) ?? Home;
  // The game master's home shows the house's balance, which comes with the campaign and moves with the games.
  const atHome = View === Home;
  const { value: [me, words] = [], error } = useLive(
    async () => {
      const me = await api.get("/v1/me");
      return /** @type {const} */ ([me, await loadLanguage(me.campaign?.locale ?? BROWSER_TAG)]);
    },
    [api, atHome],
    (event) => event.type === "campaign.updated" || (atHome && door.token.startsWith("gm_") && event.game_id),
  );
  if (words) speak(words);
  const table = useMemo(() => me?.campaign && tableFor(api, me, me.campaign), [api, me]);
  const refused = (error instanceof Problem && error.status === 401) || (me && !me.campaign);
  // Not after painting: by then someone may have gone on to another view, and the link's would replace it.
  useLayoutEffect(() => {
    if (refused) door.refused();
    else if (me) door.admitted(me);
  }, [refused, me?.campaign?.name, link]);

  if (!table)
    return html`<${Bar} name="Croupier" /><${Lost} when=${live === false} /><main><${Pending} error=${error} /></main>`;
  return html`<${TableContext.Provider} value=${table}>
    <${Bar} name=${table.campaign.name}><${Menu} live=${live} /><//>
    <${Lost} when=${live === false} />
    <main tabindex="-1"><${Arrival} view=${path}><${OpenGames} atHome=${atHome}>
      <${Turns} except=${id} />
      <${(GM_VIEWS.has(path) || View === Preset) && !table.gm ? NotYours : View} key=${path} id=${id} />
    <//><//></main>
    ${table.gm && View !== Invite && html`<${Knocks} />`}
    <p class="unseen" role="status">${news}</p>
  <//>`;
}

function NotYours() {
  return html`<${Heading} title=${t("screen.gm_only")} /><p><a href="#/">${t("screen.back")}</a></p>`;
}
