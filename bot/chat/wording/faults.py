"""What went wrong in a channel, and how a moderator can mend it."""

from collections.abc import Mapping, Sequence

from gridhunt.bot.chat.wording.text import Markup, moment
from gridhunt.bot.model.channels import faults
from gridhunt.bot.model.channels.faults import Purpose
from gridhunt.engine.errors import Problem
from gridhunt.engine.translation import N_, _, listed, ngettext

# Translators: each permission as Discord's own settings name it.
_PERMISSIONS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "add_reactions": N_("Add Reactions"),
    "read_message_history": N_("Read Message History"),
    "attach_files": N_("Attach Files"),
    "connect": N_("Connect"),
    "create_public_threads": N_("Create Public Threads"),
    "pin_messages": N_("Pin Messages"),
}
_COULD_NOT = {
    Purpose.POST: N_("I could not post."),
    Purpose.ATTACH: N_("I could not attach the recap's picture."),
    Purpose.EDIT: N_("I could not update the board."),
    Purpose.REACT: N_("I could not react to guesses."),
    Purpose.READ: N_("I could not read missed guesses."),
    Purpose.ROLE: N_("I could not hand over the winner's role."),
    Purpose.PIN: N_("I could not pin or unpin the daily."),
}


def permission_names(permissions: Sequence[str]) -> str:
    """As Discord's own settings show them."""
    return listed([_(_PERMISSIONS[permission]) for permission in permissions])


def lacking(permissions: Sequence[str]) -> str:
    names = permission_names(permissions)
    if len(permissions) == 1:
        return _("I lack {names}. Allow it for me in the channel's permissions.", names=names)
    return _("I lack {names}. Allow them for me in the channel's permissions.", names=names)


def to_mend(missing: Mapping[int, Sequence[str]]) -> list[str]:
    """A line for each channel in which permissions are missing."""
    return [f"⚠️ <#{channel}>: {lacking(names)}" for channel, names in missing.items() if names]


def cause_text(cause: Problem) -> str:
    match cause:
        case faults.ChannelDeleted():
            return _("The channel was deleted, so its daily is off. Turn it on in another.")
        case faults.AlertsChannelDeleted():
            return _("The channel was deleted, so alerts are off. Name another in settings.")
        case faults.QueueRanDry(name):
            return _(
                "The queue has run dry: after today's “{name}”, bundled themes follow. "
                "Add to it with /wordsearch-admin list queue.",
                name=name,
            )
        case faults.DailiesMissed(count):
            return ngettext(
                "I was offline, so {count} daily could not be posted. "
                "If a list was queued for that date, queue it again.",
                "I was offline, so {count} dailies could not be posted. "
                "If lists were queued for those dates, queue them again.",
                count,
            )
        case faults.DailyNeverSeen():
            return _("The last daily could not be posted before it ended. It breaks no streak.")
        case faults.TooManyPins():
            return _could_not(Purpose.PIN, _("The channel has no room for more pins. Unpin one."))
        case faults.ListNotLaidOut(name):
            return _(
                "“{name}” could not be laid out, so a theme stood in. Try a larger size.", name=name
            )
        case faults.BoardKeepsBeingDeleted():
            return _(
                "The board keeps being deleted. If another bot does that, have it leave me be."
            )
        case faults.PermissionsLacking(purpose, permissions):
            return _could_not(purpose, lacking(permissions))
        case faults.PermissionsInDoubt(purpose, permissions):
            names = permission_names(permissions)
            remedy = _("Check that I have these permissions in the channel: {names}.", names=names)
            return _could_not(purpose, remedy)
        case faults.InTimeout(until):
            return Markup(
                _(
                    "I am in a timeout until {when}, and can't post or react. "
                    "I carry on when it ends, or when a moderator removes it.",
                    when=moment(until, "f"),
                )
            )
        case faults.NotInThread():
            return _("I am not in that private thread. Mention me in it, which adds me.")
        case faults.TwoFactorNeeded(purpose):
            return _could_not(
                purpose,
                _(
                    "This server asks two-factor login of moderators, so the bot's owner must turn "
                    "it on for their own Discord account."
                ),
            )
        case faults.TooManyOldEdits():
            return _(
                "Discord limits edits to messages over an hour old, so the board is behind. "
                "It catches up by itself, and /wordsearch grid is always current."
            )
        case faults.ThreadArchived(purpose):
            return _could_not(purpose, _("The thread is archived. Any message in it wakes it."))
        case faults.ThreadLocked(purpose):
            remedy = _("The thread is locked. Unlock it, or play in another channel.")
            return _could_not(purpose, remedy)
        case faults.RoleNotHandedOver():
            return _could_not(
                Purpose.ROLE,
                _(
                    "Check that it still exists, that I have Manage Roles, and that my role "
                    "is above it."
                ),
            )
        case faults.DiscordRefused(purpose, reason):
            return _could_not(purpose, _("Discord said: {reason}", reason=reason))
    return str(cause)


def _could_not(purpose: Purpose, remedy: str) -> str:
    return _(_COULD_NOT[purpose]) + " " + remedy
