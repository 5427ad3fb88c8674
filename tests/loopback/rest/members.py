"""A server's members and their roles."""

from __future__ import annotations

from ..payloads import Json, user
from ..records import Call
from . import access
from .base import BaseRoutes


class MemberRoutes(BaseRoutes):
    async def get_member(self, call: Call, guild: str, who: str) -> Json:
        access.check_member(self.world, int(guild), int(who))
        return self.world.member(int(guild), int(who), user=user(int(who)))

    async def change_role(self, call: Call, guild: str, who: str, role: str) -> None:
        access.check_member(self.world, int(guild), int(who))
        access.check_assignable(self.world, int(guild), int(role))
        held = self.world.member_roles.setdefault((int(guild), int(who)), set())
        (held.add if call.method == "PUT" else held.discard)(int(role))
