"""Buttons and forms. All that a press needs is in its custom id, so they outlive a restart."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from enum import StrEnum

import discord
from discord import ButtonStyle, TextStyle, ui

from gridhunt.bot.chat.wording.standings import PERIODS
from gridhunt.bot.model.limits import HINT_SECONDS, LONGEST_COLUMNS, LONGEST_NAME, LONGEST_SECRET
from gridhunt.bot.model.lists import WordList
from gridhunt.bot.model.rounds import Mode, Round
from gridhunt.bot.model.standings import Counted, Leaderboard, Period, Scope
from gridhunt.bot.model.views import OwnGrid
from gridhunt.engine.translation import _, dated, pgettext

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
    PLAY = "play"
    RANKING = "ranking"
    ANNOUNCED = "announced"
    THREAD = "thread"
    ERASE = "erase"
    QUEUE_ON = "queue-on"
    UNQUEUE_ON = "unqueue-on"
    PREVIEW_ON = "preview-on"
    EDIT = "edit"
    EDITED = "edited"
    STATUS = "status"
    VOID = "void"
    NEW_DAILY = "new-daily"
    TAKE_ROLE = "take-role"
    START_ANYWAY = "anyway"


class ListPart(StrEnum):
    """What a form edits. A long list takes two, since a form has five fields at most."""

    ALL = "all"
    WORDS = "words"
    SETTINGS = "settings"


def custom_id(action: Action, detail: object = "") -> str:
    return f"{PREFIX}:{action}:{detail}"


def read_custom_id(text: str) -> tuple[Action, str] | None:
    """None for a control that is not ours."""
    prefix, action, detail = [*text.split(":", 2), "", ""][:3]
    return (Action(action), detail) if prefix == PREFIX and action in list(Action) else None


def carries(message: discord.Message, action: Action, detail: object) -> bool:
    """How a post of ours is known again in history, where its nonce is not shown."""
    wanted = custom_id(action, detail)
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return any(button.custom_id == wanted for row in rows for button in row.children)


def scope_detail(scope: Scope) -> str:
    return f"{scope.period}:{scope.round_id}:{scope.page}:{scope.counted or ''}:{scope.season}"


def read_scope(detail: str) -> Scope:
    """Buttons that are already posted may have only the first three parts."""
    period, round_id, page, counted, season = [*detail.split(":"), "", ""][:5]
    rounds = Counted(counted) if counted else None
    return Scope(Period(period), rounds, int(round_id), int(season or 0), int(page))


def board_buttons(round: Round, *, has_page: bool, with_rows: bool = False) -> ui.View:
    playing = [
        _button(pgettext("button", "Guess"), Action.GUESS, round.id, ButtonStyle.primary),
        *(
            [_button(pgettext("button", "My grid"), Action.OWN_GRID, round.id)]
            if round.mode.is_daily
            else []
        ),
        _button(pgettext("button", "Hint"), Action.HINT, round.id),
        *([_button(pgettext("button", "Row by row"), Action.ROWS, round.id)] if with_rows else []),
    ]
    play = _button(pgettext("button", "Play"), Action.PLAY, round.id, ButtonStyle.success)
    if round.mode is Mode.SOLO:
        playing = [play]
    elif has_page:
        playing = [play, *playing]
    top = _button(pgettext("button", "Leaderboard"), Action.BOARD_TOP, round.id)
    return _view([top] if round.ending else [*playing, top])


def link_buttons(round: Round, address: str) -> ui.View:
    """A solo board has no other way to one's own grid in chat."""
    buttons = [ui.Button[ui.View](label=pgettext("button", "Open the puzzle"), url=address)]
    if round.mode is Mode.SOLO:
        buttons.append(_button(pgettext("button", "Play in chat"), Action.OWN_GRID, round.id))
    return _view(buttons)


def recap_buttons(round: Round) -> ui.View:
    return _view([_button(pgettext("button", "Leaderboard"), Action.RECAP_TOP, round.id)])


def own_grid_buttons(own: OwnGrid) -> ui.View:
    round_id = own.round.id
    if not own.hidden:
        return _view(
            [
                _button(
                    pgettext("button", "Share my result"),
                    Action.SHARE,
                    round_id,
                    ButtonStyle.success,
                )
            ]
        )
    return _view(
        [
            _button(pgettext("button", "Guess"), Action.OWN_GUESS, round_id, ButtonStyle.primary),
            _hint_button(own.round),
            _button(pgettext("button", "Row by row"), Action.OWN_ROWS, round_id),
        ]
    )


