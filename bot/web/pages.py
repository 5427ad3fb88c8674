"""The pages that are open, and when each of them is due a new snapshot."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from gridhunt.bot.game import Game, Listener, Tasks
from gridhunt.bot.model.guesses import Judgement, Submission
from gridhunt.bot.model.links import Link, PrivateView, SharedView
from gridhunt.bot.model.rounds import Round
from gridhunt.bot.web import limits

# The more pages a round has, the less often they hear of a change that is only in its standings.
STANDINGS_SECONDS_A_PAGE = 0.01
FEW_PAGES = 20


@dataclass(eq=False, slots=True)
class Page:
    """With `is_stale`, the link and the private view have to be read again.

    An empty `dismissal` ends its stream without a reason, so that it comes back.
    """

    link: Link
    own_grid: bool | None
    private: PrivateView | None = None
    is_stale: bool = True
    dismissal: str | None = None
    due: asyncio.Event = field(default_factory=asyncio.Event)

    def read_again(self) -> None:
        self.is_stale = True
        self.due.set()

    def dismiss(self, reason: str) -> None:
        self.dismissal = reason
        self.due.set()


@dataclass(slots=True)
class _RoundPages:
    """One reading of the shared view serves them all."""

    guild_id: int
    by_player: dict[int, list[Page]] = field(default_factory=dict)
    reading: asyncio.Task[SharedView | Exception] | None = None
    standings_are_due: bool = False

    def __iter__(self) -> Iterator[Page]:
        return (page for pages in self.by_player.values() for page in pages)

    def update_all(self) -> None:
        self.reading, self.standings_are_due = None, False
        for page in self:
            page.due.set()


class OpenPages(Listener):
    def __init__(self, game: Game, tasks: Tasks) -> None:
        self._game = game
        self._tasks = tasks
        self._by_round: dict[int, _RoundPages] = {}
        self._count = 0

    def __len__(self) -> int:
        return self._count

    @contextmanager
    def holding(self, page: Page) -> Iterator[None]:
        """A player's oldest page gives way, since that is often one whose line has died unseen."""
        round, user_id = page.link.round, page.link.user_id
        pages = self._by_round.setdefault(round.id, _RoundPages(round.guild_id))
        theirs = pages.by_player.setdefault(user_id, [])
        theirs.append(page)
        for old in theirs[: -limits.PAGES_A_PLAYER]:
            old.dismiss("replaced")
        self._count += 1
        try:
            yield
        finally:
            self._count -= 1
            theirs.remove(page)
            if not theirs:
                del pages.by_player[user_id]
            if not pages.by_player:
                del self._by_round[round.id]

    async def shared_view(self, round_id: int) -> SharedView:
        pages = self._by_round.get(round_id)
        if pages is None:
            return await self._game.links.shared_view(round_id)
        reading = pages.reading = pages.reading or self._tasks.spawn(self._read(round_id))
        view = await asyncio.shield(reading)  # A page that closes must not cancel it for the rest.
        if isinstance(view, Exception):
            pages.reading = None
            raise view
        return view

    def close(self) -> None:
        for pages in self._by_round.values():
            for page in pages:
                page.dismiss("")

    def judged(self, round: Round, submission: Submission, judgements: Sequence[Judgement]) -> None:
        if any(judgement.verdict.scores for judgement in judgements):
            self.progressed(round, submission.user_id)

    def progressed(self, round: Round, user_id: int) -> None:
        if pages := self._by_round.get(round.id):
            for page in pages.by_player.get(user_id, ()):
                page.read_again()
            self._update_standings(pages)

    def changed(self, round: Round) -> None:
        if pages := self._by_round.get(round.id):
            pages.reading = None
            self._update_standings(pages)
            for page in pages:
                if not (page.private and page.private.own):
                    # The word that was found may be the one that its hint is about.
                    page.is_stale |= not page.private or page.private.hint is not None
                    page.due.set()

    def ended(self, round: Round) -> None:
        if pages := self._by_round.get(round.id):
            _read_again(pages)

    def resumed(self, rounds: Sequence[Round]) -> None:
        for pages in self._by_round.values():
            _read_again(pages)

    def unlinked(self, guild_id: int, user_id: int) -> None:
        for pages in self._by_round.values():
            if pages.guild_id == guild_id:
                for page in pages.by_player.get(user_id, ()):
                    page.dismiss("dead")

    async def _read(self, round_id: int) -> SharedView | Exception:
        """A failure is for those who wait to deal with, and not for the log."""
        try:
            return await self._game.links.shared_view(round_id)
        except Exception as error:
            return error

    def _update_standings(self, pages: _RoundPages) -> None:
        if len(pages.by_player) <= FEW_PAGES:
            pages.update_all()
        elif not pages.standings_are_due:
            pages.standings_are_due = True
            self._tasks.spawn(_update_later(pages))


async def _update_later(pages: _RoundPages) -> None:
    await asyncio.sleep(len(pages.by_player) * STANDINGS_SECONDS_A_PAGE)
    pages.update_all()


def _read_again(pages: _RoundPages) -> None:
    pages.reading = None
    for page in pages:
        page.read_again()
