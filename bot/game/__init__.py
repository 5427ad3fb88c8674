"""The rules, schedules, hints and standings. Plain values and a clock go in; outcomes come out.

A front end reaches the store only through the game, so the store's values are offered here too.
"""

from gridhunt.bot.game.boards import Board
from gridhunt.bot.game.dealer import Setup
from gridhunt.bot.game.game import Game
from gridhunt.bot.game.guesses import Attempt
from gridhunt.bot.game.judge import Judgement
from gridhunt.bot.game.listener import Listener
from gridhunt.bot.store.boards import Delivery, Winner
from gridhunt.bot.store.guesses import Verdict
from gridhunt.bot.store.lists import Queued, WordList
from gridhunt.bot.store.rounds import Ending, Round, Show
from gridhunt.bot.store.schedules import Schedule
from gridhunt.bot.store.scores import Period, Standing
from gridhunt.bot.store.servers import Fault

__all__ = [
    "Attempt",
    "Board",
    "Delivery",
    "Ending",
    "Fault",
    "Game",
    "Judgement",
    "Listener",
    "Period",
    "Queued",
    "Round",
    "Schedule",
    "Setup",
    "Show",
    "Standing",
    "Verdict",
    "Winner",
    "WordList",
]
