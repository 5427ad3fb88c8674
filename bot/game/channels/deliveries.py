"""`game.deliveries`: the record of what each channel has been told."""

from collections.abc import Mapping

from gridhunt.bot.game.channels.alerting import Alerting
from gridhunt.bot.game.channels.announcing import news_of
from gridhunt.bot.game.open_rounds import OpenRounds
from gridhunt.bot.game.standings.points import void_round
from gridhunt.bot.model.channels.announcements import Alert, Announcement, News
from gridhunt.bot.model.channels.deliveries import Acknowledgement, Delivery, Pin, Winner
from gridhunt.bot.model.channels.faults import Cause, Purpose
from gridhunt.bot.store import guesses, lists, rounds
from gridhunt.bot.store.channels import announcements, boards, pins
from gridhunt.bot.store.database.writer import Database, Transaction


class Deliveries:
    def __init__(self, database: Database, open_rounds: OpenRounds, alerting: Alerting) -> None:
        self._database = database
        self._alerting = alerting
        self._open_rounds = open_rounds

    async def of_round(self, round_id: int) -> Delivery | None:
        return await boards.of_round(self._database, round_id)

    async def unsettled(self) -> list[Delivery]:
        serves = self._database.serves
        return [one for one in await boards.unsettled(self._database) if serves(one.guild_id)]

    async def perhaps_unacknowledged(self) -> list[Acknowledgement]:
        return await guesses.perhaps_unacknowledged(self._database)

    async def mark_shown(
        self, delivery: Delivery, message_id: int, *, current: bool = True
    ) -> None:
        """The board is this message; if `current`, it shows the revision that `delivery` names."""

        async def job(tx: Transaction) -> None:
            if delivery.message_id is None:
                await boards.mark_posted(tx.db, delivery.round_id, message_id)
                play = self._open_rounds.glance(delivery.channel_id)
                if play and play.round.id == delivery.round_id:
                    play.board_id = play.board_id or message_id
            if current:
                await boards.mark_shown(tx.db, delivery.round_id, delivery.revision)

        await self._database.write(job)

    async def mark_lost(self, round_id: int, message_id: int) -> None:
        await self._database.write(lambda tx: boards.mark_lost(tx.db, round_id, message_id))

    async def mark_recapped(self, round_id: int, message_id: int) -> None:
        await self._database.write(lambda tx: boards.mark_recapped(tx.db, round_id, message_id))

    async def settle(self, delivery: Delivery, *, unseen: bool = False) -> None:
        """A round that nobody could see becomes void, so that it breaks no streak.

        If it was a daily, its list goes back to the front of the queue.
        """

        async def job(tx: Transaction) -> None:
            round = await rounds.by_id(tx.db, delivery.round_id) if unseen else None
            if round and not round.void:
                await void_round(tx.db, round)
                if round.day and round.list_key:
                    await lists.put_back(tx.db, round.guild_id, round.list_key, round.day)
                    await self._alerting.never_seen(tx, round)
            await boards.settle(tx.db, delivery.round_id, delivery.revision)

        await self._database.write(job)

    async def mark_heard(self, message_by_round: Mapping[int, int]) -> None:
        await self._database.write(lambda tx: boards.mark_heard(tx.db, message_by_round))

    async def announcements(self) -> list[Announcement]:
        """Those that are not posted yet."""
        serves = self._database.serves
        return [one for one in await announcements.owed(self._database) if serves(one.guild_id)]

    async def news(self, announcement: Announcement) -> News | None:
        return await news_of(self._database, announcement)

    async def mark_announced(self, announcement: Announcement) -> None:
        await self._database.write(lambda tx: announcements.remove(tx.db, announcement.id))

    async def winners(self, guild_id: int) -> dict[Winner, int]:
        return await boards.winners(self._database, guild_id)

    async def add_winner(self, guild_id: int, round_id: int, winner: Winner) -> None:
        await self._database.write(lambda tx: boards.add_winner(tx.db, guild_id, round_id, winner))

    async def drop_winner(self, winner: Winner) -> None:
        await self._database.write(lambda tx: boards.drop_winner(tx.db, winner))

    async def pins_to_change(self, guild_id: int | None = None) -> dict[Pin, bool]:
        """Whether each is to be pinned. Unpinning comes first, since it makes room."""
        ours = await pins.ours(self._database, guild_id)
        wanted = await pins.wanted(self._database, guild_id)
        changes = dict.fromkeys(ours.keys() - wanted, False)
        changes |= {pin: True for pin in wanted if not ours.get(pin)}
        return {pin: up for pin, up in changes.items() if self._database.serves(pin.guild_id)}

    async def note_pin(self, pin: Pin, *, confirmed: bool) -> None:
        await self._database.write(lambda tx: pins.note(tx.db, pin, confirmed=confirmed))

    async def drop_pin(self, pin: Pin) -> None:
        await self._database.write(lambda tx: pins.drop(tx.db, pin))

    async def note_fault(
        self,
        guild_id: int,
        channel_id: int,
        cause: Cause,
        purpose: Purpose,
        parent_id: int | None = None,
    ) -> None:
        alert = Alert(channel_id, cause)
        await self._database.write(
            lambda tx: self._alerting.refused(tx, guild_id, alert, purpose, parent_id)
        )

    async def note_success(self, guild_id: int, channel_id: int, purpose: Purpose) -> None:
        """Costs nothing, unless moderators were alerted that this failed."""
        if self._alerting.awaits(channel_id, purpose):
            await self._database.write(
                lambda tx: self._alerting.mended(tx, guild_id, channel_id, purpose)
            )
