"""Answers to interactions: the first, the follow-ups, and edits to both."""

from __future__ import annotations

import time

from ..limits import Refusal, check_choices, check_form, check_not_empty
from ..payloads import BOT_ID, Json, stored_components
from ..records import Call, Exchange
from ..world import EPHEMERAL
from .messages import LOADING, MessageRoutes

FIRST_ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60
REPLY, THINKING, DEFERRED_UPDATE, UPDATE, CHOICES, FORM = range(4, 10)
COMMAND, COMPONENT, AUTOCOMPLETE, SUBMISSION = range(2, 6)
ANSWERS = {
    COMMAND: {REPLY, THINKING, FORM},
    COMPONENT: {REPLY, THINKING, DEFERRED_UPDATE, UPDATE, FORM},
    AUTOCOMPLETE: {CHOICES},
    SUBMISSION: {REPLY, THINKING, DEFERRED_UPDATE, UPDATE},
}


class InteractionRoutes(MessageRoutes):
    async def callback(self, call: Call, token: str) -> Json:
        exchange, kind, data = self.exchanges[token], call.body["type"], call.body.get("data") or {}
        if exchange.answered:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if time.monotonic() + call.upload_seconds - exchange.started > FIRST_ANSWER_SECONDS:
            raise Refusal(404, 10062, "Unknown interaction")
        pressed = exchange.payload.get("message")
        if kind not in ANSWERS[exchange.payload["type"]] or (kind == UPDATE and not pressed):
            raise Refusal(400, 50035, f"Invalid Form Body: no answer of type {kind} fits here")
        if kind == REPLY:
            check_not_empty(data)
            exchange.original = await self._reply(exchange, data)
        elif kind == THINKING:
            flags = (data.get("flags") or 0) | LOADING
            exchange.original = await self._reply(exchange, {"flags": flags})
        elif kind == DEFERRED_UPDATE:
            exchange.original = pressed
        elif kind == UPDATE:
            exchange.original = self._edit(pressed, data)
        elif kind == CHOICES:
            check_choices(data["choices"])
            exchange.choices = data["choices"]
        elif kind == FORM:
            self._open_form(exchange, data)
        if kind in (REPLY, UPDATE):
            exchange.replies.append(exchange.original)
        exchange.answered = time.monotonic()
        return self._receipt(exchange, kind)

    def _open_form(self, exchange: Exchange, form: Json) -> None:
        check_form(form)
        if any(part["type"] == 1 for part in form["components"]):
            self.deprecated.append(f"a row in place of a label in the form {form['title']}")
        exchange.modal = {**form, "components": stored_components(form["components"])}

    def _receipt(self, exchange: Exchange, kind: int) -> Json:
        about: Json = {"id": exchange.payload["id"], "type": exchange.payload["type"]}
        if message := exchange.original:
            about["response_message_id"] = message["id"]
            about["response_message_loading"] = kind == THINKING
            about["response_message_ephemeral"] = bool(message["flags"] & EPHEMERAL)
        if kind not in (REPLY, UPDATE):
            return {"interaction": about}
        resource = {"type": kind, "message": self.world.fetched(message)}
        return {"interaction": about, "resource": resource}

    async def _reply(self, exchange: Exchange, body: Json) -> Json:
        origin = {
            "webhook_id": str(BOT_ID),
            "application_id": str(BOT_ID),
            "interaction_metadata": _metadata(exchange),
        }
        if exchange.payload["type"] == COMMAND:
            origin["type"] = 20 if exchange.payload["data"]["type"] == 1 else 23  # slash or menu
        channel_id = int(exchange.payload["channel_id"])
        return await self._publish(channel_id, body | origin, interaction=True)

    def _answered(self, token: str) -> Exchange:
        exchange = self.exchanges[token]
        if not exchange.answered:
            raise Refusal(404, 10015, "Unknown Webhook")
        if self.world.now() - exchange.issued > TOKEN_SECONDS:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        return exchange

    async def follow_up(self, call: Call, token: str) -> Json:
        exchange = self._answered(token)
        check_not_empty(call.body)
        original = exchange.original
        if original and original["flags"] & LOADING and int(original["id"]) in self.world.messages:
            self.deprecated.append("a follow-up in place of a deferred answer")
            reply = self._edit(original, call.body)
        else:
            reply = await self._reply(exchange, call.body)
        exchange.replies.append(reply)
        return self.world.fetched(reply)

    async def own_reply(self, call: Call, token: str, which: str) -> Json | None:
        exchange = self._answered(token)
        if which == "@original" and not exchange.original:
            raise Refusal(404, 10015, "Unknown Webhook")
        message_id = exchange.original["id"] if which == "@original" else which
        if call.method == "DELETE":
            await self.remove(message_id)
            return None
        message = self._message(message_id)
        if call.method == "PATCH":
            exchange.replies.append(self._edit(message, call.body))
        return self.world.fetched(message)


def _metadata(exchange: Exchange) -> Json:
    """What a message tells of the interaction that it answers."""
    payload = exchange.payload
    metadata = {key: payload[key] for key in ("id", "type", "authorizing_integration_owners")}
    metadata["user"] = payload["member"]["user"]
    if payload["type"] == COMPONENT:
        metadata["interacted_message_id"] = payload["message"]["id"]
    if exchange.opened_by:
        metadata["triggering_interaction_metadata"] = _metadata(exchange.opened_by)
    return metadata
