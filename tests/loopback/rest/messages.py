"""Reading, posting, editing, deleting and reacting to messages."""

from __future__ import annotations

from ..limits import Refusal, check_not_empty, check_size
from ..payloads import BOT_ID, Json, stored_fields, time_of, user
from ..records import Call
from ..world import EPHEMERAL
from . import access
from .base import BaseRoutes
from .mentions import pinged_by

NONCE_SECONDS = 120
MOST_REACTIONS = 20
LOADING = 1 << 7


class MessageRoutes(BaseRoutes):
    async def accept(self, call: Call) -> None:
        return None

    async def get_history(self, call: Call, channel: str) -> list[Json]:
        if not access.check_reading(self.world, int(channel)).read_message_history:
            return []
        ids = [i for i in self.world.history[int(channel)] if i in self.world.messages]
        limit = min(int(call.query.get("limit", 50)), 100)
        if "after" in call.query:
            page = [i for i in ids if i > int(call.query["after"])][:limit]
        else:
            page = [i for i in ids if i < int(call.query.get("before", 2**63))][-limit:]
        return [self._read(self.world.messages[i]) for i in reversed(page)]

    async def get_message(self, call: Call, channel: str, message: str) -> Json:
        if not access.check_reading(self.world, int(channel)).read_message_history:
            raise Refusal(403, 50001, "Missing Access")
        return self._read(self._message_in(channel, message))

    def _read(self, message: Json) -> Json:
        return self.world.fetched(self.gateway.as_seen(message, self.gateway.content_intent))

    def _message(self, message: str) -> Json:
        if int(message) not in self.world.messages:
            raise Refusal(404, 10008, "Unknown Message")
        return self.world.messages[int(message)]

    def _message_in(self, channel: str, message: str) -> Json:
        """A private message is in no channel: only its interaction reaches it."""
        found = self._message(message)
        if found["channel_id"] != channel or found["flags"] & EPHEMERAL:
            raise Refusal(404, 10008, "Unknown Message")
        return found

    async def post_message(self, call: Call, channel: str) -> Json:
        access.check_post(self.world, int(channel), call.body)
        check_not_empty(call.body)
        nonce = str(call.body.get("nonce"))
        sent_at, message = self._nonces.get(nonce, (0.0, {}))
        if not call.body.get("enforce_nonce") or self.world.now() - sent_at >= NONCE_SECONDS:
            message = await self._publish(int(channel), call.body, interaction=False)
            self._nonces[nonce] = (self.world.now(), message)
            if thread := self.world.threads.get(int(channel)):
                thread.members.add(BOT_ID)
        return self.world.fetched(message) | ({"nonce": nonce} if "nonce" in message else {})

    async def _publish(self, channel_id: int, body: Json, *, interaction: bool) -> Json:
        check_size(body)
        await self.wake(channel_id)
        message = self.world.add_message(channel_id, user(BOT_ID), body)
        if not message["flags"] & EPHEMERAL:
            if pinged := pinged_by(self.world, message, interaction=interaction):
                self.world.pings[int(message["id"])] = pinged
            await self.gateway.send("MESSAGE_CREATE", message)
        return message

    async def _post_notice(self, channel_id: int, actor: int, body: Json) -> None:
        """Discord's own message about what `actor` did, which has them as its author."""
        notice = self.world.add_message(channel_id, user(actor), body)
        await self.gateway.send("MESSAGE_CREATE", notice)

    async def wake(self, channel_id: int) -> None:
        thread = self.world.threads.get(channel_id)
        if thread and thread.archived:
            thread.archived = False
            await self.gateway.send("THREAD_UPDATE", self.world.channel(channel_id))

    async def edit_message(self, call: Call, channel: str, message: str) -> Json:
        access.check_edit(self.world, int(channel))
        found = self._message_in(channel, message)
        if found["author"]["id"] != str(BOT_ID):
            raise Refusal(403, 50005, "Cannot edit a message authored by another user")
        if self.world.now() - time_of(message) > 3600:
            if self.world.old_edits_left < 1:
                text = "Maximum number of edits to messages older than 1 hour reached."
                raise Refusal(429, 30046, text, retry_after=0.01)
            self.world.old_edits_left -= 1
        return self.world.fetched(self._edit(found, call.body))

    @staticmethod
    def _edit(message: Json, body: Json) -> Json:
        """No edit changes who can see a message."""
        check_size(body)
        check_not_empty({**message, **body})
        flags = message["flags"] & ~LOADING | (body.get("flags") or 0) & ~EPHEMERAL
        kept = {known["id"]: known for known in message["attachments"]}
        message.update(stored_fields(body), flags=flags)
        message["attachments"] = [kept.get(str(a["id"]), a) for a in message["attachments"]]
        return message

    async def delete_message(self, call: Call, channel: str, message: str) -> None:
        access.check_channel(self.world, int(channel))
        if self._message_in(channel, message)["author"]["id"] != str(BOT_ID):
            access.check_moderation(self.world, int(channel))
        await self.remove(message)

    async def remove(self, message_id: str) -> None:
        message = self._message(message_id)
        del self.world.messages[int(message_id)]
        self.world.pins[int(message["channel_id"])].pop(int(message_id), None)
        if not message["flags"] & EPHEMERAL:
            where = {key: message[key] for key in ("id", "channel_id", "guild_id")}
            await self.gateway.send("MESSAGE_DELETE", where)

    async def react(self, call: Call, channel: str, message: str, emoji: str) -> None:
        access.check_reaction(self.world, int(channel))
        self._message_in(channel, message)
        reactions = self.world.reactions[int(message)]
        if emoji not in reactions:
            if len(reactions) == MOST_REACTIONS:
                raise Refusal(400, 30010, "Maximum number of reactions reached (20)")
            reactions.append(emoji)

    async def remove_reaction(self, call: Call, channel: str, message: str, emoji: str) -> None:
        access.check_channel(self.world, int(channel))
        access.check_awake(self.world, int(channel))
        self._message_in(channel, message)
        if emoji in self.world.reactions[int(message)]:
            self.world.reactions[int(message)].remove(emoji)
