// The table screen: who is signed in, and what the address asks for.
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DoorContext } from "./lib/door.js";
import { EMBEDDED, tellToken, tellView } from "./lib/embed.js";
import {
  currentToken,
  describe,
  forget,
  identities,
  keep,
  makeCurrent,
  markRefused,
  onForgotten,
  savedRequest,
} from "./lib/identities.js";
import { readAddress } from "./lib/token.js";
import { html } from "./lib/ui.js";
import { Bar } from "./parts/bar.js";
import { SignedIn } from "./signed-in.js";
import { Join } from "./views/join.js";
import { NewCampaign, Welcome } from "./views/welcome.js";

/** @import { Door } from "./lib/door.js" */
/** @import { Address } from "./lib/token.js" */
/** @typedef {Address & { token: string, hosted: boolean, notice?: string }} State */

/**
 * Follows the address. A link's token is only tried: nothing is stored until the server has accepted it.
 * @param {{ token: string, hosted: boolean }} who
 * @returns {State}
 */
function arrive({ token, hosted }) {
  const address = readAddress();
  // Whoever scans the same code again comes back as themselves.
  const joined = address.join && identities().find(({ code, refused }) => code === address.join && !refused);
  if (joined) return { path: "", link: joined.token, token: joined.token, hosted: false };
  if (address.link) return { ...address, token: address.link, hosted: EMBEDDED };
  const waiting = !token && !location.hash ? savedRequest()?.code : undefined;
  return { ...address, join: address.join || waiting, token, hosted };
}

function App() {
  const [state, setState] = useState(() => arrive({ token: currentToken(), hosted: false }));
  const { token, hosted, link, path, join, setup, notice } = state;

  useEffect(() => {
    addEventListener("hashchange", () => {
      setState(arrive);
      scrollTo(0, 0);
      // A frame that its host steers must not take the keyboard from it.
      if (!EMBEDDED || document.hasFocus()) document.querySelector("main")?.focus({ preventScroll: true });
    });
  }, []);

  /**
   * Takes any secret out of the address bar, where it could be seen or bookmarked.
   * @param {State} next
   */
  function settle(next) {
    history.replaceState(null, "", `#/${next.path}`);
    setState(next);
  }

  /** @param {string} [why] */
  function out(why) {
    tellToken("");
    settle({ token: "", hosted: false, path: "", notice: why });
  }

  /** @type {Door} */
  const door = {
    token,
    hosted,
    enter(token, code) {
      keep(code ? { token, code } : { token });
      makeCurrent(token);
      settle({ token, hosted: false, path: "" });
      scrollTo(0, 0);
    },
    admitted(me) {
      if (link) settle({ token, hosted, path });
      if (hosted) return;
      describe(token, me);
      makeCurrent(token);
      tellToken(token);
    },
    refused() {
      if (!hosted) markRefused(token);
      out("screen.welcome.bad_link");
    },
    leave(why) {
      forget(token);
      out(why);
    },
  };
  useEffect(() => (hosted ? undefined : onForgotten(token, out)), [token, hosted]);

  function outside() {
    if (join) return html`<${Join} key=${join} code=${join} />`;
    if (!EMBEDDED && (setup || path === "campaigns/new")) return html`<${NewCampaign} key=${setup} setup=${setup} />`;
    return (!token || (!EMBEDDED && path === "campaigns")) && html`<${Welcome} notice=${notice} />`;
  }
  const page = outside();
  const view = page ? "" : path;
  useEffect(() => tellView(view), [view]);

  return html`<${DoorContext.Provider} value=${door}>
    ${page ? html`<${Bar} name="Croupier" /><main tabindex="-1">${page}</main>` : html`<${SignedIn} key=${token} path=${path} link=${link} />`}
  <//>`;
}

render(html`<${App} />`, document.body.appendChild(document.createElement("div")));
