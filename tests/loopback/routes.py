"""What each REST call does to the world."""

from __future__ import annotations

import time

from . import access
from .gateway import Gateway
from .limits import Refusal, check_choices, check_command, check_form, check_not_empty, check_size
from .mentions import pinged_by
from .records import Call, Exchange
from .world import BOT_ID, EPHEMERAL, Json, World, user

NONCE_SECONDS = 120
MESSAGE = r"/channels/(\d+)/messages/(\d+)"
ROUTES = [  # method, path, handler, rate-limit bucket
    ("GET", r"/users/(@me|\d+)", "get_user", None),
    ("GET", r"/users/@me/guilds", "get_guilds", None),
    ("GET", r"/(?:oauth2/)?applications/@me", "get_application", None),
    ("GET", r"/gateway(?:/bot)?", "get_gateway", None),
    ("GET", r"/applications/\d+(?:/guilds/\d+)?/commands", "get_commands", None),
    ("PUT", r"/applications/\d+(?:/guilds/\d+)?/commands", "put_commands", None),
    ("POST", r"/applications/\d+(?:/guilds/\d+)?/commands", "post_command", None),
    ("GET", r"/guilds/(\d+)/members/(\d+)", "get_member", None),
    ("GET", r"/channels/(\d+)", "get_channel", None),
    ("PATCH", r"/channels/(\d+)", "edit_thread", None),
    ("GET", r"/channels/(\d+)/messages", "get_history", None),
    ("POST", r"/channels/(\d+)/messages", "post_message", "send"),
    ("GET", MESSAGE, "get_message", None),
    ("PATCH", MESSAGE, "edit_message", "edit"),
    ("DELETE", MESSAGE, "delete_message", None),
    ("PUT", MESSAGE + r"/reactions/([^/]+)/@me", "react", "react"),
    ("PUT|DELETE", r"/channels/\d+/(?:messages/)?pins/\d+", "accept", None),
    ("PUT|DELETE", r"/guilds/(\d+)/members/(\d+)/roles/(\d+)", "change_role", None),
    ("POST", r"/channels/\d+/typing", "accept", None),
    ("POST", r"/interactions/\d+/(\w+)/callback", "callback", None),
    ("POST", r"/webhooks/\d+/(\w+)", "follow_up", None),
    ("GET|PATCH|DELETE", r"/webhooks/\d+/(\w+)/messages/(@original|\d+)", "own_reply", None),
]


