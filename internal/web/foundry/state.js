/** @import { Table } from "./settings.js" */
/** @import { TableWindow } from "./window.js" */

/**
 * What the module's windows show, which main.js keeps. `status` is for a user who is not signed in.
 * @type {{ table?: Table, status: string, restart: () => unknown, window?: TableWindow }}
 */
export const state = { status: "", restart: () => {} };
