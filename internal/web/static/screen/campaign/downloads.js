// A campaign's export, its ledger and a game's story, as files.
// They do not use Form, whose queue would hold up play during a download.
import { useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { titleOf, useKind } from "../games/kind.js";
import { problemText } from "../language/errors.js";
import { t } from "../language/i18n.js";
import { Collapsible, html } from "../ui/components.js";
import { formatFileSize, saveFile } from "../ui/files.js";
import { useTable } from "./context.js";

export function Export() {
  const {
    api,
    campaign: { id, name },
  } = useTable();
  /** @param {(bytes: number) => void} onProgress */
  const read = (onProgress) => api.download("/v1/campaigns/{id}/export", { id, onProgress });
  return html`<div class="card"><${Collapsible} title=${t("screen.export.title")}>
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

/** @param {{ game: { id: string, name?: string } }} props */
export function StoryFile({ game }) {
  const kind = useKind();
  const { api } = useTable();
  /** @param {(bytes: number) => void} onProgress */
  const read = (onProgress) => api.download(`/v1/${kind.collection}/{id}/story.md`, { id: game.id, onProgress });
  return html`<${Download} read=${read} name="${titleOf(game, kind)}.md" label=${t("screen.story.save")} look="small" />`;
}

/** @param {{ read: (onProgress: (bytes: number) => void) => Promise<Blob>, name: string, label: string, look?: string }} props */
export function Download({ read, name, label, look }) {
  const [{ bytes, saved, error }, setState] = useState(
    /** @type {{ bytes?: number, saved?: number, error?: unknown }} */ ({}),
  );
  async function start() {
    if (bytes !== undefined) return;
    setState({ bytes: 0 });
    try {
      const blob = await read((bytes) => setState({ bytes }));
      saveFile(blob, name);
      setState({ saved: blob.size });
    } catch (error) {
      setState({ error });
    }
  }
  return html`
    <div class="action">
      <button type="button" class=${look} aria-disabled=${bytes !== undefined} onClick=${start}>${label}</button>
      <p class="hint beside">
        ${bytes !== undefined && t("screen.export.so_far", { size: formatFileSize(bytes) })}
        <span role="status">${saved !== undefined && t("screen.export.saved", { size: formatFileSize(saved) })}</span>
      </p>
      ${
        error &&
        html`
          <p class="error" role="alert">
            ${error instanceof Problem && error.status === 0 ? t("screen.export.broken") : problemText(error)}
          </p>
        `
      }
    </div>
  `;
}
