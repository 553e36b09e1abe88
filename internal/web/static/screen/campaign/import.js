// Starting a campaign from an export.
import { useState } from "preact/hooks";
import { Problem } from "../../croupier.js";
import { FieldError } from "../forms/body.js";
import { TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { problemText } from "../language/errors.js";
import { t } from "../language/i18n.js";
import { Collapsible, html } from "../ui/components.js";
import { formatFileSize } from "../ui/files.js";

/** @import { Croupier, Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */

/**
 * Creates a campaign, with the admin token if one is given, and signs in as its game master.
 * @typedef {(token: string | undefined, make: (api: Croupier) => Promise<Schemas["CreatedCampaign"]>) => Promise<void>} CreateCampaign
 */

/** The server's limit, known here to spare a long upload that it would refuse. */
const MAX_MIB = 256;

/** @param {{ create: CreateCampaign, children: Children }} props The children ask for the admin token. */
export function ImportForm({ create, children }) {
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const [sent, setSent] = useState(/** @type {number | undefined} */ (undefined));
  const [cause, setCause] = useState("");

  /** @param {{ token?: string }} form */
  async function send({ token }) {
    setCause("");
    if (!file) throw new FieldError("/file", t("screen.import.choose"));
    if (file.size > MAX_MIB * 2 ** 20) throw new FieldError("/file", t("screen.import.too_large", { most: MAX_MIB }));
    setSent(0);
    try {
      await create(token, (api) => api.upload("/v1/imports", { file, onProgress: setSent }));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.status === 0) throw new FieldError("/file", t("screen.import.broken"));
      setCause(error.detail);
      throw new FieldError("/file", problemText(error));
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
  return html`
    <${Collapsible} title=${t("screen.import.title")}>
      <div role="group" aria-label=${t("screen.import.title")}>
        <${Form} send=${send}>
          <${TextField}
            name="/file"
            type="file"
            label=${t("screen.import.file")}
            hint=${t("screen.import.hint")}
            onChange=${choose}
          />
          ${cause && html`<p class="notice" role="alert" lang="en">${cause}</p>`}
          ${children}
          <div class="action">
            <button>${t("screen.import.go")}</button>
            <p class="hint beside">
              ${
                sent !== undefined &&
                sent < size &&
                t("screen.import.sent", { sent: formatFileSize(sent), size: formatFileSize(size) })
              }
              <span role="status">${sent !== undefined && sent >= size && t("screen.import.checking")}</span>
            </p>
          </div>
        <//>
      </div>
    <//>
  `;
}
