"""/wordsearch-admin list edit."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cachetools import TTLCache
from discord import Interaction, app_commands, ui

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands import uploads
from gridhunt.bot.chat.commands.admin.lists import Choices
from gridhunt.bot.chat.commands.answering import (
    answered,
    opened_in_time,
    place_of,
    reply,
    reply_report,
)
from gridhunt.bot.chat.commands.context import Commands, Context
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action, ListPart
from gridhunt.bot.chat.wording.admin import list_editing as wording
from gridhunt.bot.chat.wording.admin.lists import notes_on
from gridhunt.bot.chat.wording.refusals import refusal_text, unavailable
from gridhunt.bot.chat.wording.text import size_of
from gridhunt.bot.game import checked_list
from gridhunt.bot.model.lists import Edited, WordList
from gridhunt.bot.model.operating.outages import StoreUnavailable
from gridhunt.bot.model.refusals.lists import ListChanged, ListExists, NoWordsLeft
from gridhunt.engine import BadInput, Entry
from gridhunt.engine.lists import Reading
from gridhunt.engine.words import language_code, spelling_of

LONGEST_IN_A_FORM = 3600  # of a box's 4,000 characters, which leaves room to add words
OPEN_FORMS, FORM_SECONDS = 100, 3600
_ONE_PHRASE = re.compile(r"[\w'’-]+(?: [\w'’-]+)+")


class ListEditing(Commands):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # What each form showed, by server and version, to tell what its moderator changed.
        self._shown: TTLCache[tuple[int, str], WordList] = TTLCache(OPEN_FORMS, FORM_SECONDS)

    def presses(self) -> dict[Action, Press]:
        return {Action.EDIT: self._pressed, Action.EDITED: self._submitted}

    @app_commands.command(description="Change a list's words, name, language or secret")
    @app_commands.describe(name="The list")
    @answered
    async def edit(self, interaction: Interaction, name: str) -> None:
        await self._open(interaction, ListPart.ALL, name)

    @edit.autocomplete("name")
    async def _own_list(self, interaction: Interaction, typed: str) -> Choices:
        return await self.context.list_choices(interaction, typed, themes=False)

    async def _pressed(self, interaction: Interaction, detail: str) -> None:
        part, name = detail.split(":", 1)
        await self._open(interaction, ListPart(part), name)

    async def _open(self, interaction: Interaction, part: ListPart, name: str) -> None:
        await self.context.moderators.require(interaction)
        guild_id = place_of(interaction)[0]
        word_list = await self.game.lists.to_edit(guild_id, name, interaction.user.id)
        self._shown[guild_id, word_list.version] = word_list
        form: ui.Modal
        if part is ListPart.WORDS:
            form = controls.list_changes_form(word_list)
        elif part is ListPart.SETTINGS:
            form = controls.list_edit_form(word_list, None)
        else:
            file = await self.game.lists.as_file(guild_id, word_list)
            if isinstance(file, bytes) or size_of(file) > LONGEST_IN_A_FORM:
                buttons = controls.edit_buttons(word_list.name, ListPart.WORDS, ListPart.SETTINGS)
                await reply_report(interaction, wording.too_long(word_list, file), buttons)
                return
            form = controls.list_edit_form(word_list, file)
        if not await opened_in_time(interaction, form):
            buttons = controls.edit_buttons(word_list.name, part)
            await reply(interaction, wording.form_ready(word_list), buttons)

    async def _submitted(self, interaction: Interaction, detail: str) -> None:
        await self.context.moderators.require(interaction)
        version, name = detail.split(":", 1)
        guild_id, form = place_of(interaction)[0], controls.answers_in(interaction)
        notes: list[str] = []
        try:
            opened = self._shown.get((guild_id, version))
            opened = opened or await self.game.lists.own(guild_id, name)
            if opened is None or opened.version != version:
                raise BadInput(ListChanged(name))
            wanted = _with_settings(opened, form, notes) if "name" in form else opened
            if typed := (form.get("words") or form.get("add", "")).strip():
                source = _one_a_line(typed)
                reading = await uploads.reading_of(self.game, guild_id, source, wanted.language)
            else:
                reading = Reading()
            notes += notes_on(reading)
            if "words" in form:
                if not reading.entries:
                    raise BadInput(NoWordsLeft())
                wanted = replace(wanted, entries=reading.entries)
            else:
                wanted = _with_changes(wanted, reading.entries, form.get("remove", ""), notes)
            edited = await self._save(interaction, opened, wanted, notes)
        except BadInput as error:
            report = wording.not_saved(refusal_text(error.problem), notes, form)
        except StoreUnavailable:
            report = wording.not_saved(unavailable(), (), form)
        else:
            report = wording.list_edited(edited, notes)
        await reply_report(interaction, report)

    async def _save(
        self, interaction: Interaction, opened: WordList, wanted: WordList, notes: list[str]
    ) -> Edited:
        guild_id, editor = place_of(interaction)[0], interaction.user.id
        try:
            return await self.game.lists.edit(guild_id, opened, wanted, editor)
        except BadInput as error:
            if not isinstance(error.problem, ListExists):
                raise
            notes.insert(0, wording.left_as_it_was("name", error.problem))
        wanted = replace(wanted, key=opened.key, name=opened.name)
        return await self.game.lists.edit(guild_id, opened, wanted, editor)


def _with_settings(opened: WordList, form: Mapping[str, str], notes: list[str]) -> WordList:
    """A box that is refused stays as it was, so that it does not cost the rest of the form."""
    fields = {"name": opened.name, "language": opened.language or "", "secret": opened.secret}
    wanted = opened
    for box in fields:
        tried = fields | {box: form.get(box, "").strip()}
        try:
            language = language_code(tried["language"] or None)
            wanted = checked_list(tried["name"], opened.entries, language, tried["secret"], None)
            fields[box] = tried[box]
        except BadInput as error:
            notes.append(wording.left_as_it_was(box, error.problem))
    return replace(wanted, for_dailies=bool(form.get("for_dailies")))


def _with_changes(
    word_list: WordList, added: Sequence[Entry], removed: str, notes: list[str]
) -> WordList:
    entries, language = {entry.word: entry for entry in word_list.entries}, word_list.language
    for line in removed.splitlines():
        whole = line.partition("=")[0]
        is_one = spelling_of(whole.replace(",", " "), language) in entries
        for text in filter(str.strip, [whole] if is_one else re.split("[,;]", whole)):
            word = spelling_of(text.replace(",", " "), language)
            if isinstance(word, str) and word in entries:
                del entries[word]
            else:
                notes.append(wording.not_in_list(text.strip()))
    entries |= {entry.word: entry for entry in added if entry.clue or entry.word not in entries}
    return replace(word_list, entries=tuple(entries.values()))


def _one_a_line(typed: str) -> str:
    """The boxes take an entry a line, but the reader would split a lone line at its spaces."""
    return f'"{typed}"' if _ONE_PHRASE.fullmatch(typed) and " - " not in typed else typed
