// The ways in and out of a campaign, for the views that offer them.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Schemas } from "../../croupier.js" */
/**
 * @typedef {object} Door
 * @property {string} token This tab's, or "".
 * @property {boolean} hosted Whether the page around the frame gave the token, which is then not the screen's to keep or give up.
 * @property {(token: string, code?: string) => void} enter Signs in, and keeps the token.
 * @property {(me: Schemas["Me"]) => void} admitted Says that the server has accepted the token.
 * @property {() => void} refused Says that it has not.
 * @property {(why?: string) => void} leave Signs out, and forgets the token. `why` is a message's key.
 */

export const DoorContext = createContext(/** @type {Door | undefined} */ (undefined));

export const useDoor = () => /** @type {Door} */ (useContext(DoorContext));
