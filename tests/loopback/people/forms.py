"""Reading a form, and filling it in as Discord's own client allows."""

from __future__ import annotations

from typing import Any

from ..payloads import Json, walk
from ..records import Exchange
from .options import Picks, player_of
from .reading import labelled

ROW, SELECT, TEXT_BOX, USERS, ROLES, CHANNELS, TEXT = 1, 3, 4, 5, 6, 8, 10
LABEL, FILES, RADIO, CHECK_BOXES, CHECK_BOX = 18, 19, 21, 22, 23


def fields_of(form: Exchange) -> dict[str, Any]:
    """What stands in each field as the form opens, by label."""
    return {field["label"]: _default(field) for field in _fields(form)}


def filled(form: Exchange, in_order: tuple[Any, ...], by_name: Json, picks: Picks) -> list[Json]:
    """The components of a submission. A name is a field's custom_id, or a part of its label."""
    fields = _fields(form)
    answers = {field["id"]: answer for field, answer in zip(fields, in_order, strict=False)}
    by_id = {field["custom_id"]: field for field in fields}
    for name, answer in by_name.items():
        answers[(by_id.get(name) or labelled(fields, name))["id"]] = answer

    def submitted(part: Json) -> Json:
        head = {"type": part["type"], "id": part["id"]}
        if part["type"] == ROW:
            return head | {"components": [submitted(inner) for inner in part["components"]]}
        if part["type"] == LABEL:
            return head | {"component": submitted(part["component"])}
        if part["type"] == TEXT:
            return head
        return (
            head | {"custom_id": part["custom_id"]} | _value(part, answers.get(part["id"]), picks)
        )

    return [submitted(part) for part in form.modal["components"]]


def chosen(field: Json, answer: Any, picks: Picks) -> list[str]:
    """The values for one pick or a list of them. An option goes by its value or its label."""
    answers = answer if isinstance(answer, list) else [answer]
    if "options" in field:
        options = {option["value"]: option for option in field["options"]}
        return [(options.get(a) or labelled(field["options"], a))["value"] for a in answers]
    if field["type"] == CHANNELS:
        return [picks.channel(channel, field.get("channel_types")) for channel in answers]
    pick = {USERS: picks.member, ROLES: picks.role, FILES: picks.file}[field["type"]]
    return [pick(one) for one in answers]


def _fields(form: Exchange) -> list[Json]:
    if not form.modal:
        raise LookupError("the bot opened no form")
    parts = list(walk(form.modal["components"]))
    labels = {part["component"]["id"]: part["label"] for part in parts if part["type"] == LABEL}
    return [
        {**part, "label": labels.get(part["id"]) or part.get("label") or ""}
        for part in parts
        if "custom_id" in part
    ]


def _default(field: Json) -> Any:
    if field["type"] == TEXT_BOX:
        return field.get("value") or ""
    if field["type"] == CHECK_BOX:
        return bool(field.get("default"))
    values = [option["value"] for option in field.get("options", ()) if option.get("default")]
    if field["type"] == RADIO:
        return values[0] if values else None
    ids = [int(picked["id"]) for picked in field.get("default_values") or ()]
    return values + [player_of(i) if field["type"] == USERS else i for i in ids]


def _value(field: Json, answer: Any, picks: Picks) -> Json:
    answer = _default(field) if answer is None else answer
    if field["type"] == CHECK_BOX:
        return {"value": bool(answer)}
    if field["type"] == TEXT_BOX:
        _check_count(field, len(answer), field.get("min_length"), field.get("max_length") or 4000)
        return {"value": answer}
    values = chosen(field, [] if answer is None else answer, picks)
    most = len(field["options"]) if field["type"] == CHECK_BOXES else 1
    _check_count(field, len(values), field.get("min_values"), field.get("max_values") or most)
    if field["type"] == RADIO:
        return {"value": values[0] if values else None}
    return {"values": values}


def _check_count(field: Json, count: int, least: int | None, most: int) -> None:
    fits = (least or 0) <= count <= most if count else not field.get("required", True)
    if not fits:
        raise ValueError(f"Discord would not submit {field['custom_id']} with a length of {count}")
