"""Reads a grid saved as JSON: a puzzle from `gridhunt make`, or a list of rows."""

import json


def rows_in_json(text: str) -> list[str] | None:
    """The rows, each given as a string or a list of cells; None if the text is anything else."""
    if not text.lstrip().startswith(("{", "[")):
        return None
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    rows = value.get("grid") if isinstance(value, dict) else value
    if not isinstance(rows, list):
        return None
    texts = [cells for row in rows if (cells := _row(row)) is not None]
    return texts if len(texts) == len(rows) else None


def _row(row: object) -> str | None:
    if isinstance(row, list) and all(isinstance(cell, str) and len(cell) < 2 for cell in row):
        return "".join(cell or " " for cell in row)
    return row if isinstance(row, str) else None
