// Writes the page's dates in the visitor's time zone. The server does not know that zone, so it gives the time in UTC.

/** @param {Document} page */
function localiseDates(page) {
  const format = new Intl.DateTimeFormat(page.documentElement.lang, { dateStyle: "medium" });
  for (const time of page.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
}

localiseDates(document);
