"""The rules. Takes plain values and a clock, and knows nothing of Discord.

Front ends import these names and the model's, and nothing from the modules inside.
"""

from gridhunt.bot.game.clock import Clock
from gridhunt.bot.game.dailies.calendar import read_time
from gridhunt.bot.game.dailies.timezones import read_timezone, timezones_like
from gridhunt.bot.game.game import Game
from gridhunt.bot.game.listeners import Listener
from gridhunt.bot.game.lists.verbs import checked_list
from gridhunt.bot.game.moderating.export import csv_pages
from gridhunt.bot.game.work.tasks import Tasks
from gridhunt.bot.game.work.turns import Turns

__all__ = [
    "Clock",
    "Game",
    "Listener",
    "Tasks",
    "Turns",
    "checked_list",
    "csv_pages",
    "read_time",
    "read_timezone",
    "timezones_like",
]