class Routes:
    def __init__(
        self, world: World, gateway: Gateway, exchanges: dict[str, Exchange], address: str
    ) -> None:
        self.world, self.gateway, self.exchanges, self.address = world, gateway, exchanges, address
        self._nonces: dict[str, tuple[float, Json]] = {}

    async def accept(self, call: Call) -> None:
        return None

    async def get_user(self, call: Call, who: str) -> Json:
        return user(BOT_ID if who == "@me" else int(who))

    async def get_guilds(self, call: Call) -> list[Json]:
        world, after = self.world, int(call.query.get("after", 0))
        ids = [guild for guild in world.guilds if guild > after and world.has_bot(guild)]
        return [
            {
                "id": str(guild),
                "name": world.guild(guild)["name"],
                "permissions": str(world.permissions(guild, BOT_ID)),
            }
            for guild in ids[: min(int(call.query.get("limit", 200)), 200)]
        ]

    async def get_member(self, call: Call, guild: str, who: str) -> Json:
        access.check_member(self.world, int(guild), int(who))
        return self.world.member(int(guild), int(who), user=user(int(who)))

    async def change_role(self, call: Call, guild: str, who: str, role: str) -> None:
        access.check_member(self.world, int(guild), int(who))
        access.check_assignable(self.world, int(guild), int(role))
        held = self.world.member_roles.setdefault((int(guild), int(who)), set())
        (held.add if call.method == "PUT" else held.discard)(int(role))

    async def get_application(self, call: Call) -> Json:
        return {
            "id": str(BOT_ID),
            "name": "puzzles",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": user(1),
            "verify_key": "",
            "flags": 1 << 19 if self.gateway.content_intent else 0,
        }

    async def get_gateway(self, call: Call) -> Json:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": f"ws://{self.address}/", "shards": 1, "session_start_limit": limit}

    async def get_commands(self, call: Call) -> list[Json]:
        return self.world.commands

    async def put_commands(self, call: Call) -> list[Json]:
        self.world.commands = [self._registered(command) for command in call.body]
        return self.world.commands

    async def post_command(self, call: Call) -> Json:
        others = [known for known in self.world.commands if known["name"] != call.body["name"]]
        self.world.commands = [*others, self._registered(call.body)]
        return self.world.commands[-1]

    def _registered(self, command: Json) -> Json:
        check_command(command)
        ids = {"id": str(self.world.snowflake()), "application_id": str(BOT_ID), "version": "1"}
        return {"description": "", **command, **ids}

    async def get_channel(self, call: Call, channel: str) -> Json:
        access.check_channel(self.world, int(channel))
        return self.world.channel(int(channel))

    async def edit_thread(self, call: Call, channel: str) -> Json:
        if int(channel) not in self.world.threads or call.body != {"archived": False}:
            raise Refusal(501, 0, "the only change to a channel that the stand-in has is waking")
        access.check_post(self.world, int(channel), {})
        await self.wake(int(channel))
        return self.world.channel(int(channel))

    async def wake(self, channel_id: int) -> None:
        thread = self.world.threads.get(channel_id)
        if thread and thread.archived:
            thread.archived = False
            await self.gateway.send("THREAD_UPDATE", self.world.channel(channel_id))

    async def get_history(self, call: Call, channel: str) -> list[Json]:
        if not access.check_channel(self.world, int(channel)).read_message_history:
            return []
        ids = [i for i in self.world.history[int(channel)] if i in self.world.messages]
        limit = min(int(call.query.get("limit", 50)), 100)
        if "after" in call.query:
            page = [i for i in ids if i > int(call.query["after"])][:limit]
        else:
            page = [i for i in ids if i < int(call.query.get("before", 2**63))][-limit:]
        allowed = self.gateway.content_intent
        seen = [self.gateway.as_seen(self.world.messages[i], allowed) for i in reversed(page)]
        seen = [self.world.with_reactions(message) for message in seen]
        hidden = ("nonce", "member", "guild_id")  # History carries none of these.
        return [{k: v for k, v in message.items() if k not in hidden} for message in seen]

    async def _publish(self, channel_id: int, body: Json, *, interaction: bool = True) -> Json:
        check_size(body)
        await self.wake(channel_id)
        message = self.world.add_message(channel_id, user(BOT_ID), body)
        if not message["flags"] & EPHEMERAL:
            if pinged := pinged_by(self.world, message, interaction=interaction):
                self.world.pings[int(message["id"])] = pinged
            await self.gateway.send("MESSAGE_CREATE", message)
        return message

    async def post_message(self, call: Call, channel: str) -> Json:
        access.check_post(self.world, int(channel), call.body)
        check_not_empty(call.body)
        nonce = str(call.body.get("nonce"))
        sent_at, earlier = self._nonces.get(nonce, (0.0, {}))
        if call.body.get("enforce_nonce") and self.world.now() - sent_at < NONCE_SECONDS:
            return earlier
        message = await self._publish(int(channel), call.body, interaction=False)
        self._nonces[nonce] = (self.world.now(), message)
        return message

    def _message(self, message: str) -> Json:
        if int(message) not in self.world.messages:
            raise Refusal(404, 10008, "Unknown Message")
        return self.world.messages[int(message)]

    async def get_message(self, call: Call, channel: str, message: str) -> Json:
        if not access.check_channel(self.world, int(channel)).read_message_history:
            raise Refusal(403, 50001, "Missing Access")
        return self.world.with_reactions(self._message(message))

    async def edit_message(self, call: Call, channel: str, message: str) -> Json:
        access.check_edit(self.world, int(channel))
        if self._message(message)["author"]["id"] != str(BOT_ID):
            raise Refusal(403, 50005, "Cannot edit a message authored by another user")
        return self._edit(self._message(message), call.body)

    @staticmethod
    def _edit(message: Json, body: Json) -> Json:
        check_size(body)
        check_not_empty({**message, **body})
        flags = message["flags"] | (body.get("flags") or 0)
        kept = {known["id"]: known for known in message["attachments"]}
        message.update(body, flags=flags)
        message["content"] = message["content"] or ""
        message["attachments"] = [kept.get(str(a["id"]), a) for a in message["attachments"]]
        return message

    async def delete_message(self, call: Call, channel: str, message: str) -> None:
        access.check_channel(self.world, int(channel))
        await self.remove(message)

    async def remove(self, message_id: str) -> None:
        message = self._message(message_id)
        del self.world.messages[int(message_id)]
        if not message["flags"] & EPHEMERAL:
            where = {key: message[key] for key in ("id", "channel_id", "guild_id")}
            await self.gateway.send("MESSAGE_DELETE", where)

    async def react(self, call: Call, channel: str, message: str, emoji: str) -> None:
        access.check_reaction(self.world, int(channel))
        self._message(message)
        if emoji not in self.world.reactions[int(message)]:
            self.world.reactions[int(message)].append(emoji)

    async def callback(self, call: Call, token: str) -> Json:
        exchange, kind, data = self.exchanges[token], call.body["type"], call.body.get("data") or {}
        if exchange.answered:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if time.monotonic() - exchange.started > 3:
            raise Refusal(404, 10062, "Unknown interaction")
        if kind == 4:
            check_not_empty(data)
        if kind in (4, 5):  # a reply, or "thinking"
            exchange.original = await self._publish(int(exchange.payload["channel_id"]), data)
        elif kind in (6, 7):  # the message that carries the button
            exchange.original = self._edit(exchange.payload["message"], data)
        elif kind == 8:
            check_choices(data["choices"])
            exchange.choices = data["choices"]
        elif kind == 9:
            check_form(data)
            exchange.modal = data
        if kind in (4, 7) and exchange.original:
            exchange.replies.append(exchange.original)
        exchange.answered = time.monotonic()
        about: Json = {"id": exchange.payload["id"], "type": exchange.payload["type"]}
        if not exchange.original:
            return {"interaction": about}
        about["response_message_id"] = exchange.original["id"]
        return {"interaction": about, "resource": {"type": kind, "message": exchange.original}}

    async def follow_up(self, call: Call, token: str) -> Json:
        exchange = self.exchanges[token]
        if not exchange.answered:
            raise Refusal(404, 10015, "Unknown Webhook")
        check_not_empty(call.body)
        thinking = exchange.original is not exchange.payload.get("message")
        if exchange.original and thinking and not exchange.replies:
            # The first follow-up fills in the "thinking" message, and keeps who can see it.
            reply = self._edit(exchange.original, {**call.body, "flags": 0})
        else:
            reply = await self._publish(int(exchange.payload["channel_id"]), call.body)
        exchange.replies.append(reply)
        return reply

    async def own_reply(self, call: Call, token: str, which: str) -> Json | None:
        exchange = self.exchanges[token]
        if which == "@original" and not exchange.original:
            raise Refusal(404, 10015, "Unknown Webhook")
        message_id = exchange.original["id"] if which == "@original" else which
        if call.method == "DELETE":
            await self.remove(message_id)
            return None
        message = self._message(message_id)
        if call.method == "PATCH":
            exchange.replies.append(self._edit(message, call.body))
        return message
