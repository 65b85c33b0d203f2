// The card's options, and the form that Home Assistant draws as its visual editor.

export const DEFAULTS = {
  show_reminders: true,
  show_journey: true,
  show_what_if: true,
  show_decisions: true,
};

const LABELS = {
  title: "Title",
  config_entry_id: "Person",
  show_reminders: "Today's reminders",
  show_journey: "Journey",
  show_what_if: "What if I drive to…",
  show_decisions: "Recent decisions",
};

const HELP = {
  config_entry_id: "Leave this empty to show whoever is logged in.",
};

export function check(config) {
  for (const name of Object.keys(LABELS)) {
    const type = name in DEFAULTS ? "boolean" : "string";
    if (config[name] != null && typeof config[name] !== type) {
      throw new Error(`${name} must be ${type === "string" ? "text" : "true or false"}`);
    }
  }
}

export const form = () => ({
  schema: [
    { name: "title", selector: { text: {} } },
    { name: "config_entry_id", selector: { config_entry: { integration: "aide" } } },
    ...Object.keys(DEFAULTS).map((name) => ({ name, default: true, selector: { boolean: {} } })),
  ],
  computeLabel: ({ name }) => LABELS[name],
  computeHelper: ({ name }) => HELP[name],
  assertConfig: check,
});
