"""/wordsearch-admin list, and "Use as word list"."""

from dataclasses import dataclass, replace

import discord
from discord import Interaction, app_commands

from gridhunt.bot.chat import controls
from gridhunt.bot.chat.commands import uploads
from gridhunt.bot.chat.commands.answering import (
    MOST_CHOICES,
    answered,
    open_form,
    place_of,
    reply,
    reply_pages,
    reply_report,
    update,
)
from gridhunt.bot.chat.commands.context import Commands, Context
from gridhunt.bot.chat.commands.moderators import Pending
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action
from gridhunt.bot.chat.refusals import (
    BothWordsAndFile,
    EmptyMessage,
    NoListToRemove,
)
from gridhunt.bot.chat.wording.admin import lists as wording
from gridhunt.bot.chat.wording.admin.list_editing import not_saved
from gridhunt.bot.chat.wording.refusals import refusal_text
from gridhunt.bot.chat.wording.text import bold
from gridhunt.bot.game import checked_list
from gridhunt.bot.model.limits import LONGEST_COLUMNS, LONGEST_NAME, LONGEST_SECRET
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.refusals.lists import ListChanged, ThemeNotRemovable
from gridhunt.engine import BadInput
from gridhunt.engine.translation import _, language_name, pgettext, speaking
from gridhunt.engine.words import LANGUAGES

Choices = list[app_commands.Choice[str]]
LANGUAGE = "Keeps that language's own letters, such as Ñ or Ä. Otherwise accents are dropped"
COLUMNS = "What a table's columns hold, in order, such as word,clue. A - passes one over"
ColumnNames = app_commands.Range[str, 1, LONGEST_COLUMNS]


@dataclass(frozen=True, slots=True)
class _Given:
    name: str
    source: uploads.Source
    language: str | None
    secret: str
    columns: str


@dataclass(frozen=True, slots=True)
class _Replacement:
    given: _Given
    old: WordList
    new: WordList
    report: wording.Report


async def language_choices(interaction: Interaction, typed: str) -> Choices:
    with speaking(interaction.locale.value):
        names = {code: language_name(code, name) for code, name in LANGUAGES.items()}
    return [
        app_commands.Choice(name=name, value=code)
        for code, name in names.items()
        if typed.casefold() == code or typed.casefold() in f"{name} {LANGUAGES[code]}".casefold()
    ][:MOST_CHOICES]


