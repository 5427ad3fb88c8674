"""What a player has paid for is not lost with the answer that held it."""

import asyncio
from contextlib import suppress

import pytest

from tests.loopback import grid_in
from tests.playing import cells_of

ANSWER = "POST /interactions"


async def lose_a_hint(chat, board):
    chat.server.fail(ANSWER, 503, times=2)  # discord.py's third try then comes too late.
    with suppress(TimeoutError):
        await chat.press(1, board, "Hint")
    await chat.until(lambda: not chat.server.faults[-1].times, "both tries to fail")


async def take_a_hint(chat, board):
    text = await chat.reply(await chat.press(1, board, "Hint"))
    await chat.until(lambda: not chat.stored("SELECT 1 FROM hints WHERE shown = 0"), "its receipt")
    return text


@pytest.mark.parametrize("restart", [False, True])
async def test_a_hint_whose_answer_was_lost_comes_again_for_free(chat, restart):
    board = await chat.start(["leek", "spinach"])
    await lose_a_hint(chat, board)
    if restart:
        await chat.restart()
    assert "starts with **L**.\n-# On the channel's grid. 2 hints left" in await take_a_hint(
        chat, board
    )
    assert "1 hint left" in await take_a_hint(chat, board)


async def test_a_lost_hint_costs_no_time_twice_and_moves_on_from_a_word_that_is_found(chat):
    board = await chat.start_daily(["leek", "spinach"], mode="solo")
    own = await chat.answer(await chat.press(1, board, "Play"))
    await lose_a_hint(chat, own)
    await chat.reaction_to(1, cells_of(grid_in(own), "leek"))
    assert "starts with **S**" in await take_a_hint(chat, own)
    assert chat.stored("SELECT milliseconds / 1000 FROM times") == [(30,)]


async def test_an_answer_that_a_shutdown_cuts_off_is_a_warning_and_no_crash(chat, caplog):
    board = await chat.start(["leek", "spinach"])
    chat.server.fail(ANSWER, 503)
    pressing = asyncio.create_task(chat.press(1, board, "Hint"))
    await chat.until(lambda: not chat.server.faults[-1].times, "the first try to fail")
    pressing.cancel()
    await chat.restart()
    await chat.until(lambda: "Discord did not take an answer" in caplog.text, "the second try")
