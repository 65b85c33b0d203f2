// Why Aide spoke, or kept quiet.

import { el, fill, icon, note, section } from "./dom.js";
import { moment } from "./time.js";

const AT_FIRST = 3;
const KINDS = {
  destination: ["Trip", "car"],
  reminder: ["Reminder", "bell-outline"],
  rail: ["Train", "train"],
  health: ["Health", "heart-pulse"],
  tagging: ["Tagging", "tag-outline"],
  daily_context: ["Daily context", "text-box-outline"],
};

function fate({ sent, waiting, message, outcomes }) {
  if (sent) return Object.values(outcomes).includes("handed_over") ? "Sent" : "May have been sent";
  if (waiting) return "Waiting to send";
  return message ? "Not sent" : "Kept quiet";
}

function row(decision, today, locale) {
  const [kind, symbol] = KINDS[decision.kind] ?? [decision.kind, "information-outline"];
  return el(
    "li",
    { class: "row" },
    icon(symbol),
    el(
      "div",
      { class: "grow" },
      decision.title ?? decision.explanation,
      decision.title && note(decision.explanation),
      note([kind, fate(decision), moment(decision.time, today, locale)].join(" · ")),
    ),
  );
}

export function decisions() {
  const latest = el("div");
  const earlier = el("ul");
  const more = el("details", {}, el("summary", {}, "Earlier"), earlier);

  const show = (view, locale) => {
    const rows = view.decisions.map((decision) => row(decision, view.today, locale));
    fill(latest, rows.length ? el("ul", {}, rows.slice(0, AT_FIRST)) : note("None yet."));
    fill(earlier, rows.slice(AT_FIRST));
    more.hidden = rows.length <= AT_FIRST;
  };
  return { node: section("Recent decisions", latest, more), show };
}
