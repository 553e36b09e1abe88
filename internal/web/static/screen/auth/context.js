// Signing in and out, for the views that offer it.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** @import { Schemas } from "../../croupier.js" */

/**
 * @typedef {object} Auth
 * @property {string} token This tab's, or "".
 * @property {boolean} hosted Whether the page around the frame gave the token, which is then not the screen's to keep or give up.
 * @property {(token: string, code?: string) => void} signIn Signs in, and keeps the token.
 * @property {(me: Schemas["Me"]) => void} onAccepted Reports that the server has accepted the token.
 * @property {() => void} onRefused Reports that the server has refused it.
 * @property {(noticeKey?: string) => void} signOut Signs out, and forgets the token. The notice is shown afterwards.
 */

export const AuthContext = createContext(/** @type {Auth | undefined} */ (undefined));

export const useAuth = () => /** @type {Auth} */ (useContext(AuthContext));