class Lists(Commands, name="list", description="This server's word lists"):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._moderators = context.moderators
        self._messages: Pending[uploads.Source] = Pending()
        self._replacements: Pending[_Replacement] = Pending()

    def presses(self) -> dict[Action, Press]:
        return {
            Action.LIST_TYPED: self._typed,
            Action.LIST_NAMED: self._named,
            Action.REPLACE: self._replace,
            Action.REMOVE: self._remove,
        }

    def message_menu(self) -> app_commands.ContextMenu:
        menu = app_commands.ContextMenu(name="Use as word list", callback=self._use_message)
        menu.default_permissions = discord.Permissions(manage_messages=True)
        menu.allowed_contexts = app_commands.AppCommandContext(guild=True)
        menu.allowed_installs = app_commands.AppInstallationType(guild=True)
        return menu

    @app_commands.command(description="Add a list. With neither words nor file, opens a form")
    @app_commands.describe(
        name="What players see as the puzzle's title",
        words="Separated by commas. For clues: otter = Swims; heron = Wades",
        file="TXT, CSV, TSV, JSON or XLSX, up to 1 MB",
        language=LANGUAGE,
        secret="A message for the leftover letters, shown when a round ends",
        columns=COLUMNS,
    )
    @app_commands.autocomplete(language=language_choices)
    @answered
    async def add(
        self,
        interaction: Interaction,
        name: app_commands.Range[str, 1, LONGEST_NAME],
        words: str | None = None,
        file: discord.Attachment | None = None,
        language: str | None = None,
        secret: app_commands.Range[str, 1, LONGEST_SECRET] = "",
        columns: ColumnNames = "",
    ) -> None:
        self._moderators.admit(interaction)
        if words and file:
            raise BadInput(BothWordsAndFile())
        if source := words or file:
            await self._add(interaction, _Given(name, source, language, secret, columns))
        else:
            empty = checked_list(name, (), language, secret, None)
            await open_form(
                interaction, controls.list_form(empty.name, empty.language, secret, columns)
            )

    @app_commands.command(
        description="See all lists, or one's words. You then won't rank in its dailies"
    )
    @app_commands.describe(name="The list")
    @answered
    async def show(self, interaction: Interaction, name: str | None = None) -> None:
        guild_id, lists = place_of(interaction)[0], self.game.lists
        if name:
            word_list = await lists.named(guild_id, name, shown_to=interaction.user.id)
            file = await lists.as_file(guild_id, word_list)
            await reply_report(interaction, wording.list_shown(word_list, file))
        else:
            names = await lists.names(guild_id, themes=False)
            queue = await self.game.queue.waiting(guild_id)
            await reply_pages(interaction, wording.all_lists(names, queue))

    @app_commands.command(description="Remove a list. Asks first")
    @app_commands.describe(name="The list")
    @answered
    async def remove(self, interaction: Interaction, name: str | None = None) -> None:
        self._moderators.admit(interaction)
        if not name:
            raise BadInput(NoListToRemove())
        word_list = await self.game.lists.named(place_of(interaction)[0], name)
        if word_list.is_theme:
            raise BadInput(ThemeNotRemovable(word_list.name))
        buttons = controls.confirmation(pgettext("button", "Remove"), Action.REMOVE, word_list.name)
        await reply(interaction, wording.ask_to_remove(word_list), buttons)

    @show.autocomplete("name")
    async def _any_list(self, interaction: Interaction, typed: str) -> Choices:
        return await self.context.list_choices(interaction, typed)

    @remove.autocomplete("name")
    async def _own_list(self, interaction: Interaction, typed: str) -> Choices:
        return await self.context.list_choices(interaction, typed, themes=False)

    @answered
    async def _use_message(self, interaction: Interaction, message: discord.Message) -> None:
        self._moderators.admit(interaction)
        shown = message.message_snapshots[0] if message.message_snapshots else message  # a forward
        files = [f for f in shown.attachments if not (f.content_type or "").startswith("image/")]
        source = files[0] if files else shown.content
        if not source:
            raise BadInput(EmptyMessage())
        await open_form(interaction, controls.naming_form(self._messages.hold(interaction, source)))

    async def _typed(self, interaction: Interaction, detail: str) -> None:
        await self._moderators.check(interaction)
        language, name = detail.split(":", 1)
        form = controls.answers_in(interaction)
        words, secret, columns = (form.get(box, "") for box in ("words", "secret", "columns"))
        try:
            await self._add(interaction, _Given(name, words, language, secret, columns))
        except BadInput as error:
            await reply_report(interaction, not_saved(refusal_text(error.problem), (), form))

    async def _named(self, interaction: Interaction, ticket: str) -> None:
        await self._moderators.check(interaction)
        source, form = self._messages.take(interaction, ticket), controls.answers_in(interaction)
        name, *options = (form.get(box, "") for box in ("name", "language", "secret", "columns"))
        await self._add(interaction, _Given(name, source, *options))

    async def _add(self, interaction: Interaction, given: _Given, *, again: bool = False) -> None:
        guild_id, name, author = place_of(interaction)[0], given.name, interaction.user.id
        old = await self.game.lists.own(guild_id, name)
        empty = checked_list(name, (), given.language or None, "", author, old)
        reading = await uploads.reading_of(
            self.game, guild_id, given.source, empty.language, given.columns
        )
        if not reading.entries:
            await reply_report(interaction, wording.nothing_usable(reading))
            return
        notes = wording.notes_on(reading)
        try:
            new = checked_list(name, reading.entries, empty.language, given.secret, author, old)
        except BadInput as error:
            # Refusing would throw away all that was typed into a form.
            new = replace(empty, entries=reading.entries)
            notes.insert(0, wording.secret_left_out(error.problem))
        sample = await self.game.lists.sample(guild_id, new)
        if not await self.game.lists.lays_out_quickly(guild_id, new, sample):
            notes.insert(0, wording.slow_to_lay_out())
        report = wording.list_added(new, notes, sample)
        if old is None:
            await self.game.lists.add(guild_id, new)
            await reply_report(interaction, report)
            return
        ticket = self._replacements.hold(interaction, _Replacement(given, old, new, report))
        buttons = controls.confirmation(pgettext("button", "Replace"), Action.REPLACE, ticket)
        if again:
            await update(interaction, wording.changed_since_asked(old, new), buttons)
        else:
            await reply(interaction, wording.ask_to_replace(old, new), buttons)

    async def _replace(self, interaction: Interaction, ticket: str) -> None:
        await self._moderators.check(interaction)
        asked = self._replacements.take(interaction, ticket)
        try:
            await self.game.lists.add(place_of(interaction)[0], asked.new, replacing=asked.old)
        except BadInput as error:
            if not isinstance(error.problem, ListChanged):
                raise
            await self._add(interaction, asked.given, again=True)
        else:
            await update(interaction, _("Replaced {name}.", name=bold(asked.new.name)))
            await reply_report(interaction, asked.report)

    async def _remove(self, interaction: Interaction, name: str) -> None:
        await self._moderators.check(interaction)
        await self.game.lists.remove(place_of(interaction)[0], name)
        await update(interaction, _("Removed {name}.", name=bold(name)))
