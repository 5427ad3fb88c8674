"""Looks a sentence up and fills in its `{named}` facts. The names are the ones gettext extracts."""

from gettext import NullTranslations
from string import Formatter

from gridhunt.engine.translation import catalogues
from gridhunt.engine.translation.formats import number
from gridhunt.engine.translation.speaker import spoken_locale


class _Filler(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec == "," and isinstance(value, int):
            return number(value)
        return format(value, format_spec)


_fill = _Filler().format


def _(sentence: str, /, **facts: object) -> str:
    """`{count:,}` groups a number's digits in the language's own way."""
    return _fill(_catalogue().gettext(sentence), **facts)


def ngettext(one: str, many: str, count: int, /, **facts: object) -> str:
    """The form that the language uses for `count`, which is also a fact of that name."""
    return _fill(_catalogue().ngettext(one, many, count), count=count, **facts)


def pgettext(context: str, sentence: str, /, **facts: object) -> str:
    """For a word or two that a translator could not place without `context`."""
    return _fill(_catalogue().pgettext(context, sentence), **facts)


def N_(sentence: str) -> str:
    """Marks a sentence in a constant, which `_` will translate when it is said."""
    return sentence


def _catalogue() -> NullTranslations:
    return catalogues.catalogue_of(spoken_locale())
