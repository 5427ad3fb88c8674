"""What a moderator is asked and told on voiding a round, and on taking back a role."""

from collections.abc import Collection

from gridhunt.bot.chat.wording.board import title_of
from gridhunt.bot.chat.wording.text import lines, moment
from gridhunt.bot.model.rounds import Round
from gridhunt.engine.translation import _, listed


def ask_to_void(round: Round, *, played: bool) -> str:
    # Translators: {title} is a round. Discord shows {when} like "3 hours ago".
    question = _(
        "Void {title}, which started {when}? It leaves all standings, for good.",
        title=title_of(round),
        when=moment(round.opened_at),
    )
    return lines(
        question,
        "" if played else _("Nobody has found a word in it."),
        _("Is it another that you mean? Pick the one to void in the round option."),
    )


def voided(round: Round, *, can_replace: bool) -> str:
    offer = _(
        "Post another daily for today? It gets a bundled theme, and the queue stays as it is."
    )
    return lines(
        _("{title} is void, and out of all standings.", title=title_of(round)),
        offer if can_replace else "",
    )


def replaced(round: Round, link: str) -> str:
    return _("The replacement is out: {title}.", title=title_of(round)) + f" {link}"


def offer_to_take(role_ids: Collection[int]) -> str:
    return _("The last winners keep {role} for good, unless I take it back.", role=_named(role_ids))


def role_taken(still_held: Collection[int]) -> str:
    if not still_held:
        return _("I took the winner's role back, and give it to nobody else.")
    return _(
        "I could not take back {role}. Check that I have Manage Roles and that my role is above "
        "it, then press again.",
        role=_named(still_held),
    )


def _named(role_ids: Collection[int]) -> str:
    return listed([f"<@&{role_id}>" for role_id in sorted(role_ids)])
