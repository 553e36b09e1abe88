// Files that leave the page, and their sizes.
import { language } from "../language/i18n.js";

/**
 * Hands a file to the browser's downloads.
 * @param {Blob} blob
 * @param {string} name
 */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only once someone has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {number} bytes */
export function formatFileSize(bytes) {
  const [unit, size] = bytes < 1e6 ? ["kilobyte", 1e3] : ["megabyte", 1e6];
  return new Intl.NumberFormat(language.tag, {
    style: "unit",
    unit,
    maximumFractionDigits: 1,
    numberingSystem: "latn",
  }).format(bytes / size);
}
