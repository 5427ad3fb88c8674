"""The recipe that opens docs/moderators.md, played out day by day."""

import re
from datetime import date, timedelta

from gridhunt.engine.themes import theme
from tests.fake_clock import instant
from tests.loopback import MODERATOR, grid_in, lines_of, text_of

LISTS = {"Wings": "Birds", "Stars": "Space", "Snow": "Winter", "Sea": "Ocean"}
EXPECTED = ["Wings"] * 7 + ["Stars"] * 7 + ["Snow"] * 3 + ["Sea"] * 7 + ["Snow"] * 4


def words_of(name):
    return [entry.text for entry in theme(LISTS[name]) if entry.text.isalpha()][:30]


def previewed(text):
    return set(text.splitlines()[2].split(", "))


def hidden_in(board, words):
    return {word for word in words if list(lines_of(grid_in(board), word.upper()))}


async def test_four_lists_fill_a_month_through_an_edit_a_preview_and_a_change_of_time(chat):
    await chat.admin("daily on", time="9am", timezone="Munich")
    for name in LISTS:
        await chat.add_list(name, words_of(name))
    for name in "Wings", "Stars", "Snow":
        await chat.admin("list queue", name=name, days=7)
    await chat.admin("list queue", name="Sea", date="Jan 24", days=7)
    days = [date(2027, 1, 7) + timedelta(ahead) for ahead in range(28)]
    shown = re.findall(r"• \w+ (\d+) \w+ 2027: \*\*(\w+)", await chat.admin("list queue"))
    assert shown == [(str(day.day), name) for day, name in zip(days, EXPECTED, strict=True)]

    promised, boards, hour = {}, {}, "09:00"
    for day in [*days, date(2027, 2, 4)]:
        if day == date(2027, 1, 9):
            form = await chat.slash(MODERATOR, "wordsearch-admin list edit", name="Snow")
            await chat.reply(await chat.submit(MODERATOR, form, words="igloo\nsledge\nicicle"))
            for typed, meant in ("next friday", 15), ("17 January", 17), ("26.1.", 26):
                promised[date(2027, 1, meant)] = await chat.admin("daily preview", date=typed)
        if day == date(2027, 1, 13):
            await chat.admin("daily change", time="6pm")
            await chat.restart()
            hour = "18:00"
            promised[day] = await chat.admin("daily preview")
        posted = len(chat.boards)
        chat.pass_time(instant(f"{day} {hour}", "Europe/Berlin") - chat.world.now() - 1)
        await chat.clock.settle()
        assert len(chat.stored("SELECT id FROM rounds")) == posted
        chat.pass_time(2)
        await chat.quiet()
        [boards[day]] = chat.boards[posted:]

    titles = [text_of(board).split("**")[1] for board in boards.values()]
    assert titles[:28] == EXPECTED
    assert titles[28] not in LISTS
    for day, preview in promised.items():
        name = EXPECTED[days.index(day)]
        assert f"**{name}**" in preview
        assert hidden_in(boards[day], words_of(name)) == previewed(preview)
        assert grid_in(boards[day]) != grid_in({"content": preview})
    edited = {"igloo", "sledge", "icicle"}
    assert hidden_in(boards[date(2027, 1, 21)], {*edited, *words_of("Snow")}) == edited
