// The screen's language before anyone has signed in.
import { useState } from "preact/hooks";
import { useLive } from "../data/live.js";
import { BROWSER_TAG, loadLanguage, setLanguage } from "./i18n.js";

/**
 * Before there is a campaign the screen speaks the browser's language, or the one that is being chosen.
 * @param {string} [initialTag]
 */
export function useChosenLanguage(initialTag = BROWSER_TAG) {
  const [tag, setTag] = useState(initialTag);
  const { value: loadedLanguage } = useLive(() => loadLanguage(tag), [tag]);
  if (loadedLanguage) setLanguage(loadedLanguage);
  return { ready: Boolean(loadedLanguage), setTag };
}
