// Words for times. Each is shown in the zone it came in: the home's or the timetable's.

const wallClock = (iso) => new Date(iso.length > 10 ? `${iso.slice(0, 19)}Z` : iso);

export function clock(iso, locale) {
  const hourCycle = { 12: "h12", 24: "h23" }[locale.time_format];
  const language = locale.time_format === "system" ? undefined : locale.language;
  const options = { timeStyle: "short", hourCycle, timeZone: "UTC" };
  return wallClock(iso).toLocaleTimeString(language, options);
}

/** A date or a time, with the day only if it is not today. */
export function moment(iso, today, locale) {
  const time = iso.length > 10 ? clock(iso, locale) : "";
  if (iso.startsWith(today)) return time || "Today";
  const year = iso.startsWith(today.slice(0, 4)) ? undefined : "numeric";
  const options = { day: "numeric", month: "short", year, timeZone: "UTC" };
  const day = wallClock(iso).toLocaleDateString(locale.language, options);
  return time ? `${day}, ${time}` : day;
}

export function age(iso) {
  const minutes = Math.floor((Date.now() - Date.parse(iso)) / 60000);
  if (minutes < 1) return "just now";
  return minutes < 120 ? `${minutes} min ago` : `${Math.floor(minutes / 60)} hours ago`;
}
