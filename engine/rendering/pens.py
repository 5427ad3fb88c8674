"""The colours of rings."""

from gridhunt.engine.rendering.marks import GREY, WHITE, Pen

# They differ in lightness as well as hue, so that they stay apart without red or green vision.
# Each line is dark enough to carry a white number, and each fill pale enough for black letters.
PENS = (
    Pen("#0b5cad", "#6db1fc"),  # blue
    Pen("#b35300", "#ffa52e"),  # orange
    Pen("#00735e", "#a5f2dc"),  # green
    Pen("#7a1038", "#dd7487"),  # red
    Pen("#756a00", "#fff56b"),  # yellow
    Pen("#5a2a9e", "#e2ccff"),  # violet
)
UNFOUND = Pen(GREY, WHITE, width=0.04)

_TINT = 0.25


def pen_number(index: int) -> Pen:
    return PENS[index % len(PENS)]


def pen_in(colour: str) -> Pen:
    """A pen of any "#rrggbb", filled with a tint of it."""
    fill = bytes(round(255 - (255 - channel) * _TINT) for channel in bytes.fromhex(colour[1:]))
    return Pen(colour, f"#{fill.hex()}")
