// Each commute as a timeline, with its alternatives and where the data came from.

import { el, fill, note, section } from "./dom.js";
import { age, clock } from "./time.js";

const STATUS = {
  on_time: ["On time", "good"],
  delayed: ["Delayed", "warn"],
  cancelled: ["Cancelled", "bad"],
  no_live_data: ["No live data", ""],
  not_watching: ["Not watching", ""],
};
const STAGE = {
  aboard: "You are on board.",
  service_arrived: "The train has arrived.",
  arrived: "You have arrived.",
  unresolved: "How this journey ended is not known.",
};
const GATE = {
  home: "Your calendar says home.",
  leave: "Your calendar says leave.",
  calendar_failed: "Your calendar could not be read.",
};

/** The expected time, after the timetabled one struck out if they differ. */
function time(source, event, locale, cancelled = false) {
  const [planned, expected] = ["scheduled", "expected"].map((kind) => {
    const iso = source[`${kind}_${event}`];
    return iso && clock(iso, locale);
  });
  if (!planned && !expected) return note("not known");
  if (cancelled) return el("s", {}, planned ?? expected);
  // With no forecast, a timetabled time must not look like one.
  if (!expected) return el("span", {}, `${planned} (timetabled)`);
  const moved = planned && planned !== expected;
  return el("span", {}, moved && [el("s", {}, planned), " "], el("b", {}, expected));
}

const stop = (label, when) => el("li", {}, el("div", { class: "grow" }, label), when);

/** The second train, and the one that it stands in for. */
function change(connection, locale, cancelled) {
  const { station, usual_departure: planned } = connection;
  if (connection.none_listed) {
    return stop(
      [`Change at ${station}`, note("No train that you can catch is listed.")],
      planned && el("s", {}, clock(planned, locale)),
    );
  }
  const replaced = !cancelled && planned !== connection.scheduled_departure;
  return stop(
    [`Change at ${station}`, replaced && note(`In place of the ${clock(planned, locale)}`)],
    time(connection, "departure", locale, cancelled),
  );
}

function timeline(commute, locale) {
  const { connection } = commute;
  const cancelled = commute.status === "cancelled";
  return el(
    "ol",
    { class: "timeline" },
    stop("Departs", time(commute, "departure", locale, cancelled)),
    connection && change(connection, locale, cancelled),
    stop("Arrives", time(commute, "arrival", locale, cancelled)),
  );
}

const usual = ({ scheduled_departure: leaves }, locale) =>
  leaves && note(`Usually the ${clock(leaves, locale)}.`);

function alternatives(trains, locale) {
  const row = (train) =>
    el("li", {}, time(train, "departure", locale), " to ", time(train, "arrival", locale));
  return el("div", { class: "others" }, el("h4", {}, "Alternatives"), el("ul", {}, trains.map(row)));
}

export function journey() {
  const list = el("div");
  const node = section("Journey", list);
  let stamps = [];

  const one = (commute, locale) => {
    const [status, tone] = STATUS[commute.status] ?? [commute.status, ""];
    const late = commute.status === "delayed" && commute.delay_minutes;
    const remark = STAGE[commute.stage] ?? GATE[commute.gate];
    const source = note();
    stamps.push(() => {
      const seen = commute.observed_at ? `Updated ${age(commute.observed_at)}` : "No data yet";
      source.textContent = `${seen} · ${commute.credit}`;
    });
    return el(
      "div",
      { class: `commute ${tone}` },
      el(
        "div",
        { class: "row" },
        el("span", { class: "grow" }, commute.name),
        el("span", { class: "chip" }, late ? `${late} min late` : status),
      ),
      remark && note(remark),
      // Until it has been seen on a board, the train may not run today at all.
      commute.observed_at ? timeline(commute, locale) : usual(commute, locale),
      commute.alternatives.length > 0 && alternatives(commute.alternatives, locale),
      source,
    );
  };

  const tick = () => stamps.forEach((stamp) => stamp());
  const show = ({ commutes }, locale) => {
    stamps = [];
    node.hidden = !commutes.length;
    fill(list, commutes.map((commute) => one(commute, locale)));
    tick();
  };
  return { node, show, tick };
}
