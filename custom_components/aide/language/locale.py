"""What a phrase's meaning depends on, besides the time at which it is said."""

from dataclasses import dataclass, replace

from .messages import ENGLISH, Language


@dataclass(frozen=True, slots=True)
class Locale:
    """A language, as it is spoken in one home."""

    language: Language = ENGLISH
    country: str | None = None
    """It decides the order of "3/4", and the holidays."""
    position: tuple[float, float] | None = None
    """The home's latitude and longitude, for the sun."""

    @property
    def or_english(self) -> tuple[Locale, ...]:
        """This locale and then English, in which any automation may be written."""
        if self.language.code == ENGLISH.code:
            return (self,)
        return self, replace(self, language=ENGLISH)
