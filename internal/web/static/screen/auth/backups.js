// For whoever has given the admin token: when the server was last backed up, and that file.
import { Download } from "../campaign/downloads.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { problemText } from "../language/errors.js";
import { formatDateTime } from "../language/format.js";
import { rich, t } from "../language/i18n.js";
import { Card, html } from "../ui/components.js";
import { formatFileSize } from "../ui/files.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */

/** @param {{ api: Croupier }} props */
export function Backups({ api }) {
  const { value: backups, error } = useLive(() => api.get("/v1/backups"), [api], never);
  return html`
    <${Card} title=${t("screen.backups.title")}>
      ${error && html`<p class="error" role="alert">${problemText(error)}</p>`}
      ${backups?.failure && html`<${Failure} failure=${backups.failure} />`}
      ${backups && html`<${Latest} api=${api} backups=${backups} />`}
    <//>
  `;
}

/** @param {{ failure: Schemas["BackupFailure"] }} props */
function Failure({ failure }) {
  return html`
    <p class="error" role="alert">
      ${t("screen.backups.failed", { time: formatDateTime(failure.at) })}
      <br />
      <span lang="en">${failure.detail}</span>
    </p>
  `;
}

/** @param {{ api: Croupier, backups: Schemas["Backups"] }} props */
function Latest({ api, backups: { automatic, latest } }) {
  if (!automatic) return html`<p>${rich("screen.backups.off", { command: html`<code>croupier backup</code>` })}</p>`;
  if (!latest) return html`<p>${t("screen.backups.none")}</p>`;
  /** @param {(bytes: number) => void} onProgress */
  const read = (onProgress) => api.download("/v1/backups/latest", { onProgress });
  return html`
    <p>${t("screen.backups.latest", { time: formatDateTime(latest.made_at), size: formatFileSize(latest.bytes) })}</p>
    <p class="hint">${t("screen.backups.private")}</p>
    <${Download} read=${read} name=${latest.name} label=${t("screen.backups.download")} />
  `;
}
