// Starting a campaign from an export.
import { useState } from "preact/hooks";
import { Croupier, Problem } from "../../croupier.js";
import { knownCampaigns } from "../auth/identities.js";
import { FieldError } from "../forms/body.js";
import { TextField } from "../forms/fields.js";
import { Form } from "../forms/form.js";
import { problemText } from "../language/errors.js";
import { t } from "../language/i18n.js";
import { Collapsible, html } from "../ui/components.js";
import { formatFileSize } from "../ui/files.js";

/** @import { Schemas } from "../../croupier.js" */
/** @import { Children } from "../ui/components.js" */

/**
 * Creates a campaign, with the admin token if one is given, and signs in as its game master.
 * @typedef {(token: string | undefined, make: (api: Croupier) => Promise<Schemas["CreatedCampaign"]>) => Promise<void>} CreateCampaign
 */

/** The server's limit, known here to spare a long upload that it would refuse. */
const MAX_MIB = 256;

/** In characters. It leaves room for the number of a copy, within the limit on a name. */
const MAX_ORIGINAL_NAME = 180;

/**
 * Gives a copy a name of its own if its original is here too, so that neither is deleted in mistake for the other.
 * @param {Croupier} api The client that imported it. With the admin token, it can list every campaign.
 * @param {Schemas["CreatedCampaign"]} copy
 */
async function renameIfTaken(api, { id, name, gm_token }) {
  const others = await api.list("/v1/campaigns").catch(knownCampaigns);
  const taken = new Set(others.filter((other) => other.id !== id).map((other) => other.name));
  if (!taken.has(name)) return;
  const original = [...name].slice(0, MAX_ORIGINAL_NAME).join("");
  let free = name;
  for (let number = 1; taken.has(free); number++) free = t("screen.import.copy", { name: original, number });
  await new Croupier({ token: gm_token }).patch("/v1/campaigns/{id}", { id, body: { name: free } });
}

/** @param {{ create: CreateCampaign, children: Children }} props The children ask for the admin token. */
export function ImportForm({ create, children }) {
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const [sent, setSent] = useState(/** @type {number | undefined} */ (undefined));
  const [detail, setDetail] = useState("");

  /** @param {{ token?: string }} form */
  async function send({ token }) {
    setDetail("");
    if (!file) throw new FieldError("/file", t("screen.import.choose"));
    if (file.size > MAX_MIB * 2 ** 20) throw new FieldError("/file", t("screen.import.too_large", { most: MAX_MIB }));
    setSent(0);
    try {
      await create(token, async (api) => {
        const copy = await api.upload("/v1/imports", { file, onProgress: setSent });
        // The import has succeeded, and its token must not be lost. Menus mark campaigns that share a name anyway.
        await renameIfTaken(api, copy).catch(() => {});
        return copy;
      });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.status === 0) throw new FieldError("/file", t("screen.import.broken"));
      setDetail(error.detail);
      throw new FieldError("/file", problemText(error));
    } finally {
      setSent(undefined);
    }
  }

  /** @param {Event & { target: HTMLInputElement }} event */
  function choose({ target }) {
    setFile(target.files?.[0]);
    setDetail("");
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
          ${detail && html`<${Collapsible} title=${t("screen.import_detail")}><p lang="en">${detail}</p><//>`}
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
