// A trip as a dry run: what would be sent, and the reason for each item.

import { answerBox, el, icon, lineForm, note, section } from "./dom.js";

const TRY = { label: "Destination", placeholder: "A shop, a place or an address", button: "Try" };

const REASONS = {
  tag: "Its tag matches this place",
  place: "It is tied to this place",
  list_category: "Its list is for places like this",
  list_place: "Its list is named after this place",
  names_place: "It names this place",
  guess: "A guess from its words",
  folded: "Counted with the rest of its list",
  no_room: "It matches, but the message is full",
  cooldown: "It was shown recently",
  due_in_2_to_7_days: "It waits until the day before it is due",
  other_category: "It is for another kind of place",
  rings_there: "It rings on arriving or leaving",
  other_place: "It is tied to another place",
  untagged: "It has no tag",
};

const row = ({ summary, shown, reason }) =>
  el(
    "li",
    { class: shown ? "row good" : "row" },
    icon(shown ? "check-circle" : "minus-circle-outline"),
    el(
      "div",
      { class: "grow" },
      summary,
      // A reason that is about the whole trip is in its explanation.
      note([shown ? "Shown" : "Not shown", REASONS[reason]].filter(Boolean).join(" · ")),
    ),
  );

function outcome({ title, message, explanation, items, items_left_out: more }) {
  const shown = items.filter((item) => item.shown);
  const rest = items.filter((item) => !item.shown);
  return [
    message
      ? el("div", { class: "push" }, el("b", {}, title), el("p", {}, message))
      : el("p", {}, "Aide would keep quiet."),
    note(explanation),
    el("ul", {}, shown.map(row)),
    rest.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, `${rest.length + more} not shown`),
        el("ul", {}, rest.map(row)),
        more > 0 && note(`And ${more} more.`),
      ),
  ];
}

export function whatIf(aide) {
  const [result, answer] = answerBox();
  const form = lineForm(TRY, ({ value: destination }) =>
    answer(async () => outcome(await aide.act("heading_to", { destination, dry_run: true }))),
  );
  form.addEventListener("input", () => result.replaceChildren());
  return { node: section("What if I drive to…", form, result) };
}
