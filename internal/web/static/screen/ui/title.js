// The tab's title: the name of the view, after anything that needs the viewer.

const parts = { alert: "", view: "" };

/** @param {Partial<typeof parts>} change */
export function setTitle(change) {
  Object.assign(parts, change);
  document.title = [parts.alert, parts.view, "Croupier"].filter(Boolean).join(" · ");
}
