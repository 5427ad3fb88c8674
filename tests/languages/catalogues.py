"""Brings catalogues up to date with the code, and says what is left to do in each.

python -m tests.languages.catalogues          the template, and every language
python -m tests.languages.catalogues LOCALE   that one, in detail; it may be a new one
"""

import asyncio
import sys
from collections import Counter

import polib
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from gridhunt.engine.translation import ENGLISH, locales
from tests.languages.mistakes import LONGEST, forms, mistakes_in
from tests.languages.sentences import ROOT, SOURCES, marked_in, of_commands

TEMPLATE = ROOT / "engine/locales/messages.pot"
TRANSLATED = [locale for locale in locales() if locale != ENGLISH]
MOST_SHOWN = 50
HEADING = "What gridhunt says. docs/translating.md tells how to translate it."
CREDIT = "This translation is model-written, and no native speaker has checked it yet."


def path_of(locale):
    return TEMPLATE.parent / locale / "messages.po"


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


async def extracted():
    template = Catalog()

    def add(sentences, *locations):
        for context, english, notes in sentences:
            message = english if len(english) > 1 else english[0]
            template.add(message, locations=locations, auto_comments=notes, context=context)

    for source in SOURCES:
        add(marked_in(source.read_text("utf-8")), (source.relative_to(ROOT).as_posix(), None))
    add(await of_commands())
    return template


def updated(old, template, locale=None):
    """A translation whose English was reworded or given a context is kept, as fuzzy."""
    catalogue = read(old) if old.exists() else Catalog(locale and Locale.parse(locale))
    catalogue.update(template)
    file = polib.POFile(wrapwidth=100)
    file.header, file.metadata = HEADING, _metadata(catalogue)
    if old.exists():  # Its translators' credits stay.
        before = polib.pofile(str(old))
        file.header, file.metadata = before.header, before.metadata
    elif locale:
        file.header += f"\n{CREDIT}"
    file.extend(_entry(message, catalogue.num_plurals) for message in catalogue if message.id)
    return file


def _metadata(catalogue):
    language = {"Language": str(catalogue.locale), "Plural-Forms": catalogue.plural_forms}
    return {
        "Project-Id-Version": "gridhunt",
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        **(language if catalogue.locale else {}),
    }


def _entry(message, plurals):
    english, texts = forms(message.id), [text or "" for text in forms(message.string)]
    longest = LONGEST.get(message.context)
    limit = [f"At most {longest} characters."] if longest else []
    entry = polib.POEntry(
        msgctxt=message.context,
        msgid=english[0],
        comment="\n".join([*message.auto_comments, *limit]),
        tcomment="\n".join(message.user_comments),
        occurrences=[(path, "") for path, _ in message.locations],
        flags=["fuzzy"] * message.fuzzy + ["python-brace-format"] * ("{" in english[0]),
    )
    if message.pluralizable:
        entry.msgid_plural = english[1]
        entry.msgstr_plural = dict(enumerate([*texts, *[""] * plurals][:plurals]))
    else:
        entry.msgstr = texts[0]
    return entry


def main(chosen):
    template = asyncio.run(extracted())
    if not chosen:
        updated(TEMPLATE, template).save(TEMPLATE)
    for locale in chosen or TRANSLATED:
        path = path_of(locale)
        try:
            file = updated(path, template, locale)
        except (PoFileError, OSError, UnknownLocaleError, ValueError) as error:
            sys.exit(f"{path} is left as it is: {error}")
        path.parent.mkdir(exist_ok=True)
        file.save(path)
        mistakes = sorted(mistakes_in(read(path), template))
        for kind, english in mistakes[:MOST_SHOWN] if chosen else ():
            print(f"{kind}: {english!r}")
        counts = [f"{kind} {count}" for kind, count in Counter(k for k, _ in mistakes).items()]
        print(f"{locale}: {len(template)} sentences; {', '.join(counts) or 'finished'}")


if __name__ == "__main__":
    main(sys.argv[1:])
