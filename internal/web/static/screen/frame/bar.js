// The bar along the top: where this is, who is looking, and the way to this browser's other campaigns.
import { useEffect, useRef, useState } from "preact/hooks";
import { useAuth } from "../auth/context.js";
import { IdentityList } from "../auth/identity-list.js";
import { useTable } from "../campaign/context.js";
import { hostToken } from "../host/api.js";
import { t } from "../language/i18n.js";
import { AlertSwitch } from "../table/turn-alert.js";
import { html } from "../ui/components.js";
import { EMBEDDED } from "./embed.js";

/** @import { Children } from "../ui/components.js" */

/** @param {{ name: string, children?: Children }} props */
export function Bar({ name, children }) {
  return html`
    <nav class="bar">
      <a class="brand" href="#/">
        <img src="screen/icon.svg" alt="" />
        <span>${name}</span>
      </a>
      ${children}
    </nav>
  `;
}

/** @param {{ live?: boolean }} props */
export function Menu({ live }) {
  const { gm, me } = useTable();
  const { hosted } = useAuth();
  return html`
    ${!EMBEDDED && html`<${Switcher} />`}
    <span class=${live ? "live" : ""}>${live && t("screen.bar.live")}</span>
    ${me.character_ids.length > 0 && html`<${AlertSwitch} />`}
    ${gm && html`<a class="roomy" href="#/invite">${t("screen.invite.title")}</a>`}
    ${(gm || !hosted) && html`<a href="#/campaign">${gm ? t("screen.bar.links") : t("screen.settings")}</a>`}`;
}

function Switcher() {
  const { me } = useTable();
  const [open, setOpen] = useState(false);
  const ref = useRef(/** @type {HTMLDetailsElement | null} */ (null));

  useEffect(() => {
    const closeFromOutside = (/** @type {Event} */ event) =>
      ref.current && !event.composedPath().includes(ref.current) && setOpen(false);
    for (const name of ["pointerdown", "focusin"]) addEventListener(name, closeFromOutside);
    return () => ["pointerdown", "focusin"].forEach((name) => removeEventListener(name, closeFromOutside));
  }, []);

  /** @param {KeyboardEvent} event */
  function escape({ key }) {
    if (key !== "Escape") return;
    setOpen(false);
    ref.current?.querySelector("summary")?.focus();
  }

  return html`
    <details
      class="switcher"
      ref=${ref}
      open=${open}
      onToggle=${() => setOpen(Boolean(ref.current?.open))}
      onKeyDown=${escape}
    >
      <summary>
        <span class="unseen">${t("screen.campaigns.switch")} </span>
        <span class="roomy">${me.label ?? t(`screen.role.${me.role}`)}</span>
      </summary>
      ${
        open &&
        html`
          <div class="card">
            <${IdentityList} />
            <div class="row">
              <a class="button small" href="#/campaigns/new">${t("screen.campaigns.new")}</a>
              <a class="button small" href="#/campaigns">${t("screen.campaigns.other")}</a>
              ${hostToken() && html`<a class="button small" href="#/host">${t("screen.host.title")}</a>`}
            </div>
          </div>
        `
      }
    </details>
  `;
}

/**
 * The notice floats over the page, so that nothing moves under a finger when it comes and goes.
 * @param {{ when: boolean }} props
 */
export function ConnectionLost({ when }) {
  return html`<div class="lost" role="status">${when && html`<p>${t("screen.bar.lost")}</p>`}</div>`;
}
