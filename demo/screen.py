"""Show the simulated phone in the terminal."""

import textwrap

from .liveha import Json


def show_push(push: Json) -> None:
    """Print a push as the phone would show it."""
    lines = [push.get("title"), push["message"]]
    buttons = push.get("data", {}).get("actions", [])
    lines.append("  ".join(f"[{button['title']}]" for button in buttons))
    text = "\n".join(filter(None, lines))
    print(f"\n{textwrap.indent(text, '    | ')}\n")
