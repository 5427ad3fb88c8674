"""Buttons and forms. All that a press needs is in its custom id, so they outlive a restart."""

from collections.abc import Iterable
from enum import StrEnum

import discord
from discord import ButtonStyle, TextStyle, ui

from gridhunt.bot.chat.wording.standings import PERIODS
from gridhunt.bot.model.limits import LONGEST_NAME, LONGEST_SECRET
from gridhunt.bot.model.rounds import Round
from gridhunt.bot.model.standings import Leaderboard
from gridhunt.bot.model.views import OwnGrid

PREFIX = "gridhunt"


class Action(StrEnum):
    """The values stand in messages that are already posted, so they never change."""

    GUESS = "guess"
    GUESSED = "guessed"
    OWN_GRID = "own"
    OWN_GUESS = "own-guess"
    OWN_GUESSED = "own-guessed"
    OWN_ROWS = "own-rows"
    SHARE = "share"
    HINT = "hint"
    ROWS = "rows"
    BOARD_TOP = "top"
    RECAP_TOP = "recap"
    PERIOD = "period"
    PAGE = "page"
    FORGET = "forget"
    CANCEL = "cancel"
    LIST_TYPED = "list"
    LIST_NAMED = "named"
    REPLACE = "replace"
    REMOVE = "remove"


def custom_id(action: Action, detail: object = "") -> str:
    return f"{PREFIX}:{action}:{detail}"


def read_custom_id(text: str) -> tuple[Action, str] | None:
    """None for a control that is not ours."""
    prefix, _, rest = text.partition(":")
    action, _, detail = rest.partition(":")
    return (Action(action), detail) if prefix == PREFIX and action in list(Action) else None


def carries(message: discord.Message, action: Action, round_id: int) -> bool:
    """How a post of ours is known again in history, where its nonce is not shown."""
    wanted = custom_id(action, round_id)
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return any(button.custom_id == wanted for row in rows for button in row.children)


def board_buttons(round: Round, *, with_rows: bool = False) -> ui.View:
    playing = [
        _button("Guess", Action.GUESS, round.id, ButtonStyle.primary),
        *([_button("My grid", Action.OWN_GRID, round.id)] if round.mode.is_daily else []),
        _button("Hint", Action.HINT, round.id),
        *([_button("Row by row", Action.ROWS, round.id)] if with_rows else []),
    ]
    top = _button("Leaderboard", Action.BOARD_TOP, round.id)
    return _view([top] if round.ending else [*playing, top])


def recap_buttons(round: Round) -> ui.View:
    return _view([_button("Leaderboard", Action.RECAP_TOP, round.id)])


def own_grid_buttons(own: OwnGrid) -> ui.View:
    round_id = own.round.id
    if not own.hidden:
        return _view([_button("Share my result", Action.SHARE, round_id, ButtonStyle.success)])
    return _view(
        [
            _button("Guess", Action.OWN_GUESS, round_id, ButtonStyle.primary),
            _button("Hint", Action.HINT, round_id),
            _button("Row by row", Action.OWN_ROWS, round_id),
        ]
    )


def leaderboard_buttons(board: Leaderboard) -> ui.View:
    periods = [
        _button(name, Action.PERIOD, f"{p}:{board.round_id}:0") for p, name in PERIODS.items()
    ]
    periods[list(PERIODS).index(board.period)].style = ButtonStyle.primary
    turns = [("Previous", board.page - 1, board.page > 0), ("Next", board.page + 1, board.has_more)]
    pages = [
        _button(label, Action.PAGE, f"{board.period}:{board.round_id}:{page}")
        for label, page, exists in turns
        if exists
    ]
    return _view([*periods, *pages])


def confirmation(label: str, action: Action, detail: object) -> ui.View:
    return _view(
        [_button(label, action, detail, ButtonStyle.danger), _button("Cancel", Action.CANCEL)]
    )


def no_buttons() -> ui.View:
    return _view([])


def guess_form(action: Action, round_id: str) -> ui.Modal:
    label = "Words or end cells, one a line"
    if action is Action.OWN_GUESSED:
        label = "End cells on your grid, one pair a line"
    box = _box(label, "guesses", 600, style=TextStyle.paragraph, placeholder="B1 E1\nC3 C7")
    return _form("Guess", custom_id(action, round_id), box)


def list_form(name: str, language: str | None, secret: str) -> ui.Modal:
    example = "leek\nsweet potato\nkale = Curly and green"
    return _form(
        "New word list",
        custom_id(Action.LIST_TYPED, f"{language or ''}:{name}"),
        _box("Words, one a line", "words", 4000, style=TextStyle.paragraph, placeholder=example),
        _secret_box(secret),
    )


def naming_form(ticket: str) -> ui.Modal:
    return _form(
        "Use as word list",
        custom_id(Action.LIST_NAMED, ticket),
        _box("Name of the list", "name", LONGEST_NAME),
        _box("Language", "language", 30, required=False, placeholder="Such as es or German"),
        _secret_box(""),
    )


def answers_in(interaction: discord.Interaction) -> dict[str, str]:
    """What was typed into a form, by box."""
    rows: list[dict[str, object]] = interaction.data.get("components", [])  # type: ignore[assignment,union-attr]
    boxes = [row.get("component") for row in rows]
    return {box["custom_id"]: box.get("value") or "" for box in boxes if isinstance(box, dict)}


def _button(
    label: str, action: Action, detail: object = "", style: ButtonStyle = ButtonStyle.secondary
) -> ui.Button[ui.View]:
    return ui.Button(label=label, custom_id=custom_id(action, detail), style=style)


def _view(buttons: Iterable[ui.Button[ui.View]]) -> ui.View:
    view = ui.View(timeout=None)
    for button in buttons:
        view.add_item(button)
    view.stop()  # discord.py keeps no stopped view in memory; presses are routed by their ids.
    return view


def _secret_box(secret: str) -> ui.Label[ui.Modal]:
    label = "Secret message for the leftover letters"
    return _box(label, "secret", LONGEST_SECRET, required=False, default=secret or None)


def _box(
    label: str,
    name: str,
    longest: int,
    *,
    style: TextStyle = TextStyle.short,
    required: bool = True,
    placeholder: str | None = None,
    default: str | None = None,
) -> ui.Label[ui.Modal]:
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=name,
        max_length=longest,
        style=style,
        required=required,
        placeholder=placeholder,
        default=default,
    )
    return ui.Label(text=label, component=box)


def _form(title: str, form_id: str, *boxes: ui.Label[ui.Modal]) -> ui.Modal:
    form = ui.Modal(title=title, custom_id=form_id)
    for box in boxes:
        form.add_item(box)
    form.stop()
    return form
