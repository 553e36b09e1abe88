// A player's side of an invitation: give a name, and wait to be let in.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Croupier, Problem } from "../../croupier.js";
import { orNull, useLive, usePolled } from "../data/live.js";
import { FieldError } from "../forms/body.js";
import { TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { codeIn, tokenIn } from "../frame/address.js";
import { ConnectionLost } from "../frame/bar.js";
import { BROWSER_TAG, loadLanguage, setLanguage, t } from "../language/i18n.js";
import { Card, Heading, html, Loading } from "../ui/components.js";
import { useAuth } from "./context.js";
import { savedRequest, saveRequest } from "./identities.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { PendingRequest } from "./identities.js" */

const anonymous = new Croupier();

/** A code goes in a URL, which logs keep. Anything longer may be a token that was pasted into the wrong field. */
const CODE = /^.{1,8}$/;

/** @param {string} code */
const invitedBy = async (code) => (CODE.test(code) ? orNull(anonymous.get("/v1/invitations/{code}", { code })) : null);

export function CodeForm() {
  const { signIn } = useAuth();
  /** @param {{ code?: string }} form */
  async function open({ code: typed = "" }) {
    const token = tokenIn(typed);
    if (token) return signIn(token);
    const code = codeIn(typed);
    if (!(await invitedBy(code))) throw new FieldError("/code", t("screen.join.unknown"));
    location.hash = `#join=${code}`;
  }
  return html`
    <${Card} title=${t("screen.join.title")}>
      <${Form} send=${open}>
        <${TextField}
          name="/code"
          label=${t("screen.join.code")}
          hint=${t("screen.join.code_hint")}
          required
          autocapitalize="characters"
          spellcheck=${false}
        />
        <button class="primary">${t("screen.join.go")}</button>
      <//>
    <//>
  `;
}

/** @param {{ code: string }} props */
export function JoinPage({ code }) {
  const [asked, setAsked] = useState(() => [savedRequest()].find((saved) => saved?.code === code));
  // A request outlasts its invitation: it may have been approved while the phone was asleep.
  const { value, error } = useLive(async () => {
    const invited = asked ?? (await invitedBy(code));
    return { invited, loadedLanguage: await loadLanguage(invited?.locale ?? BROWSER_TAG) };
  }, [asked]);
  if (!value) return html`<${Loading} error=${error} />`;
  const { invited, loadedLanguage } = value;
  setLanguage(loadedLanguage);
  if (!invited) {
    return html`
      <${Heading} title=${t("screen.welcome.title")} />
      <p class="notice" role="alert">${t("screen.join.unknown")}</p>
      <${CodeForm} />
    `;
  }

  /** @param {PendingRequest} [request] */
  function rememberRequest(request) {
    saveRequest(request);
    setAsked(request);
  }

  /** @param {Schemas["NewJoinRequest"]} body */
  async function ask(body) {
    const request = await orNull(anonymous.post("/v1/invitations/{code}/requests", { code, body }));
    if (invited && request) rememberRequest({ ...invited, ...request, code });
  }

  return html`
    <div class="joining stack">
      <${Heading} title=${invited.campaign_name} kicker=${t("screen.join.invited")} />
      <div class="card">
        ${
          asked
            ? html`<${AwaitingApproval} asked=${asked} again=${() => rememberRequest()} />`
            : html`
              <${Form} send=${ask}>
                <${TextField}
                  name="/name"
                  label=${t("screen.join.name")}
                  hint=${t("screen.join.name_hint")}
                  required
                  maxlength="200"
                />
                <button class="primary">${t("screen.join.ask")}</button>
              <//>
            `
        }
      </div>
    </div>
  `;
}

/** @param {{ asked: PendingRequest, again: () => void }} props */
function AwaitingApproval({ asked, again }) {
  const { signIn } = useAuth();
  const [lost, setLost] = useState(false);
  const api = useMemo(() => new Croupier({ onUnreachable: () => setLost(true) }), []);
  const { value: status = "pending" } = usePolled(
    () => statusOf(api, asked).finally(() => setLost(false)),
    [],
    (now = "pending") => now === "pending",
  );

  useEffect(() => {
    if (status === "approved") signIn(asked.token, asked.code);
    if (status !== "pending") saveRequest();
  }, [status]);

  const over = status === "declined" || status === "ended";
  return html`
    <${ConnectionLost} when=${lost} />
    <p role="status">${over ? t(`screen.join.${status}`) : t("screen.join.waiting", { name: asked.name })}</p>
    ${!over && html`<p class="short-code">${asked.check}</p><p class="hint">${t("screen.join.check")}</p>`}
    <button type="button" class=${over ? "" : "small"} onClick=${again}>${t("screen.join.again")}</button>`;
}

/**
 * @param {Croupier} api
 * @param {PendingRequest} asked
 * @returns {Promise<string>}
 */
async function statusOf(api, { code, id: request_id, token }) {
  const request = await orNull(api.get("/v1/invitations/{code}/requests/{request_id}", { code, request_id }));
  if (request) return request.status;
  // The invitation is over, and only the token can tell how it went.
  return new Croupier({ token }).get("/v1/me").then(
    () => "approved",
    (error) => {
      if (error instanceof Problem && error.status === 401) return "ended";
      throw error;
    },
  );
}
