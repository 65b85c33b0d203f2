// Today's reminders: tick, snooze and add.

import { answerBox, el, fill, icon, lineForm, note, section } from "./dom.js";
import { moment } from "./time.js";

const ADD = { label: "Add a reminder", placeholder: "Call the dentist at 3 pm", button: "Add" };

const isOverdue = (due, today) => (due.length > 10 ? Date.parse(due) < Date.now() : due < today);

export function reminders(aide) {
  const list = el("div");
  const [said, answer] = answerBox();
  const busy = new Set();
  let stamps = [];

  const form = lineForm(ADD, (input) =>
    answer(async () => {
      const { speech } = await aide.add(input.value);
      input.value = "";
      return note(speech);
    }),
  );

  const button = (item, action, label, symbol) => {
    const onclick = async (event) => {
      // The second half of a double click would land on the row that moved up.
      if (event.detail > 1 || busy.has(item.id)) return;
      busy.add(item.id);
      await answer(async () => note((await aide.act(action, { id: item.id })).speech));
      busy.delete(item.id);
    };
    const names = { title: label, "aria-label": `${label}: ${item.title}` };
    const key = `${action} ${item.id}`;
    return el("button", { class: "round", "data-key": key, ...names, onclick }, icon(symbol));
  };

  const row = (item, today, locale) => {
    const detail = note();
    stamps.push(() => {
      const late = isOverdue(item.due, today) && el("span", { class: "error" }, "Overdue · ");
      const facts = [moment(item.due, today, locale), item.repeat && "repeats", item.place];
      fill(detail, late, facts.filter(Boolean).join(" · "));
    });
    return el(
      "li",
      { class: "reminder" },
      button(item, "complete_item", "Done", "checkbox-blank-circle-outline"),
      el("div", { class: "grow" }, item.title, detail),
      button(item, "snooze_item", "Snooze 15 minutes", "alarm-snooze"),
    );
  };

  const tick = () => stamps.forEach((stamp) => stamp());
  const show = ({ reminders: items, unreadable_lists: unread, today }, locale) => {
    stamps = [];
    fill(
      list,
      items.length > 0 && el("ul", {}, items.map((item) => row(item, today, locale))),
      !items.length && !unread.length && note("Nothing is due today."),
      unread.length > 0 && el("p", { class: "error" }, `Could not read ${unread.join(", ")}.`),
    );
    tick();
  };
  return { node: section("Today", list, form, said), show, tick };
}
