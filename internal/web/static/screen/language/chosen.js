// The screen's language before anyone has signed in.
import { useState } from "preact/hooks";
import { useLive } from "../data/live.js";
import { BROWSER_TAG, loadLanguage, setLanguage } from "./i18n.js";

/** Before there is a campaign the screen speaks the browser's language, or the one that is being chosen. */
export function useChosenLanguage() {
  const [tag, setTag] = useState(BROWSER_TAG);
  const { value: loadedLanguage } = useLive(() => loadLanguage(tag), [tag]);
  if (loadedLanguage) setLanguage(loadedLanguage);
  return { ready: Boolean(loadedLanguage), setTag };
}
