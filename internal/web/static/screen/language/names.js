// Comparing names that people type.

/**
 * A name as someone would type it back.
 * @param {string} name
 */
export const normalizeName = (name) =>
  name
    .normalize("NFKC")
    .replace(/[\s\p{Cf}\p{P}]/gu, "")
    .toLowerCase();