def hint_buttons(round: Round) -> ui.View:
    return _view([_hint_button(round), _button(pgettext("button", "Cancel"), Action.CANCEL)])


def leaderboard_buttons(board: Leaderboard) -> ui.View:
    scope = board.scope
    first_page = replace(scope, page=0)
    periods = [Period.ROUND, Period.TODAY, Period.WEEK, Period.MONTH, Period.ALL]
    buttons = [
        _button(
            _(PERIODS[period]),
            Action.PERIOD,
            scope_detail(replace(first_page, period=period)),
            ButtonStyle.primary if period is scope.period else ButtonStyle.secondary,
        )
        for period in ([*periods, Period.SEASON] if board.season else periods)
    ]
    others = []
    if scope.period.is_of_calendar and scope.counted is Counted.ALL:
        others.append(
            (pgettext("button", "Dailies only"), replace(first_page, counted=Counted.DAILIES))
        )
    elif scope.period.is_of_calendar:
        others.append((pgettext("button", "All rounds"), replace(first_page, counted=Counted.ALL)))
    if scope.page:
        others.append((pgettext("button", "Previous"), replace(scope, page=scope.page - 1)))
    if board.has_more:
        others.append((pgettext("button", "Next"), replace(scope, page=scope.page + 1)))
    return _view(buttons + [_button(name, Action.PAGE, scope_detail(to)) for name, to in others])


def public_leaderboard_buttons(scope: Scope) -> ui.View:
    """Turning its pages would turn them for everyone, so a press opens a private one."""
    return _view([_button(pgettext("button", "My rank"), Action.RANKING, scope_detail(scope))])


def announcement_buttons(detail: str) -> ui.View:
    return _view([_button(pgettext("button", "Leaderboard"), Action.ANNOUNCED, detail)])


def alert_buttons(detail: str) -> ui.View:
    return _view([_button(pgettext("button", "See the status"), Action.STATUS, detail)])


def thread_buttons(detail: str) -> ui.View:
    return _view(
        [
            _button(
                pgettext("button", "Play in a thread"), Action.THREAD, detail, ButtonStyle.primary
            )
        ]
    )


def confirmation(label: str, action: Action, detail: object) -> ui.View:
    return _view(
        [
            _button(label, action, detail, ButtonStyle.danger),
            _button(pgettext("button", "Cancel"), Action.CANCEL),
        ]
    )


def replacement_buttons(voided: Round) -> ui.View:
    label = pgettext("button", "Post a replacement")
    return _view([_button(label, Action.NEW_DAILY, voided.id, ButtonStyle.primary)])


def role_buttons(channel_id: int) -> ui.View:
    label = pgettext("button", "Take the role back")
    return _view([_button(label, Action.TAKE_ROLE, channel_id, ButtonStyle.primary)])


def edit_buttons(name: str, *parts: ListPart) -> ui.View:
    labels = {
        ListPart.ALL: pgettext("button", "Edit"),
        ListPart.WORDS: pgettext("button", "Add or remove words"),
        ListPart.SETTINGS: pgettext("button", "Name and settings"),
    }
    return _view(_button(labels[part], Action.EDIT, f"{part}:{name}") for part in parts)


def day_buttons(days: Iterable[date], action: Action, detail: object) -> ui.View:
    buttons = [
        _button(dated(day, "MMMMd"), action, f"{day}:{detail}", ButtonStyle.primary) for day in days
    ]
    return _view([*buttons, _button(pgettext("button", "Cancel"), Action.CANCEL)])


def no_buttons() -> ui.View:
    return _view([])


def guess_form(action: Action, round_id: str, grid_block: str) -> ui.Modal:
    """A form covers the message on a phone, so it shows the grid again."""
    label = pgettext("form label", "Words or end cells, one a line")
    if action is Action.OWN_GUESSED:
        label = pgettext("form label", "End cells on your grid, one pair a line")
    box = _box(label, "guesses", 600, style=TextStyle.paragraph, placeholder="B1 E1\nC3 C7")
    grid: list[ui.Item[ui.Modal]] = [ui.TextDisplay(grid_block)] if grid_block else []
    return _form(pgettext("form title", "Guess"), custom_id(action, round_id), *grid, box)


