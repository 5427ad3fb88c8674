"""Reads a grid saved as JSON: a list of rows, or a puzzle that has one in a field."""

import json
import re

_GRID_FIELDS = ("grid", "puzzle", "board", "rows", "letters", "cells", "matrix")
_SPACED = re.compile(r"\S(?: \S)+")
_MOST_DEPTH = 2


def rows_in_json(text: str) -> list[str] | None:
    """The rows, each given as a string or a list of cells; None if the text is anything else."""
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        return _rows_in(json.loads(text))
    except (ValueError, RecursionError):
        return None


def _rows_in(value: object, depth: int = 0) -> list[str] | None:
    if isinstance(value, dict) and depth < _MOST_DEPTH:
        fields = {name.lower(): field for name, field in value.items()}
        named = [fields[name] for name in _GRID_FIELDS if name in fields]
        # Under any other name, only rows of cells are surely a grid: strings could be words.
        nested = [field for field in value.values() if _is_nested(field)]
        return next(filter(None, (_rows_in(field, depth + 1) for field in named + nested)), None)
    if isinstance(value, str) and "\n" in value.strip():
        value = value.strip("\r\n").splitlines()
    if not isinstance(value, list):
        return None
    if all(isinstance(row, str) and _SPACED.fullmatch(row) for row in value):
        return [row[::2] for row in value]
    texts = [cells for row in value if (cells := _row(row)) is not None]
    return texts if len(texts) == len(value) else None


def _is_nested(value: object) -> bool:
    if isinstance(value, list):
        return all(isinstance(row, list) for row in value)
    return isinstance(value, dict)


def _row(row: object) -> str | None:
    if isinstance(row, list) and all(map(_is_cell, row)):
        return "".join(cell or " " for cell in row)
    return row if isinstance(row, str) else None


def _is_cell(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and len(cell) < 2)
