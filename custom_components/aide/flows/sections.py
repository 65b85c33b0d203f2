"""Fold a form's rarely needed fields away, while its values stay flat."""

from collections.abc import Mapping
from typing import Any

from homeassistant.data_entry_flow import FlowHandler, section
import probatio

from .fields import FormError, filled, shown

type Sections = Mapping[str, tuple[str, ...]]
"""The keys of the fields in each section, by the section's key."""


class SectionedForm:
    """A flat schema, shown with some of its fields in sections."""

    def __init__(self, schema: probatio.Schema, sections: Sections) -> None:
        """Take the fields, and where they go. A section with none is left out."""
        self._fields = dict(schema.schema)
        self._sections: dict[str, dict[Any, Any]] = {}
        for name, keys in sections.items():
            if inside := {k: self._fields.pop(k) for k in schema.schema if k in keys}:
                self._sections[name] = inside

    def flat(
        self, answers: Mapping[str, Any], kept: Mapping[str, Any]
    ) -> dict[str, Any]:
        """Return the answers with no sections. One left out has what is `kept`."""
        values = dict(answers)
        for name, inside in self._sections.items():
            untouched = {key: value for key, value in kept.items() if key in inside}
            values |= values.pop(name, probatio.Schema(inside)({}) | untouched)
        return values

    def shown(
        self,
        flow: FlowHandler[Any, Any, Any],
        values: Mapping[str, Any],
        error: FormError | None,
        **placeholders: str,
    ) -> dict[str, Any]:
        """Return the arguments that show the form, filled in and with its error."""
        fields, errors = dict(self._fields), dict(error.errors) if error else {}
        for name, inside in self._sections.items():
            # The frontend shows an error above a section, but not inside one.
            for key in errors.keys() & inside.keys():
                errors[name] = errors.pop(key)
            collapsed = name not in errors and not _is_changed(inside, values)
            # With a default here, the frontend would drop the values of the fields.
            fields[probatio.Optional(name)] = section(
                probatio.Schema(inside), {"collapsed": collapsed}
            )
        nested = {**values, **dict.fromkeys(self._sections, values)}
        return shown(error, **placeholders) | {
            "data_schema": flow.add_suggested_values_to_schema(
                probatio.Schema(fields), nested
            ),
            "errors": errors or None,
        }


def _is_changed(fields: dict[Any, Any], values: Mapping[str, Any]) -> bool:
    """Return whether any of the fields has a value other than its default."""
    defaults = probatio.Schema(fields)({})
    return any(
        value != defaults.get(key)
        for key, value in filled(values).items()
        if key in fields
    )
