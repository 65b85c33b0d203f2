"""Split a sentence into words in one spelling, keeping where each one stood."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
import re
from typing import NamedTuple
import unicodedata

ORDINAL = "\u00ba"
DASH = "\u2013"
QUOTED = "quoted_"

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_TOKEN = re.compile(
    rf"""
    (?P<number>[$£€\#]?(?:[0-9]{{1,4}}-[0-9][0-9]?-[0-9]{{1,4}}(?![0-9:])
        | [0-9]+(?:[:./][0-9]+){{0,3}}))
    | (?P<suffix>(?<=[0-9]){_LETTER}+)
    | (?P<word>[^\W_](?:[^\W_]|[\u0300-\u036f])*)
    | (?<=[^\W_])['\u2019](?P<ending>[^\W_]*)
    | \S
    """,
    re.VERBOSE,
)
_QUOTATION = re.compile(
    r"""(?<!\w)(?:["\u201c\u201e«»][^"\u201c\u201d\u201e«»]{1,200}["\u201c\u201d«»]
    | ['\u2018\u201a]\w(?:[^'\u2018\u2019]|(?<=\w)['\u2019](?=\w)){0,200}+
      (?<!\s)['\u2018\u2019](?!\w))""",
    re.VERBOSE,
)
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9](?![0-9]))")
_LONGEST_SPELLING = 5


def _goes_on(match: re.Match[str]) -> bool:
    """Tell the "p" of "7p.m." from that of "7p."."""
    after = match.string[match.end() : match.end() + 2]
    return after[:1] == "." and after[1:].isalpha()


class Token(NamedTuple):
    """A word in its usual spelling. Numbers are digits, and ordinals end in "º"."""

    word: str
    start: int
    end: int
    possessive: bool = False


@dataclass(frozen=True, slots=True)
class Spelling:
    """How one language writes its words."""

    usual: Mapping[tuple[str, ...], tuple[str, ...]]
    openers: frozenset[str]
    """The first words of the keys of `usual`."""
    ordinal_endings: frozenset[str]
    suffixes: frozenset[str]
    possessive_endings: frozenset[str]
    possessives: frozenset[str]
    before_dash: frozenset[str]
    decimal_comma: bool

    def tokens(self, text: str, *, quotes: bool = False) -> list[Token]:
        """Return the text's tokens. With `quotes`, a quotation is a single word."""
        if self.decimal_comma:
            text = _DECIMAL_COMMA.sub(".", text)
        said: list[Token] = []
        position = 0
        for match in _QUOTATION.finditer(text) if quotes else ():
            said += self._said(text, position, match.start())
            said.append(Token(QUOTED, *match.span()))
            position = match.end()
        return list(self._respelled(said + self._said(text, position, len(text))))

    def phrase(self, text: str) -> str:
        """Return a text in the usual spelling."""
        return " ".join(token.word for token in self.tokens(text))

    def _said(self, text: str, start: int, end: int) -> list[Token]:
        tokens: list[Token] = []
        for match in _TOKEN.finditer(text, start, end):
            word = unicodedata.normalize("NFC", match[match.lastgroup or 0].lower())
            last = tokens[-1] if tokens else Token("", 0, 0)
            if match["ending"] is not None and word in self.possessive_endings | {""}:
                tokens[-1:] = [last._replace(end=match.end(), possessive=True)]
            elif match["suffix"] and word in self.ordinal_endings:
                tokens[-1] = Token(last.word + ORDINAL, last.start, match.end())
            elif match["suffix"] and word in self.suffixes and not _goes_on(match):
                tokens.append(Token(f"+{word}", *match.span()))
            elif word in ("-", DASH, "\u2014"):
                # The hyphen of "twenty-five" is a space; that of "Mon-Fri" is not.
                around = text[max(0, match.start() - 1) : match.end() + 1]
                joins = around[0].isalpha() and around[-1].isalpha() and word == "-"
                if not joins or last.word in self.before_dash:
                    tokens.append(Token(DASH, *match.span()))
            else:
                tokens.append(Token(word, *match.span(), word in self.possessives))
        return tokens

    def _respelled(self, said: list[Token]) -> Iterator[Token]:
        index = 0
        while index < len(said):
            token, size = said[index], 1
            words: tuple[str, ...] = (token.word,)
            if token.word in self.openers:
                ahead = tuple(t.word for t in said[index : index + _LONGEST_SPELLING])
                keys = (ahead[:n] for n in range(len(ahead), 0, -1))
                if key := next((key for key in keys if key in self.usual), None):
                    words, size = self.usual[key], len(key)
                    # The stop of "Feb." ends no sentence.
                    short = words[0] != token.word and words[0].startswith(token.word)
                    size += short and ahead[size : size + 1] == (".",)
            index += size
            last = said[index - 1]
            for word in words:
                yield Token(word, token.start, last.end, last.possessive)
