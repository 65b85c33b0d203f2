"""Translated errors."""

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from ..const import DOMAIN
from ..language.messages import ENGLISH
from ..language.text import one_line

_MAX_PLACEHOLDER = 300


def invalid(translation_key: str, **details: object) -> ServiceValidationError:
    """Return the error for input that the caller can correct."""
    return ServiceValidationError(
        translation_domain=DOMAIN,
        translation_key=translation_key,
        translation_placeholders=_placeholders(details),
    )


def failure(translation_key: str, **details: object) -> HomeAssistantError:
    """Return the error for good input that could not be carried out."""
    return HomeAssistantError(
        translation_domain=DOMAIN,
        translation_key=translation_key,
        translation_placeholders=_placeholders(details),
    )


def _placeholders(details: dict[str, object]) -> dict[str, str]:
    # An error's own text is always English.
    return {
        name: one_line(ENGLISH.format_field(value, ""), _MAX_PLACEHOLDER)
        for name, value in details.items()
    }


def as_sentence(error: HomeAssistantError) -> str:
    """Return an error's message with the full stop that core takes off it."""
    message = str(error)
    return message if message.endswith((".", "?", "!")) else f"{message}."
