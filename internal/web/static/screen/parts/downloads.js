// A campaign's export and its ledger, as files. They are no Forms, since play goes on while one is under way.
import { useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { problemText } from "../lib/errors.js";
import { save, sizeOf } from "../lib/files.js";
import { t } from "../lib/i18n.js";
import { useTable } from "../lib/table.js";
import { Fold, html } from "../lib/ui.js";

export function Export() {
  const {
    api,
    campaign: { id, name },
  } = useTable();
  /** @param {(bytes: number) => void} onProgress */
  const read = (onProgress) => api.download("/v1/campaigns/{id}/export", { id, onProgress });
  return html`<div class="card"><${Fold} title=${t("screen.export.title")}>
    <p>${t("screen.export.hint")}</p>
    <p class="notice">${t("screen.export.private")}</p>
    <${Download} read=${read} name="${name}.croupier" label=${t("screen.export.go")} />
    <${LedgerFile} name=${name} />
  <//></div>`;
}

/** @param {{ name: string, character_id?: string }} props */
export function LedgerFile({ name, character_id }) {
  const { api } = useTable();
  /** @param {(bytes: number) => void} onProgress */
  const read = (onProgress) => api.download("/v1/ledger.csv", { character_id, onProgress });
  return html`<${Download} read=${read} name="${name}.csv" label=${t("screen.export.ledger")} look="small" />`;
}

/** @param {{ read: (onProgress: (bytes: number) => void) => Promise<Blob>, name: string, label: string, look?: string }} props */
function Download({ read, name, label, look }) {
  const [{ bytes, saved, error }, setState] = useState(
    /** @type {{ bytes?: number, saved?: number, error?: unknown }} */ ({}),
  );
  async function start() {
    if (bytes !== undefined) return;
    setState({ bytes: 0 });
    try {
      const blob = await read((bytes) => setState({ bytes }));
      save(blob, name);
      setState({ saved: blob.size });
    } catch (error) {
      setState({ error });
    }
  }
  return html`<div class="action">
    <button type="button" class=${look} aria-disabled=${bytes !== undefined} onClick=${start}>${label}</button>
    <p class="hint beside">
      ${bytes !== undefined && t("screen.export.so_far", { size: sizeOf(bytes) })}
      <span role="status">${saved !== undefined && t("screen.export.saved", { size: sizeOf(saved) })}</span>
    </p>
    ${error && html`<p class="error" role="alert">${error instanceof Problem && error.status === 0 ? t("screen.export.broken") : problemText(error)}</p>`}
  </div>`;
}
