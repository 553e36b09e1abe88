// Tells the server's refusals apart by their codes.
import { Problem } from "../croupier.js";

/** @import { Schemas } from "../croupier.js" */

/**
 * @param {unknown} error
 * @param {Schemas["ProblemCode"]} code
 */
export const refused = (error, code) => error instanceof Problem && error.code === code;

/**
 * Makes a handler for `catch` that gives undefined in place of one refusal, and throws any other error again.
 * @param {Schemas["ProblemCode"]} code
 */
export const ignoring = (code) => (/** @type {unknown} */ error) => {
  if (!refused(error, code)) throw error;
  return undefined;
};
