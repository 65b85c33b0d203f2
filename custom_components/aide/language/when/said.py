"""What a pattern matched, as values."""

from dataclasses import dataclass, replace
from datetime import date, datetime
import re
from typing import Any

from ..patterns import filled
from .grammar import Pattern, TimeGrammar
from .model import Role, Trust


@dataclass(frozen=True, slots=True)
class Setting:
    """In which language, when and where something was said."""

    grammar: TimeGrammar
    now: datetime
    country: str | None


@dataclass(frozen=True, slots=True)
class Said:
    """A pattern's slots and what it states, with the roles of its preposition."""

    setting: Setting
    pattern: Pattern
    match: re.Match[str]
    roles: frozenset[Role]

    @property
    def today(self) -> date:
        """The day on which it was said."""
        return self.setting.now.date()

    @property
    def trust(self) -> Trust | None:
        """The trust that the pattern states, if it does."""
        name = (self.roles and self.stated("led")) or self.stated("trust")
        return Trust[name.upper()] if name else None

    @property
    def next_word(self) -> str:
        """The word after the match, or "" at the end."""
        return self.match.string[self.match.end() :][:20].partition(" ")[0]

    def stated(self, name: str, default: Any = None) -> Any:
        """Return a value that stands beside the pattern."""
        return self.pattern.stated.get(name, default)

    def texts(self, *slots: str) -> list[str]:
        """Return the words in the slots with these names."""
        return [words for slot, words, _ in filled(self.match) if slot in slots]

    def text(self, *slots: str) -> str:
        """Return the words in these slots as one text."""
        return " ".join(self.texts(*slots))

    def number(self, *slots: str, default: int = 0) -> int:
        """Return the number in one of these slots, or stated under the first's name."""
        digits = re.match("[0-9]+", self.text(*slots))
        return int(digits[0] if digits else self.stated(slots[0], default))

    def name(self, kind: str, default: Any = None) -> Any:
        """Return what the name in a slot stands for, or what is stated in its place."""
        table = self.setting.grammar.lexicon.names[kind]
        return table.get(self.text(kind), self.stated(kind, default))

    def names(self, kind: str, *slots: str) -> list[Any]:
        """Return what each name of one kind in these slots stands for."""
        return self.setting.grammar.lexicon.values(kind, self.text(*slots))

    def includes(self, role: str) -> bool:
        """Say whether a word from one of the language's lists was matched."""
        words = self.setting.grammar.lexicon.words[role]
        return not words.isdisjoint(self.match[0].split())

    def inner(self, kind: str, *lists: str) -> list[Said]:
        """Return the patterns within the slots of one kind, and within lists of it."""
        grammar, texts = self.setting.grammar, self.texts(kind)
        for text in self.texts(*lists):
            texts += grammar.finders[kind].findall(f"{text} ")
        found = filter(None, (grammar.nested(kind, text) for text in texts))
        return [replace(self, pattern=p, match=match) for p, match in found]
