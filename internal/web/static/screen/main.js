// The table screen: who is signed in, and which view the address asks for.
import { render } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Croupier, Problem } from "../croupier.js";
import { BROWSER_TAG, loadLanguage, speak, t } from "./lib/i18n.js";
import { useLive, useStream } from "./lib/live.js";
import { TableContext, tableFor, useTable } from "./lib/table.js";
import { forgetToken, savedToken, saveToken, tokenIn } from "./lib/token.js";
import { html, Pending } from "./lib/ui.js";
import { Turns } from "./parts/turns.js";
import { Campaign } from "./views/campaign.js";
import { Character } from "./views/character.js";
import { Home } from "./views/home.js";
import { NewCharacter } from "./views/new-character.js";
import { NewPot } from "./views/new-pot.js";
import { NewSession } from "./views/new-session.js";
import { NewTournament } from "./views/new-tournament.js";
import { Pot } from "./views/pot.js";
import { Session } from "./views/session.js";
import { Tournament } from "./views/tournament.js";
import { Welcome } from "./views/welcome.js";

/** @type {Map<string, Function>} */
const VIEWS = new Map(Object.entries({
  campaign: Campaign,
  "characters/new": NewCharacter,
  "sessions/new": NewSession,
  "pots/new": NewPot,
  "tournaments/new": NewTournament,
  characters: Character,
  sessions: Session,
  pots: Pot,
  tournaments: Tournament,
}));

/** Moves a link's token out of the address bar, where it could be seen or bookmarked. */
function takeLink() {
  const token = tokenIn(location.hash);
  if (token) {
    saveToken(token);
    history.replaceState(null, "", "#/");
  }
  return token;
}

function App() {
  const [token, setToken] = useState(() => takeLink() ?? savedToken());
  const [path, setPath] = useState(location.hash.slice(2));
  const [notice, setNotice] = useState("");

  useEffect(() => {
    addEventListener("hashchange", () => {
      const linked = takeLink();
      if (linked) setToken(linked);
      setPath(location.hash.slice(2));
      scrollTo(0, 0);
      document.querySelector("main")?.focus({ preventScroll: true });
    });
  }, []);

  function leave(why = "") {
    forgetToken(token);
    setToken("");
    setNotice(why);
    location.hash = "#/";
  }

  if (token) return html`<${SignedIn} key=${token} token=${token} path=${path} leave=${leave} />`;
  return html`<${Bar} name="Croupier" /><main tabindex="-1"><${Welcome} notice=${notice} /></main>`;
}

/** @param {{ token: string, path: string, leave: (why?: string) => void }} props */
function SignedIn({ token, path, leave }) {
  const api = useMemo(() => new Croupier({ token }), [token]);
  const { value: [me, words] = [], error } = useLive(async () => {
    const me = await api.get("/v1/me");
    return /** @type {const} */ ([me, await loadLanguage(me.campaign?.locale ?? BROWSER_TAG)]);
  }, [api]);
  if (words) speak(words);
  const { live, news } = useStream(api);
  const table = useMemo(() => me?.campaign && tableFor(api, me, me.campaign), [api, me]);
  const refused = (error instanceof Problem && error.status === 401) || me?.role === "admin";
  useEffect(() => void (refused && leave("screen.welcome.bad_link")), [refused]);

  if (!table) return html`<${Bar} name="Croupier" /><main><${Pending} error=${error} /></main>`;
  const [section, id] = path.split("/");
  const View = VIEWS.get(path) ?? VIEWS.get(section) ?? Home;
  return html`<${TableContext.Provider} value=${table}>
    <${Bar} name=${table.campaign.name}><${Menu} live=${live} /><//>
    <main tabindex="-1">
      <${Turns} except=${id} />
      <${View} key=${path} id=${id} leave=${leave} />
    </main>
    <p class="unseen" role="status">${news}</p>
  <//>`;
}

/** @param {{ name: string, children?: import("./lib/ui.js").Children }} props */
function Bar({ name, children }) {
  return html`<nav class="bar"><a class="brand" href="#/"><img src="screen/icon.svg" alt="" /><span>${name}</span></a>${children}</nav>`;
}

/** @param {{ live?: boolean }} props */
function Menu({ live }) {
  const { gm } = useTable();
  return html`<span class=${live ? "link live" : "link"} role="status">${live ? t("screen.bar.live") : live === false ? t("screen.bar.reconnecting") : ""}</span>
    <a href="#/campaign">${gm ? t("screen.bar.links") : t("screen.settings")}</a>`;
}

render(html`<${App} />`, document.body.appendChild(document.createElement("div")));
