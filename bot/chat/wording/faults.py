"""What went wrong in a channel, and how a moderator can mend it."""

from collections.abc import Sequence

from gridhunt.bot.chat.wording.text import Markup, listed, moment
from gridhunt.bot.model import faults
from gridhunt.bot.model.faults import Purpose
from gridhunt.engine.errors import Problem

_PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "add_reactions": "Add Reactions",
    "read_message_history": "Read Message History",
    "attach_files": "Attach Files",
    "connect": "Connect",
    "create_public_threads": "Create Public Threads",
}
_COULD_NOT = {
    Purpose.POST: "I could not post.",
    Purpose.ATTACH: "I could not attach the recap's picture.",
    Purpose.EDIT: "I could not update the board.",
    Purpose.REACT: "I could not react to guesses.",
    Purpose.READ: "I could not read missed guesses.",
    Purpose.ROLE: "I could not hand over the winner's role.",
}


def permission_names(permissions: Sequence[str]) -> str:
    """As Discord's own settings show them."""
    return listed([_PERMISSIONS[permission] for permission in permissions])


def lacking(permissions: Sequence[str]) -> str:
    names = permission_names(permissions)
    if len(permissions) == 1:
        return f"I lack {names}. Allow it for me in the channel's permissions."
    return f"I lack {names}. Allow them for me in the channel's permissions."


def cause_text(cause: Problem) -> str:
    match cause:
        case faults.ChannelDeleted():
            return "The channel was deleted, so its daily is off. Turn it on in another."
        case faults.ListNotLaidOut(name):
            return f"“{name}” could not be laid out, so a theme stood in. Try a larger size."
        case faults.BoardKeepsBeingDeleted():
            return "The board keeps being deleted. If another bot does that, have it leave me be."
        case faults.PermissionsLacking(purpose, permissions):
            return f"{_COULD_NOT[purpose]} {lacking(permissions)}"
        case faults.PermissionsInDoubt(purpose, permissions):
            names = permission_names(permissions)
            remedy = f"Check that I have these permissions in the channel: {names}."
            return f"{_COULD_NOT[purpose]} {remedy}"
        case faults.InTimeout(until):
            return Markup(
                f"I am in a timeout until {moment(until, 'f')}, and can't post or react. "
                "I carry on when it ends, or when a moderator removes it."
            )
        case faults.NotInThread():
            return "I am not in that private thread. Mention me in it, which adds me."
        case faults.TwoFactorNeeded(purpose):
            return (
                f"{_COULD_NOT[purpose]} This server asks two-factor login of moderators, "
                "so the bot's owner must turn it on for their own Discord account."
            )
        case faults.TooManyOldEdits():
            return (
                "Discord limits edits to messages over an hour old, so the board is behind. "
                "It catches up by itself, and /wordsearch grid is always current."
            )
        case faults.ThreadArchived(purpose):
            return f"{_COULD_NOT[purpose]} The thread is archived. Any message in it wakes it."
        case faults.ThreadLocked(purpose):
            remedy = "The thread is locked. Unlock it, or play in another channel."
            return f"{_COULD_NOT[purpose]} {remedy}"
        case faults.RoleNotHandedOver():
            return (
                f"{_COULD_NOT[Purpose.ROLE]} "
                "Check that it still exists, that I have Manage Roles, "
                "and that my role is above it."
            )
        case faults.DiscordRefused(purpose, reason):
            return f"{_COULD_NOT[purpose]} Discord said: {reason}"
    return str(cause)
