"""The one family of errors whose text is fit to show to a person."""


class BadInput(ValueError):
    """Something that a person can mend. The text names the cause and the remedy."""


class DoesNotFit(BadInput):
    """The grid is too small. `words` found no place; a square of side `size` holds them all."""

    def __init__(self, message: str, words: tuple[str, ...] = (), size: int | None = None) -> None:
        super().__init__(message)
        self.words = words
        self.size = size
