OLD = "## Daily Context\n\n### Today (2026-03-01)\n- Dentist at 09:00\n"
NEW = "## Daily Context\n\n### Today (2026-03-02)\n- Café with Zoë at 10:00\n"
SMALL = "## Daily Context\n\n- Café\n"
ROOMY = 20_000
