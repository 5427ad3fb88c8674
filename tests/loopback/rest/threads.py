"""Channels, their threads, and who is in those."""

from __future__ import annotations

from ..limits import Refusal, check_thread_name
from ..payloads import BOT_ID, Json
from ..records import Call
from ..world import THREAD_NOTICE, THREAD_STARTER, Thread
from . import access
from .messages import MessageRoutes

HAS_THREAD = 1 << 5
EDITABLE = {
    "name": "name",
    "archived": "archived",
    "locked": "locked",
    "auto_archive_duration": "archive_minutes",
}


class ThreadRoutes(MessageRoutes):
    async def get_channel(self, call: Call, channel: str) -> Json:
        access.check_channel(self.world, int(channel))
        return self.world.channel(int(channel))

    async def start_thread(self, call: Call, channel: str, message: str | None) -> Json:
        parent, name = int(channel), call.body.get("name") or ""
        private = not message and call.body.get("type") in (None, 12)
        access.check_new_thread(self.world, parent, private)
        check_thread_name(name)
        source = self._message_in(channel, message) if message else None
        thread_id = int(message) if message else self.world.snowflake()
        if thread_id in self.world.threads and thread_id not in self.world.deleted_channels:
            raise Refusal(400, 160004, "A thread has already been created for this message")
        thread = Thread(parent, private=private, name=name, creator=BOT_ID, members={BOT_ID})
        thread.archive_minutes = call.body.get("auto_archive_duration") or 1440
        await self.add_thread(thread_id, thread)
        if source:
            source["flags"] |= HAS_THREAD
            source["thread"] = self.world.channel(thread_id)
            await self.gateway.send("MESSAGE_UPDATE", source)
            reference = {"channel_id": channel, "message_id": message}
            starter = {"type": THREAD_STARTER, "message_reference": reference}
            await self._post_notice(thread_id, BOT_ID, starter)
        elif not private:
            notice = {"content": name, "message_reference": {"channel_id": thread_id}}
            await self._post_notice(parent, BOT_ID, {"type": THREAD_NOTICE, **notice})
        call.status = 201
        return self.world.channel(thread_id)

    async def add_thread(self, thread_id: int, thread: Thread) -> None:
        self.world.added_channels[thread_id] = self.world.guild_of(thread.parent)
        self.world.deleted_channels.discard(thread_id)
        self.world.threads[thread_id] = thread
        event = {**self.world.channel(thread_id), "newly_created": True}
        await self.gateway.send("THREAD_CREATE", event)

    async def edit_thread(self, call: Call, channel: str) -> Json:
        if int(channel) not in self.world.threads or call.body.keys() - EDITABLE:
            raise Refusal(501, 0, f"the stand-in changes only a thread's {', '.join(EDITABLE)}")
        access.check_thread_change(self.world, int(channel), call.body)
        if "name" in call.body:
            check_thread_name(call.body["name"])
        for key, value in call.body.items():
            setattr(self.world.threads[int(channel)], EDITABLE[key], value)
        await self.gateway.send("THREAD_UPDATE", self.world.channel(int(channel)))
        return self.world.channel(int(channel))

    async def thread_member(self, call: Call, channel: str, who: str) -> Json | None:
        thread_id, user_id = int(channel), BOT_ID if who == "@me" else int(who)
        access.check_thread(self.world, thread_id)
        if call.method == "GET":
            if user_id not in self.world.threads[thread_id].members:
                raise Refusal(404, 10007, "Unknown Member")
            return self.world.thread_member(thread_id, user_id)
        joins = call.method == "PUT"
        access.check_membership_change(self.world, thread_id, user_id, joins)
        await (self.join_thread if joins else self.leave_thread)(thread_id, user_id)
        return None

    async def join_thread(self, thread_id: int, user_id: int) -> None:
        """Without the members intent, a bot hears only of its own joining and leaving."""
        members = self.world.threads[thread_id].members
        is_news = user_id == BOT_ID and user_id not in members
        members.add(user_id)
        if is_news:
            await self.gateway.send("THREAD_CREATE", self.world.channel(thread_id))
            added = [self.world.thread_member(thread_id, user_id)]
            await self._announce_members(thread_id, added_members=added)

    async def leave_thread(self, thread_id: int, user_id: int) -> None:
        self.world.threads[thread_id].members.discard(user_id)
        if user_id == BOT_ID:
            await self._announce_members(thread_id, removed_member_ids=[str(user_id)])

    async def _announce_members(self, thread_id: int, **change: object) -> None:
        thread = self.world.channel(thread_id)
        event = {key: thread[key] for key in ("id", "guild_id", "member_count")}
        await self.gateway.send("THREAD_MEMBERS_UPDATE", event | change)
