// The frame around a campaign's views: who is looking, in which language, and whether the server can be reached.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { useAuth } from "../auth/context.js";
import { TableContext, tableFor } from "../campaign/context.js";
import { HomePage } from "../campaign/home.js";
import { useConnection } from "../data/connection.js";
import { useLive } from "../data/live.js";
import { ShowWhenLoaded } from "../data/loading.js";
import { KindContext } from "../games/kind.js";
import { OpenGames } from "../games/open-games.js";
import { TurnBanners } from "../games/turns.js";
import { JoinRequests } from "../invitations/join-requests.js";
import { InvitePage } from "../invitations/page.js";
import { BROWSER_TAG, loadLanguage, setLanguage, t } from "../language/i18n.js";
import { Heading, html, Loading } from "../ui/components.js";
import { Bar, ConnectionLost, Menu } from "./bar.js";
import { routeOf } from "./routes.js";

/** @param {{ path: string, link?: string }} props `link` is a token that is still in the address. */
export function SignedIn({ path, link }) {
  const auth = useAuth();
  const { api, live, news } = useConnection(auth.token);
  const { View, kind, gmOnly, id } = routeOf(path);
  // The game master's home shows the house's balance, which comes with the campaign and moves with the games.
  const atHome = View === HomePage;
  const { value: [me, loadedLanguage] = [], error } = useLive(
    async () => {
      const me = await api.get("/v1/me");
      return /** @type {const} */ ([me, await loadLanguage(me.campaign?.locale ?? BROWSER_TAG)]);
    },
    [api, atHome],
    ({ type, game_id }) =>
      type === "campaign.updated" || type === "token.updated" || (atHome && auth.token.startsWith("gm_") && game_id),
  );
  if (loadedLanguage) setLanguage(loadedLanguage);
  const table = useMemo(() => me?.campaign && tableFor(api, me, me.campaign), [api, me]);
  const refused = (error instanceof Problem && error.status === 401) || (me && !me.campaign);
  // This runs before painting. Afterwards the user may have moved to another view, which the link's view would replace.
  useLayoutEffect(() => {
    if (refused) auth.onRefused();
    else if (me) auth.onAccepted(me);
  }, [refused, me?.campaign?.name, me?.campaign?.locale, link]);

  if (!table)
    return html`
      <${Bar} name="Croupier" />
      <${ConnectionLost} when=${live === false} />
      <main><${Loading} error=${error} /></main>
    `;
  // What the views have read depends on the player's characters, so they start afresh when those change.
  return html`<${TableContext.Provider} key=${table.me.character_ids.join()} value=${table}>
    <${Bar} name=${table.campaign.name}><${Menu} live=${live} /><//>
    <${ConnectionLost} when=${live === false} />
    <main tabindex="-1"><${ShowWhenLoaded} view=${path}><${OpenGames} atHome=${atHome}>
      <${TurnBanners} except=${id} />
      <${KindContext.Provider} value=${kind}><${gmOnly && !table.gm ? GameMasterOnly : View} key=${path} id=${id} /><//>
    <//><//></main>
    ${table.gm && View !== InvitePage && html`<${JoinRequests} />`}
    <p class="unseen" role="status">${news}</p>
  <//>`;
}

function GameMasterOnly() {
  return html`<${Heading} title=${t("screen.gm_only")} /><p><a href="#/">${t("screen.back")}</a></p>`;
}
