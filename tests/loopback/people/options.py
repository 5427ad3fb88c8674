"""Turns what a member picks into an interaction's values, and the objects that they name."""

from __future__ import annotations

from typing import Any

from ..payloads import BOT_ID, Json, user, without
from ..server import Server
from ..world import MODERATOR

PLAYER_ZERO = 700_000_000_000_000_000


def id_of(player: int) -> int:
    return player if player in (MODERATOR, BOT_ID) else PLAYER_ZERO + player


def player_of(user_id: int) -> int:
    return user_id if user_id in (MODERATOR, BOT_ID) else user_id - PLAYER_ZERO


def named(nodes: list[Json], name: str) -> Json:
    for node in nodes:
        if node["name"] == name:
            return node
    raise LookupError(f"the bot registered no command or option named {name!r}")


class Picks:
    """One member's picks in one interaction. Each gives its id, and adds to `resolved`."""

    def __init__(self, server: Server, channel: int, player: int) -> None:
        self.server, self.world, self.picker = server, server.world, id_of(player)
        self.here, self.guild = channel, server.world.guild_of(channel)
        self.resolved: Json = {}

    def option(self, spec: Json, value: Any) -> Any:
        if spec["type"] == 7:
            return self.channel(value, spec.get("channel_types"))
        if pick := {6: self.member, 8: self.role, 11: self.file}.get(spec["type"]):
            return pick(value)
        for choice in spec.get("choices") or []:
            if str(value).lower() in (str(choice["value"]).lower(), choice["name"].lower()):
                return choice["value"]
        return str(value) if spec["type"] == 3 else value

    def member(self, player: int) -> str:
        """Someone who has left the server is a user and no member."""
        who = id_of(player)
        if (self.guild, who) not in self.world.departed:
            may = str(self.world.permissions(self.guild, who, self.here))
            member = self.world.member(self.guild, who, permissions=may)
            self.resolved.setdefault("members", {})[str(who)] = without(member, "deaf", "mute")
        return self._resolve("users", user(who))

    def role(self, role_id: int) -> str:
        roles = {role["id"]: role for role in self.world.guild(self.guild)["roles"]}
        return self._resolve("roles", roles[str(role_id)])

    def channel(self, channel_id: int, types: list[int] | None = None) -> str:
        """Never obfuscated, and with what the member and the bot may do there."""
        channel = without(self.world.channel(channel_id), "permission_overwrites", "member")
        if types and channel["type"] not in types:
            raise ValueError(f"Discord would offer no channel of type {channel['type']} here")
        channel["permissions"] = str(self.world.permissions(self.guild, self.picker, channel_id))
        channel["app_permissions"] = str(self.world.bot_permissions(channel_id).value)
        return self._resolve("channels", channel)

    def file(self, file: tuple[str, bytes]) -> str:
        return self._resolve("attachments", self.server.attachment(*file))

    def _resolve(self, kind: str, picked: Json) -> str:
        self.resolved.setdefault(kind, {})[picked["id"]] = picked
        return picked["id"]
