"""Brings the template and each language's catalogue up to date with the code.

    python -m tests.languages.catalogues

A language's folder that has no catalogue gets an empty one.
"""

import ast
import asyncio
import tempfile
from pathlib import Path
from string import Formatter

import discord
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po
from discord.ext import commands

from gridhunt.bot import Settings
from gridhunt.bot.chat.commands.languages import translatable_parts
from gridhunt.bot.chat.plugin import Plugin
from gridhunt.engine.translation import ENGLISH, locales

ROOT = Path(__file__).parents[2]
SOURCES = sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("engine/**/*.py")])
TEMPLATE = ROOT / "engine/locales/messages.pot"
TRANSLATED = [locale for locale in locales() if locale != ENGLISH]

NOTE = "# Translators: "
# Which of each function's arguments are English.
MARKS = {"_": [0], "N_": [0], "pgettext": [1], "ngettext": [0, 1]}
# Discord's limits, in characters, by a sentence's context.
LONGEST = {
    "command": 100,
    "choice": 100,
    "button": 80,
    "form title": 45,
    "form label": 45,
    "form hint": 100,
}


def path_of(locale):
    return TEMPLATE.parent / locale / "messages.po"


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


async def extracted():
    """Every sentence that the code marks, and every description and choice of a command."""
    template = _new_catalogue(None)
    for source in SOURCES:
        place = source.relative_to(ROOT).as_posix(), None
        for context, english, notes in _marked_in(source.read_text("utf-8")):
            template.add(english, locations=[place], auto_comments=notes, context=context)
    for payload in await _commands():
        for context, part, field in translatable_parts(payload):
            notes = [f"Describes: {part['name']}"] if context == "command" else []
            template.add(part[field], auto_comments=notes, context=context)
    for message in template:
        message.flags.discard("python-format")
        if longest := LONGEST.get(message.context):
            message.auto_comments.append(f"At most {longest} characters.")
    return template


def _marked_in(source):
    """By the syntax tree, since Babel's extractor loses calls that stand inside another's facts."""
    if "engine.translation import" not in source:
        return
    lines = source.splitlines()

    def visit(node, notes):
        above = lines[node.lineno - 2].strip() if hasattr(node, "lineno") else ""
        notes = [above.removeprefix(NOTE)] if above.startswith(NOTE) else notes
        places = MARKS.get(ast.unparse(node.func)) if isinstance(node, ast.Call) else None
        if places and isinstance(node.args[places[0]], ast.Constant):
            english = tuple(node.args[place].value for place in places)
            context = node.args[0].value if places[0] else None
            yield context, english if len(english) > 1 else english[0], notes
        for child in ast.iter_child_nodes(node):
            yield from visit(child, notes)

    yield from visit(ast.parse(source), [])


async def _commands():
    bot = commands.Bot("!", intents=discord.Intents.all())
    with tempfile.TemporaryDirectory() as folder:
        plugin = Plugin(bot, Settings(database=Path(folder, "empty.db")))
        await plugin.start()
        groups = bot.tree.get_commands(type=discord.AppCommandType.chat_input)
        await plugin.stop()
    return [group.to_dict(bot.tree) for group in groups]


def _write(path, catalogue):
    with path.open("wb") as file:
        write_po(file, catalogue, 100, ignore_obsolete=True, include_previous=True)


def main():
    template = asyncio.run(extracted())
    if TEMPLATE.exists():  # The date would be the only change of most runs.
        template.creation_date = read(TEMPLATE).creation_date
    _write(TEMPLATE, template)
    for locale in TRANSLATED:
        path = path_of(locale)
        catalogue = read(path) if path.exists() else _new_catalogue(locale)
        catalogue.update(template)
        _write(path, catalogue)
        print(f"{locale}: {len(unfinished(catalogue))} of {len(catalogue)} to translate")


def _new_catalogue(locale):
    heading = "# What gridhunt says. docs/translating.md tells how to translate it."
    return Catalog(locale, header_comment=heading, project="gridhunt", version="0", fuzzy=False)


def unfinished(catalogue):
    return [one.id for one in catalogue if one.id and (one.fuzzy or not all(forms(one.string)))]


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


if __name__ == "__main__":
    main()
