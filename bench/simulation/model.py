"""The rules, written again without any of the bot's code: guesses in, verdicts and scores out."""

from collections import defaultdict
from dataclasses import dataclass, field

MOST_MISSES, MINUTE = 10, 60
REACTIONS = {"found": "✅", "taken": "🔁", "repeat": "🔁"}


@dataclass(frozen=True)
class Guess:
    """`word` is what the player meant, or None for nonsense."""

    id: int
    player: int
    word: str | None
    by_cells: bool
    typed: bool
    text: str = ""

    @property
    def at(self) -> float:
        return (self.id >> 22) / 1000 + 1_420_070_400


@dataclass
class Round:
    """What the players saw of a round, and what they guessed. A daily lists its words."""

    id: int
    guild: int
    daily: bool
    grid: list[str]
    words: list[str]
    closes_at: float
    guesses: list[Guess] = field(default_factory=list)


@dataclass
class Result:
    verdicts: dict[Guess, str] = field(default_factory=dict)
    finders: dict[str, int] = field(default_factory=dict)
    cleared: bool = False


def play(round: Round, lost: set[int]) -> Result:
    """`lost` holds commands that never reached a bot. A typed guess is never lost."""
    result = Result()
    misses: dict[int, list[Guess]] = defaultdict(list)
    for guess in sorted(round.guesses, key=lambda guess: guess.id):
        if guess.id in lost or guess.at > round.closes_at or result.cleared:
            continue
        recent = [miss.text for miss in misses[guess.player] if guess.at - miss.at < MINUTE]
        if len(recent) >= MOST_MISSES:
            verdict = "throttled"
        elif guess.word is None:
            verdict = "miss"
            # The nonsense that is no pair of cells is longer than any word, so it is no try.
            if guess.by_cells and guess.text not in recent:
                misses[guess.player].append(guess)
        elif guess.word in result.finders:
            verdict = "repeat" if result.finders[guess.word] == guess.player else "taken"
        elif round.daily and not guess.by_cells:
            verdict = "unproven"
        else:
            verdict = "found"
            result.finders[guess.word] = guess.player
        result.verdicts[guess] = verdict
        result.cleared = not round.daily and len(result.finders) == len(round.words)
    return result
