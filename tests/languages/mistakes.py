"""What a catalogue must be: current, finished, and true to the marks and limits of its English."""

import re
from collections import Counter
from gettext import c2py

from tests.languages.sentences import placeholders

# Discord's limits, in characters, by a sentence's context.
LONGEST = {
    "command": 100,
    "choice": 100,
    "button": 80,
    "form title": 45,
    "form label": 45,
    "form hint": 100,
}
# Command and option names stay English, and a lost mark would garble the rest of a message.
_KEPT = re.compile(r"`[^`]*`|/wordsearch(?:-admin)?|(?<!\w)/(?:hint|grid|top|quit)|--\w+|\*\*")


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def sentences_of(catalogue):
    return {(message.context, *forms(message.id)) for message in catalogue if message.id}


def mistakes_in(catalogue, template):
    """Each as its kind, and the English of the sentence that has it."""
    wanted, held = sentences_of(template), sentences_of(catalogue)
    yield from (("missing", sentence[1]) for sentence in wanted - held)
    yield from (("stale", sentence[1]) for sentence in held - wanted)
    plurals = 1 + max(map(c2py(catalogue.plural_expr), range(200)))
    for message in catalogue:
        if message.id:
            yield from ((kind, forms(message.id)[0]) for kind in _kinds(message, plurals))


def _kinds(message, plurals):
    english, texts = forms(message.id)[-1], forms(message.string)
    if not all(texts) or (message.pluralizable and len(texts) < plurals):
        return ["missing"]
    if message.fuzzy:
        return ["fuzzy"]
    longest = LONGEST.get(message.context, 1000)
    return sorted({kind for text in texts for kind in _differences(english, text, longest)})


def _differences(english, text, longest):
    try:
        if placeholders(text) != placeholders(english):
            yield "placeholders differ"
    except ValueError:
        yield "a brace is not closed"
    if Counter(_KEPT.findall(text)) != Counter(_KEPT.findall(english)):
        yield "a command or a mark differs"
    if len(text) > longest:
        yield "too long for Discord"
