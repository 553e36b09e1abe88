/** @import { Table } from "./settings.js" */
/** @import { TableWindow } from "./window.js" */

/**
 * What the module's windows show. following.js keeps it up to date.
 * @typedef {object} State
 * @property {Table} [table]
 * @property {string} status Why there is no table.
 * @property {boolean} isDeclined Whether the game master has declined this player's request to join.
 * @property {() => unknown} restart That of following.js, which the windows cannot import without a cycle.
 * @property {TableWindow} [window] Set while the window is open.
 */

/** @type {State} */
export const state = { status: "", isDeclined: false, restart: () => {} };
