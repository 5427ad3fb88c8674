"""/wordsearch-admin list, and "Use as word list"."""

from dataclasses import dataclass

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
from gridhunt.bot.chat.wording.text import bold
from gridhunt.bot.game import checked_list
from gridhunt.bot.model.limits import LONGEST_NAME, LONGEST_SECRET
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.refusals.lists import ListExists, ThemeNotRemovable
from gridhunt.engine import BadInput
from gridhunt.engine.translation import _, language_name, pgettext, speaking
from gridhunt.engine.words import LANGUAGES, language_code

Choices = list[app_commands.Choice[str]]
LANGUAGE = "Keeps that language's own letters, such as Ñ or Ä. Otherwise accents are dropped"


@dataclass(frozen=True, slots=True)
class _Replacement:
    word_list: WordList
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
        menu.guild_only = True
        menu.allowed_installs = app_commands.AppInstallationType(guild=True)
        return menu

    @app_commands.command(description="Add a list. With neither words nor file, opens a form")
    @app_commands.describe(
        name="What players see as the puzzle's title",
        words="Separated by commas. For clues: otter = Swims; heron = Wades",
        file="TXT, CSV, TSV or XLSX, up to 1 MB",
        language=LANGUAGE,
        secret="A message for the leftover letters, shown when a round ends",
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
    ) -> None:
        self._moderators.admit(interaction)
        if words and file:
            raise BadInput(BothWordsAndFile())
        if source := words or file:
            await self._add(interaction, name, source, language, secret)
        else:
            empty = checked_list(name, (), language, secret, None)
            await open_form(interaction, controls.list_form(empty.name, empty.language, secret))

    @app_commands.command(description="See a list's words, or with no name all lists")
    @app_commands.describe(name="The list")
    @answered
    async def show(self, interaction: Interaction, name: str | None = None) -> None:
        guild_id, lists = place_of(interaction)[0], self.game.lists
        if name:
            word_list = await lists.named(guild_id, name, shown_to=interaction.user.id)
            await reply_report(interaction, wording.list_shown(word_list))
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
        files = [f for f in message.attachments if not (f.content_type or "").startswith("image/")]
        source = files[0] if files else message.content
        if not source:
            raise BadInput(EmptyMessage())
        await open_form(interaction, controls.naming_form(self._messages.hold(interaction, source)))

    async def _typed(self, interaction: Interaction, detail: str) -> None:
        self._moderators.check(interaction)
        language, name = detail.split(":", 1)
        form = controls.answers_in(interaction)
        await self._add(interaction, name, form.get("words", ""), language, form.get("secret", ""))

    async def _named(self, interaction: Interaction, ticket: str) -> None:
        self._moderators.check(interaction)
        source, form = self._messages.take(interaction, ticket), controls.answers_in(interaction)
        name, language, secret = (form.get(box, "") for box in ("name", "language", "secret"))
        await self._add(interaction, name, source, language, secret)

    async def _add(
        self,
        interaction: Interaction,
        name: str,
        source: uploads.Source,
        language: str | None,
        secret: str,
    ) -> None:
        guild_id = place_of(interaction)[0]
        language = language_code(language or None)
        reading = await uploads.reading_of(self.game, guild_id, source, language)
        if not reading.entries:
            await reply_report(interaction, wording.nothing_usable(reading))
            return
        word_list = checked_list(name, reading.entries, language, "", interaction.user.id)
        notes = wording.notes_on(reading)
        try:
            word_list = checked_list(name, reading.entries, language, secret, interaction.user.id)
        except BadInput as error:
            # Refusing would throw away all that was typed into a form.
            notes.insert(0, wording.secret_left_out(error.problem))
        sample = await self.game.lists.sample(guild_id, word_list)
        if not await self.game.lists.lays_out_quickly(guild_id, word_list, sample):
            notes.insert(0, wording.slow_to_lay_out())
        report = wording.list_added(word_list, notes, sample)
        try:
            await self.game.lists.add(guild_id, word_list)
        except BadInput as error:
            if not isinstance(error.problem, ListExists):
                raise
            old = await self.game.lists.named(guild_id, word_list.name)
            ticket = self._replacements.hold(interaction, _Replacement(word_list, report))
            buttons = controls.confirmation(pgettext("button", "Replace"), Action.REPLACE, ticket)
            await reply(interaction, wording.ask_to_replace(old, word_list), buttons)
        else:
            await reply_report(interaction, report)

    async def _replace(self, interaction: Interaction, ticket: str) -> None:
        self._moderators.check(interaction)
        new = self._replacements.take(interaction, ticket)
        await self.game.lists.add(place_of(interaction)[0], new.word_list, replace=True)
        await update(interaction, _("Replaced {name}.", name=bold(new.word_list.name)))
        await reply_report(interaction, new.report)

    async def _remove(self, interaction: Interaction, name: str) -> None:
        self._moderators.check(interaction)
        await self.game.lists.remove(place_of(interaction)[0], name)
        await update(interaction, _("Removed {name}.", name=bold(name)))
