// Which view an address leads to.
import { HomePage } from "../campaign/home.js";
import { CampaignPage } from "../campaign/settings.js";
import { NewCharacterPage } from "../characters/new.js";
import { CharacterPage } from "../characters/page.js";
import { NewDenPage } from "../den/form.js";
import { DenPage } from "../den/page.js";
import { KINDS } from "../games/kinds.js";
import { InvitePage } from "../invitations/page.js";
import { PresetPage } from "../presets/page.js";

/** @import { Kind } from "../games/kind.js" */

/** @typedef {{ View: Function, kind?: Kind, gmOnly?: boolean }} Destination */

/** By the whole address, or else by its first part, which an id may follow. @type {Map<string, Destination>} */
const ROUTES = new Map([
  ["campaign", { View: CampaignPage }],
  ["invite", { View: InvitePage, gmOnly: true }],
  ["characters", { View: CharacterPage }],
  ["characters/new", { View: NewCharacterPage, gmOnly: true }],
  ["presets", { View: PresetPage, gmOnly: true }],
  ["dens", { View: DenPage }],
  ["dens/new", { View: NewDenPage, gmOnly: true }],
]);
for (const kind of KINDS) {
  ROUTES.set(kind.collection, { View: kind.Page, kind });
  ROUTES.set(`${kind.collection}/new`, { View: kind.NewPage, kind, gmOnly: true });
}

/**
 * An address that leads nowhere leads home.
 * @param {string} path
 * @returns {Destination & { id?: string }}
 */
export function routeOf(path) {
  const [section, id] = path.split("/");
  return { ...(ROUTES.get(path) ?? ROUTES.get(section) ?? { View: HomePage }), id };
}
