// A player's side of an invitation: give a name, and wait to be let in.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Croupier, Problem } from "../../croupier.js";
import { Mistyped } from "../lib/body.js";
import { useDoor } from "../lib/door.js";
import { Text } from "../lib/fields.js";
import { Form } from "../lib/form.js";
import { BROWSER_TAG, loadLanguage, speak, t } from "../lib/i18n.js";
import { savedRequest, saveRequest } from "../lib/identities.js";
import { orNull, useLive, usePolled } from "../lib/live.js";
import { codeIn } from "../lib/token.js";
import { Card, Heading, html, Pending } from "../lib/ui.js";
import { Lost } from "../parts/bar.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Asked } from "../lib/identities.js" */

const anyone = new Croupier();

/** @param {string} code */
const invitedBy = async (code) => (code ? orNull(anyone.get("/v1/invitations/{code}", { code })) : null);

export function TypeCode() {
  /** @param {{ code?: string }} form */
  async function open({ code: typed = "" }) {
    const code = codeIn(typed);
    if (!(await invitedBy(code))) throw new Mistyped("/code", t("screen.join.unknown"));
    location.hash = `#join=${code}`;
  }
  return html`<${Card} title=${t("screen.join.title")}><${Form} send=${open}>
    <${Text} name="/code" label=${t("screen.join.code")} hint=${t("screen.join.code_hint")} required autocapitalize="characters" spellcheck=${false} />
    <button class="primary">${t("screen.join.go")}</button>
  <//><//>`;
}

/** @param {{ code: string }} props */
export function Join({ code }) {
  const [asked, setAsked] = useState(() => [savedRequest()].find((saved) => saved?.code === code));
  // A request outlasts its invitation: it may have been approved while the phone was asleep.
  const { value, error } = useLive(async () => {
    const invited = asked ?? (await invitedBy(code));
    return { invited, words: await loadLanguage(invited?.locale ?? BROWSER_TAG) };
  }, [asked]);
  if (!value) return html`<${Pending} error=${error} />`;
  const { invited, words } = value;
  speak(words);
  if (!invited) {
    return html`<${Heading} title=${t("screen.welcome.title")} /><p class="notice" role="alert">${t("screen.join.unknown")}</p><${TypeCode} />`;
  }

  /** @param {Asked} [request] */
  function note(request) {
    saveRequest(request);
    setAsked(request);
  }

  /** @param {Schemas["NewJoinRequest"]} body */
  async function ask(body) {
    const request = await orNull(anyone.post("/v1/invitations/{code}/requests", { code, body }));
    if (invited && request) note({ ...invited, ...request, code });
  }

  return html`<div class="joining stack">
    <${Heading} title=${invited.campaign_name} kicker=${t("screen.join.invited")} />
    <div class="card">${
      asked
        ? html`<${Waiting} asked=${asked} again=${() => note()} />`
        : html`<${Form} send=${ask}>
      <${Text} name="/name" label=${t("screen.join.name")} hint=${t("screen.join.name_hint")} required maxlength="200" />
      <button class="primary">${t("screen.join.ask")}</button>
    <//>`
    }</div>
  </div>`;
}

/** @param {{ asked: Asked, again: () => void }} props */
function Waiting({ asked, again }) {
  const { enter } = useDoor();
  const [lost, setLost] = useState(false);
  const api = useMemo(() => new Croupier({ onUnreachable: () => setLost(true) }), []);
  const { value: status = "pending" } = usePolled(
    () => statusOf(api, asked).finally(() => setLost(false)),
    [],
    (now = "pending") => now === "pending",
  );

  useEffect(() => {
    if (status === "approved") enter(asked.token, asked.code);
    if (status !== "pending") saveRequest();
  }, [status]);

  const over = status === "declined" || status === "ended";
  return html`
    <${Lost} when=${lost} />
    <p role="status">${over ? t(`screen.join.${status}`) : t("screen.join.waiting", { name: asked.name })}</p>
    ${!over && html`<p class="short-code">${asked.check}</p><p class="hint">${t("screen.join.check")}</p>`}
    <button type="button" class=${over ? "" : "small"} onClick=${again}>${t("screen.join.again")}</button>`;
}

/**
 * @param {Croupier} api
 * @param {Asked} asked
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
