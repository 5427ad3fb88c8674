"""What a server's owner does to it, and the events that tell the bot."""

from __future__ import annotations

from collections.abc import Iterable

from .people import People
from .server import Server
from .world import BOT_ID, Thread, bits, user


class Owner:
    """Acts in one server. Permissions go by discord.py's names, such as "send_messages"."""

    def __init__(self, server: Server, guild: int | None = None) -> None:
        self.server, self.world, self.gateway = server, server.world, server.gateway
        self.guild = guild or self.world.guilds[0]

    async def create_role(
        self,
        name: str = "role",
        *,
        position: int = 1,
        permissions: Iterable[str] = (),
        mentionable: bool = False,
        managed: bool = False,
    ) -> int:
        role_id = self.world.snowflake()
        role = self.world.roles[self.guild][role_id] = {
            "id": str(role_id),
            "name": name,
            "position": position,
            "permissions": str(bits(*permissions)),
            "mentionable": mentionable,
            "managed": managed,
            "colors": {"primary_color": 0},
        }
        await self.gateway.send("GUILD_ROLE_CREATE", {"guild_id": str(self.guild), "role": role})
        return role_id

    async def delete_role(self, role: int) -> None:
        del self.world.roles[self.guild][role]
        for held in self.world.member_roles.values():
            held.discard(role)
        event = {"guild_id": str(self.guild), "role_id": str(role)}
        await self.gateway.send("GUILD_ROLE_DELETE", event)

    async def give_role(self, player: int, role: int) -> None:
        self.world.member_roles.setdefault((self.guild, People.id_of(player)), set()).add(role)

    async def give_bot_role(self, role: int) -> None:
        self.world.member_roles.setdefault((self.guild, BOT_ID), set()).add(role)
        # A bot hears of changes to itself even without the members intent.
        me = self.world.member(self.guild, BOT_ID, user=user(BOT_ID))
        await self.gateway.send("GUILD_MEMBER_UPDATE", {**me, "guild_id": str(self.guild)})

    async def remove_member(self, player: int) -> None:
        self.world.departed.add((self.guild, People.id_of(player)))
        self.world.member_roles.pop((self.guild, People.id_of(player)), None)

    async def withhold(self, *permissions: str) -> None:
        """Take permissions from @everyone, and so from the bot, in the whole server."""
        self.world.withheld[self.guild] = bits(*permissions)
        event = {"guild_id": str(self.guild), "role": self.world.guild(self.guild)["roles"][0]}
        await self.gateway.send("GUILD_ROLE_UPDATE", event)

    async def deny(self, channel: int, *permissions: str, announce: bool = True) -> None:
        """Take permissions from the bot. Unannounced, it learns of that only by being refused."""
        allow, deny = self.world.overwrites.get(channel, (0, 0))
        changed = bits(*permissions)
        await self._overwrite(channel, allow & ~changed, deny | changed, announce)

    async def allow(self, channel: int, *permissions: str, announce: bool = True) -> None:
        allow, deny = self.world.overwrites.get(channel, (0, 0))
        changed = bits(*permissions)
        await self._overwrite(channel, allow | changed, deny & ~changed, announce)

    async def _overwrite(self, channel: int, allow: int, deny: int, announce: bool) -> None:
        if channel in self.world.threads:
            raise ValueError("a thread has no permissions of its own: change its parent's")
        self.world.overwrites[channel] = (allow, deny)
        if announce:
            await self.gateway.send("CHANNEL_UPDATE", self.world.channel(channel))

    async def create_channel(self) -> int:
        channel = self.world.snowflake()
        self.world.added_channels[channel] = self.guild
        await self.gateway.send("CHANNEL_CREATE", self.world.channel(channel))
        return channel

    async def create_thread(self, parent: int | None = None) -> int:
        thread = self.world.snowflake()
        self.world.added_channels[thread] = self.guild
        self.world.threads[thread] = Thread(parent or self.guild + 1)
        event = {**self.world.channel(thread), "newly_created": True}
        await self.gateway.send("THREAD_CREATE", event)
        return thread

    async def archive(self, thread: int, archived: bool = True) -> None:
        self.world.threads[thread].archived = archived
        await self.gateway.send("THREAD_UPDATE", self.world.channel(thread))

    async def lock(self, thread: int, locked: bool = True) -> None:
        self.world.threads[thread].locked = locked
        await self.gateway.send("THREAD_UPDATE", self.world.channel(thread))

    async def delete_channel(self, channel: int) -> None:
        """Delete a thread, or a channel with its threads."""
        threads = self.world.threads
        self.world.deleted_channels |= {
            channel,
            *(t for t in threads if threads[t].parent == channel),
        }
        event = "THREAD_DELETE" if channel in threads else "CHANNEL_DELETE"
        await self.gateway.send(event, self.world.channel(channel))

    async def delete_message(self, message_id: int | str) -> None:
        await self.server.routes.remove(str(message_id))

    async def remove_bot(self) -> None:
        self.world.departed.add((self.guild, BOT_ID))
        self.world.member_roles.pop((self.guild, BOT_ID), None)
        await self.gateway.deliver(self.guild, "GUILD_DELETE", {"id": str(self.guild)})

    async def add_bot(self) -> None:
        self.world.departed.discard((self.guild, BOT_ID))
        guild = self.world.guild(self.guild)
        del guild["unavailable"]  # Its absence is what tells joining from the end of an outage.
        await self.gateway.deliver(self.guild, "GUILD_CREATE", guild)

    async def begin_outage(self) -> None:
        self.world.unavailable.add(self.guild)
        event = {"id": str(self.guild), "unavailable": True}
        await self.gateway.deliver(self.guild, "GUILD_DELETE", event)

    async def end_outage(self) -> None:
        self.world.unavailable.discard(self.guild)
        await self.gateway.deliver(self.guild, "GUILD_CREATE", self.world.guild(self.guild))
