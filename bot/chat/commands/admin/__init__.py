"""/wordsearch-admin: the commands for moderators."""

from discord import app_commands

from gridhunt.bot.chat.commands.admin.daily import Daily
from gridhunt.bot.chat.commands.admin.list_editing import ListEditing
from gridhunt.bot.chat.commands.admin.lists import Lists
from gridhunt.bot.chat.commands.admin.players import Players
from gridhunt.bot.chat.commands.admin.queue import Queue
from gridhunt.bot.chat.commands.admin.reports import Reports
from gridhunt.bot.chat.commands.admin.rounds import Rounds
from gridhunt.bot.chat.commands.admin.seasons import Seasons
from gridhunt.bot.chat.commands.admin.settings import Settings
from gridhunt.bot.chat.commands.admin.undoing import Undoing
from gridhunt.bot.chat.commands.context import Commands, Context
from gridhunt.bot.chat.commands.languages import Localised
from gridhunt.bot.chat.commands.moderators import ADMIN_COMMAND
from gridhunt.bot.chat.commands.router import Press
from gridhunt.bot.chat.controls import Action


@app_commands.allowed_contexts(guilds=True)
@app_commands.guild_install()
@app_commands.default_permissions(manage_messages=True)
class Admin(Commands, Localised, name=ADMIN_COMMAND, description="Set up word searches"):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.lists = Lists(context)
        groups = Daily(context), self.lists, Seasons(context), Players(context)
        ungrouped = Rounds(context), Undoing(context), Reports(context), Settings(context)
        under_list = ListEditing(context), Queue(context)
        self._parts = *groups, *ungrouped, *under_list
        for command in (one for part in under_list for one in part.commands):
            command.parent = self.lists
            self.lists.add_command(command)
        for command in *groups, *(one for part in ungrouped for one in part.commands):
            command.parent = self
            self.add_command(command)

    def presses(self) -> dict[Action, Press]:
        return {action: press for part in self._parts for action, press in part.presses().items()}
