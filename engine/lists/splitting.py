"""Finds separators and clue marks only where they are meant as such."""

import re

# Stretches in which a comma or a colon is only text: quotes, brackets, `:emoji:`, links, times.
_SHELTERED = re.compile(
    r"""(?=["“„«(<:\[]) (?:  # looking ahead lets the search hurry past ordinary text
        (?<!\w)"[^"]*" | “[^“”]*” | „[^„“”]*[“”] | «[^«»]*» | \([^()]*\)
      | (?<=\w[ ])\[[^\[\]]*\]
      | <a?:\w+:\d+> | (?<![\w:])(?::\w+:)++ | :// | (?<=\d):(?=\d)
    )""",
    re.VERBOSE,
)


def masked(text: str) -> str:
    """The text with its sheltered stretches blotted out, so that positions still agree."""
    return _SHELTERED.sub(lambda match: "x" * len(match[0]), text)


def split_outside_quotes(text: str, separator: re.Pattern[str]) -> list[str]:
    stretches, start = [], 0
    for match in separator.finditer(masked(text)):
        stretches.append(text[start : match.start()])
        start = match.end()
    return [*stretches, text[start:]]
