"""Pins, by the current routes under /messages and by the deprecated ones."""

from __future__ import annotations

from datetime import datetime

from ..limits import Refusal
from ..payloads import BOT_ID, Json, timestamp
from ..records import Call
from ..world import NOTICES, PINNED_NOTICE
from . import access
from .messages import MessageRoutes

MOST_PINS, PAGE = 250, 50


class PinRoutes(MessageRoutes):
    async def get_pins(self, call: Call, channel: str, current: str | None) -> Json | list[Json]:
        may = access.check_channel(self.world, int(channel))
        pins = self.world.pins[int(channel)] if may.read_message_history else {}
        items = [
            {"pinned_at": timestamp(when), "message": self._read(self.world.messages[message])}
            for message, when in reversed(pins.items())
        ]
        if not current:
            self.deprecated.append("the old route for reading pins")
            return [item["message"] for item in items[:PAGE]]
        if "before" in call.query:
            before = datetime.fromisoformat(call.query["before"])
            items = [item for item in items if datetime.fromisoformat(item["pinned_at"]) < before]
        limit = min(int(call.query.get("limit", PAGE)), PAGE)
        return {"items": items[:limit], "has_more": len(items) > limit}

    async def change_pin(self, call: Call, channel: str, current: str | None, message: str) -> None:
        if not current:
            self.deprecated.append("the old route for pinning")
        access.check_pin(self.world, int(channel))
        found = self._message_in(channel, message)
        await (self.pin(found, BOT_ID) if call.method == "PUT" else self.unpin(found))

    async def pin(self, message: Json, actor: int) -> None:
        channel_id = int(message["channel_id"])
        pins = self.world.pins[channel_id]
        if message["type"] in NOTICES:
            raise Refusal(400, 50021, "Cannot execute action on a system message")
        if message["pinned"]:
            return
        if len(pins) == MOST_PINS:
            raise Refusal(400, 30003, f"Maximum number of pins reached ({MOST_PINS})")
        # Pages are cut by time, so no two pins may share one, even on a stopped clock.
        pins[int(message["id"])] = max(self.world.now(), max(pins.values(), default=0) + 0.001)
        await self._announce_pin(message, True)
        reference = {"message_id": message["id"], "guild_id": message["guild_id"]}
        notice = {"type": PINNED_NOTICE, "message_reference": reference}
        await self._post_notice(channel_id, actor, notice)

    async def unpin(self, message: Json) -> None:
        if self.world.pins[int(message["channel_id"])].pop(int(message["id"]), None):
            await self._announce_pin(message, False)

    async def _announce_pin(self, message: Json, pinned: bool) -> None:
        message["pinned"] = pinned
        latest = max(self.world.pins[int(message["channel_id"])].values(), default=None)
        event = {key: message[key] for key in ("guild_id", "channel_id")}
        event["last_pin_timestamp"] = latest and timestamp(latest)
        await self.gateway.send("MESSAGE_UPDATE", message)
        await self.gateway.send("CHANNEL_PINS_UPDATE", event)
