// Every colour is the theme's, so light and dark need no rules of their own.

export const STYLES = `
  :host { display: block; line-height: 1.6; }
  [hidden] { display: none !important; }
  ha-card { overflow-wrap: anywhere; }
  h2, h3, h4, p, ul, ol { margin: 0; padding: 0; list-style: none; }
  h2 { padding: 16px; font-size: var(--ha-card-header-font-size, 24px); font-weight: 400; }
  h3, h4, b { font-weight: 500; }
  h3 { margin-bottom: 8px; font-size: 1em; color: var(--secondary-text-color); }
  s, ha-icon { color: var(--secondary-text-color); }
  section { padding: 12px 16px 16px; border-top: 1px solid var(--divider-color); }
  :focus-visible { outline: 2px solid var(--primary-color); outline-offset: 1px; }

  .good { --tone: var(--success-color); }
  .warn { --tone: var(--warning-color); }
  .bad { --tone: var(--error-color); }
  .note { font-size: 0.9em; color: var(--secondary-text-color); }
  .error { color: var(--error-color); }
  .problem p { padding: 0 16px 16px; font-size: 1em; }
  .grow { flex: 1; min-width: 0; }
  .row { display: flex; gap: 12px; align-items: flex-start; padding: 4px 0; }
  .row > ha-icon { flex: none; --mdc-icon-size: 20px; }
  .row.good > ha-icon { color: var(--tone); }
  .answer > * { margin-top: 8px; }

  form { display: flex; gap: 8px; margin-top: 8px; }
  input, button { box-sizing: border-box; height: 44px; font: inherit; }
  input {
    flex: 1; width: 0; padding: 0 12px; text-overflow: ellipsis;
    color: var(--primary-text-color); background: none;
    border: 1px solid var(--outline-hover-color, var(--divider-color)); border-radius: 8px;
  }
  input::placeholder { color: var(--secondary-text-color); }
  button { flex: none; border: 0; border-radius: 22px; cursor: pointer; }
  .filled {
    min-width: 64px; font-weight: 500; color: var(--primary-text-color);
    background: color-mix(in srgb, var(--primary-color) 22%, transparent);
  }
  .round { width: 44px; padding: 0; background: none; }
  .round:hover { background: var(--divider-color); }
  summary { padding: 6px 0; color: var(--secondary-text-color); cursor: pointer; }

  .reminder { display: flex; align-items: center; margin: 0 -10px; padding: 2px 0; }

  .commute + .commute { margin-top: 16px; }
  .chip {
    flex: none; padding: 1px 10px; border-radius: 12px; font-size: 0.9em; font-weight: 500;
    background: color-mix(in srgb, var(--tone, var(--disabled-color)) 28%, transparent);
  }
  .timeline { margin: 4px 0 8px; --line: var(--tone, var(--disabled-color)); }
  .timeline li { position: relative; display: flex; gap: 12px; padding: 6px 0 6px 32px; }
  .timeline li::before, .timeline li:not(:last-child)::after {
    content: ""; position: absolute; box-sizing: border-box;
  }
  .timeline li::before {
    left: 4px; top: 11px; width: 12px; height: 12px;
    border: 2px solid var(--line); border-radius: 50%;
  }
  .timeline li::after { left: 9px; top: 23px; bottom: -11px; width: 2px; background: var(--line); }
  .others, .push {
    margin-bottom: 8px; padding: 8px 12px; border-radius: 8px;
    background: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
  }
  .others ul { columns: 140px; }
  .others li { break-inside: avoid; }
  .others b { font-weight: 400; }
  .push p { white-space: pre-line; }
`;
