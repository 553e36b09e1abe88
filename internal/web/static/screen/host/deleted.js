// The campaigns that were deleted lately, which the host can bring back.
import { useAuth } from "../auth/context.js";
import { never } from "../data/event-filters.js";
import { useLive } from "../data/live.js";
import { ActionButton } from "../forms/form.js";
import { formatDateTime } from "../language/format.js";
import { t } from "../language/i18n.js";
import { Card, html } from "../ui/components.js";
import { readDeleted, undelete } from "./api.js";

/** @param {{ serverId: string }} props */
export function DeletedCampaigns({ serverId }) {
  const { signIn } = useAuth();
  const { value: deleted } = useLive(readDeleted, [serverId], never);
  if (!deleted?.length) return null;
  return html`
    <${Card} title=${t("screen.host.deleted")}>
      <p class="hint">${t("screen.host.deleted_about")}</p>
      <ul class="rows">
        ${deleted.map(
          ({ file, name, deleted_at }) => html`
            <li key=${file}>
              <span class="name">
                <bdi>${name}</bdi>
                <small>${t("screen.host.deleted_at", { date: formatDateTime(deleted_at) })}</small>
              </span>
              <${ActionButton} send=${async () => signIn((await undelete(file)).gm_token)}>
                ${t("screen.host.undelete")}
                <span class="unseen">: ${name}</span>
              <//>
            </li>
          `,
        )}
      </ul>
    <//>
  `;
}
