// The table screen: who is signed in, and what the address asks for.
import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { AuthContext } from "./auth/context.js";
import {
  currentToken,
  forgetIdentity,
  identities,
  makeCurrent,
  markRefused,
  onForgotten,
  savedRequest,
  saveIdentity,
  saveIdentityDetails,
} from "./auth/identities.js";
import { JoinPage } from "./auth/join.js";
import { WelcomePage } from "./auth/welcome.js";
import { NewCampaignPage } from "./campaign/new.js";
import { readAddress } from "./frame/address.js";
import { Bar } from "./frame/bar.js";
import { EMBEDDED, postTokenToParent, postViewToParent } from "./frame/embed.js";
import { holdScrollPosition } from "./frame/scroll.js";
import { SignedIn } from "./frame/signed-in.js";
import { HostPage, HostSignIn } from "./host/page.js";
import { html } from "./ui/components.js";

/** @import { Auth } from "./auth/context.js" */
/** @import { Address } from "./frame/address.js" */
/** @import { Schemas } from "../croupier.js" */
/** @import { Notice } from "./auth/welcome.js" */

/**
 * `rejoin` is the invitation that was scanned, while the token that came by it before is being tried.
 * @typedef {Address & { token: string, hosted: boolean, notice?: Notice, rejoin?: string }} State
 */

/**
 * Works out what to show from the address. A link's token is not stored until the server has accepted it.
 * @param {{ token: string, hosted: boolean }} who
 * @returns {State}
 */
function stateFromAddress({ token, hosted }) {
  const address = readAddress();
  // Whoever scans the same code again comes back as themselves.
  const joined = address.join && identities().find(({ code, refused }) => code === address.join && !refused);
  if (joined) return { path: "", link: joined.token, token: joined.token, hosted: false, rejoin: address.join };
  if (address.link) return { ...address, token: address.link, hosted: EMBEDDED };
  const waiting = !token && !location.hash ? savedRequest()?.code : undefined;
  return { ...address, join: address.join || waiting, token, hosted };
}

function App() {
  const [state, setState] = useState(() => stateFromAddress({ token: currentToken(), hosted: false }));
  const { token, hosted, link, path, join, setup, hostCode, notice, rejoin } = state;
  // A hosted frame stores nothing, so only this says whether its token has ever worked.
  const accepted = useRef(/** @type {{ token: string, me: Schemas["Me"] } | undefined} */ (undefined));

  useEffect(() => {
    addEventListener("hashchange", () => {
      setState(stateFromAddress);
      scrollTo(0, 0);
      // When the host page changes this frame's address, the frame must not take the keyboard focus from it.
      if (!EMBEDDED || document.hasFocus()) document.querySelector("main")?.focus({ preventScroll: true });
    });
  }, []);

  /**
   * Takes any secret out of the address bar, where it could be seen or bookmarked.
   * @param {State} next
   */
  function replaceAddress(next) {
    history.replaceState(null, "", `#/${next.path}`);
    setState(next);
  }

  /** The campaign that the token opened when it last worked, if it ever has in this browser. */
  function lastCampaign() {
    if (accepted.current?.token === token) return accepted.current.me.campaign;
    return identities().find((identity) => identity.token === token)?.campaign;
  }

  /** @param {Notice} [notice] */
  function showSignedOut(notice) {
    postTokenToParent("");
    replaceAddress({ token: "", hosted: false, path: "", notice });
  }

  /** @type {Auth} */
  const auth = {
    token,
    hosted,
    signIn(token, code) {
      saveIdentity(code ? { token, code } : { token });
      makeCurrent(token);
      replaceAddress({ token, hosted: false, path: "" });
      scrollTo(0, 0);
    },
    onAccepted(me) {
      accepted.current = { token, me };
      if (link) replaceAddress({ token, hosted, path });
      if (hosted) return;
      saveIdentityDetails(token, me);
      makeCurrent(token);
      postTokenToParent(token);
    },
    onRefused() {
      if (!hosted) markRefused(token);
      if (rejoin) return setState({ token: "", hosted: false, path: "", join: rejoin });
      const campaign = lastCampaign();
      showSignedOut({ key: campaign ? "screen.welcome.revoked" : "screen.welcome.bad_link", campaign });
    },
    signOut(noticeKey) {
      const campaign = lastCampaign();
      forgetIdentity(token);
      showSignedOut(noticeKey ? { key: noticeKey, campaign } : undefined);
    },
  };
  useEffect(() => (hosted ? undefined : onForgotten(token, showSignedOut)), [token, hosted]);

  function signedOutPage() {
    if (join) return html`<${JoinPage} key=${join} code=${join} />`;
    if (!EMBEDDED && hostCode) return html`<${HostSignIn} code=${hostCode} />`;
    if (!EMBEDDED && path === "host") return html`<${HostPage} />`;
    if (!EMBEDDED && (setup || path === "campaigns/new"))
      return html`<${NewCampaignPage} key=${setup} setup=${setup} />`;
    return (!token || (!EMBEDDED && path === "campaigns")) && html`<${WelcomePage} notice=${notice} />`;
  }
  const page = signedOutPage();
  const view = page ? "" : path;
  useEffect(() => postViewToParent(view), [view]);

  return html`
    <${AuthContext.Provider} value=${auth}>
      ${
        page
          ? html`
            <${Bar} name="Croupier" />
            <main tabindex="-1">${page}</main>
          `
          : html`<${SignedIn} key=${token} path=${path} link=${link} />`
      }
    <//>
  `;
}

const root = document.body.appendChild(document.createElement("div"));
render(html`<${App} />`, root);
holdScrollPosition(root);
