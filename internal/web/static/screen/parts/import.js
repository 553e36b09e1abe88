// Starting a campaign from an export.
import { useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { Mistyped } from "../lib/body.js";
import { problemText } from "../lib/errors.js";
import { Text } from "../lib/fields.js";
import { sizeOf } from "../lib/files.js";
import { Form } from "../lib/form.js";
import { t } from "../lib/i18n.js";
import { Fold, html } from "../lib/ui.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */
/** @import { Children } from "../lib/ui.js" */
/**
 * Makes a campaign as whoever may, and signs in as its game master.
 * @typedef {(token: string | undefined, make: (api: Croupier) => Promise<Schemas["CreatedCampaign"]>) => Promise<void>} Create
 */

/** The server's limit, known here to spare a long upload that it would refuse. */
const MOST_MIB = 256;

/** @param {{ create: Create, children: Children }} props The children ask for the admin token. */
export function Import({ create, children }) {
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const [sent, setSent] = useState(/** @type {number | undefined} */ (undefined));
  const [cause, setCause] = useState("");

  /** @param {{ token?: string }} form */
  async function send({ token }) {
    setCause("");
    if (!file) throw new Mistyped("/file", t("screen.import.choose"));
    if (file.size > MOST_MIB * 2 ** 20) throw new Mistyped("/file", t("screen.import.too_large", { most: MOST_MIB }));
    setSent(0);
    try {
      await create(token, (api) => api.upload("/v1/imports", { file, onProgress: setSent }));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.status === 0) throw new Mistyped("/file", t("screen.import.broken"));
      setCause(error.detail);
      throw new Mistyped("/file", problemText(error));
    } finally {
      setSent(undefined);
    }
  }

  /** @param {Event & { target: HTMLInputElement }} event */
  function choose({ target }) {
    setFile(target.files?.[0]);
    setCause("");
  }

  const size = file?.size ?? 0;
  return html`<${Fold} title=${t("screen.import.title")}><div role="group" aria-label=${t("screen.import.title")}><${Form} send=${send}>
    <${Text} name="/file" type="file" label=${t("screen.import.file")} hint=${t("screen.import.hint")} onChange=${choose} />
    ${cause && html`<p class="notice" role="alert" lang="en">${cause}</p>`}
    ${children}
    <div class="action">
      <button>${t("screen.import.go")}</button>
      <p class="hint beside">
        ${sent !== undefined && sent < size && t("screen.import.sent", { sent: sizeOf(sent), size: sizeOf(size) })}
        <span role="status">${sent !== undefined && sent >= size && t("screen.import.checking")}</span>
      </p>
    </div>
  <//></div><//>`;
}