def list_form(name: str, language: str | None, secret: str, columns: str) -> ui.Modal:
    return _form(
        pgettext("form title", "New word list"),
        custom_id(Action.LIST_TYPED, f"{language or ''}:{name}"),
        _words_box(pgettext("form label", "Words, one a line"), "words"),
        _secret_box(secret),
        _columns_box(columns),
    )


def naming_form(ticket: str) -> ui.Modal:
    return _form(
        # Translators: a form's title. The entry in Discord's menu stays English.
        pgettext("form title", "Use as word list"),
        custom_id(Action.LIST_NAMED, ticket),
        _name_box(""),
        _language_box(None),
        _secret_box(""),
        _columns_box(""),
    )


def list_edit_form(word_list: WordList, words: str | None) -> ui.Modal:
    """With no `words`, only the name and the settings."""
    label = pgettext("form label", "Words, one a line")
    for_dailies: ui.Label[ui.Modal] = ui.Label(
        text=pgettext("form label", "For dailies only"),
        description=pgettext("form hint", "Members cannot start a quick round on it"),
        component=ui.Checkbox(custom_id="for_dailies", default=word_list.for_dailies),
    )
    return _form(
        pgettext("form title", "Edit word list"),
        custom_id(Action.EDITED, f"{word_list.version}:{word_list.name}"),
        *([_words_box(label, "words", default=words)] if words else []),
        _name_box(word_list.name),
        _language_box(word_list.language),
        _secret_box(word_list.secret),
        for_dailies,
    )


def list_changes_form(word_list: WordList) -> ui.Modal:
    remove = pgettext("form label", "Words to remove, one a line")
    return _form(
        pgettext("form title", "Edit word list"),
        custom_id(Action.EDITED, f"{word_list.version}:{word_list.name}"),
        _words_box(pgettext("form label", "Words to add, one a line"), "add", required=False),
        _box(remove, "remove", 4000, style=TextStyle.paragraph, required=False),
    )


def answers_in(interaction: discord.Interaction) -> dict[str, str]:
    """What was typed into a form, by box. A check box is empty unless it is ticked."""
    rows: list[dict[str, object]] = interaction.data.get("components", [])  # type: ignore[assignment,union-attr]
    boxes = [row.get("component") for row in rows]
    return {box["custom_id"]: str(box.get("value") or "") for box in boxes if isinstance(box, dict)}


def _hint_button(round: Round) -> ui.Button[ui.View]:
    label = pgettext("button", "Hint")
    if round.mode is Mode.SOLO:
        label = pgettext("button", "Hint (+{seconds} s)", seconds=HINT_SECONDS)
    return _button(label, Action.HINT, round.id)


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


def _words_box(
    label: str, name: str, *, required: bool = True, default: str | None = None
) -> ui.Label[ui.Modal]:
    # Translators: an example of a list. The last word has a clue.
    example = pgettext("form hint", "leek\nsweet potato\nkale = Curly and green")
    style = TextStyle.paragraph
    return _box(
        label, name, 4000, style=style, required=required, placeholder=example, default=default
    )


def _name_box(name: str) -> ui.Label[ui.Modal]:
    label = pgettext("form label", "Name of the list")
    return _box(label, "name", LONGEST_NAME, default=name or None)


def _language_box(language: str | None) -> ui.Label[ui.Modal]:
    label = pgettext("form label", "Language")
    example = pgettext("form hint", "Such as es or German")
    return _box(label, "language", 30, required=False, placeholder=example, default=language)


def _columns_box(columns: str) -> ui.Label[ui.Modal]:
    label = pgettext("form label", "Columns, if it is a table")
    # Translators: word and clue are typed in English.
    example = pgettext("form hint", "Such as word,clue or -,clue,word")
    return _box(
        label,
        "columns",
        LONGEST_COLUMNS,
        required=False,
        placeholder=example,
        default=columns or None,
    )


def _secret_box(secret: str) -> ui.Label[ui.Modal]:
    label = pgettext("form label", "Secret message for the leftover letters")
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


def _form(title: str, form_id: str, *boxes: ui.Item[ui.Modal]) -> ui.Modal:
    form = ui.Modal(title=title, custom_id=form_id)
    for box in boxes:
        form.add_item(box)
    form.stop()
    return form
