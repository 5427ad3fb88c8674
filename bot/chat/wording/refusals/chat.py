"""Why something is refused that Discord, and not the rules, stands in the way of."""

from gridhunt.bot.chat import refusals
from gridhunt.bot.chat.wording.faults import lacking
from gridhunt.bot.chat.wording.text import Markup
from gridhunt.engine.limits import in_units
from gridhunt.engine.lists import FOR_ROUNDS
from gridhunt.engine.translation import _


def chat_refusal(refusal: refusals.ChatRefusal) -> str:
    match refusal:
        case refusals.NotInServer():
            return _("Word searches are played in servers. Run this in a channel.")
        case refusals.NotInvited(link):
            return Markup(
                _(
                    "This server has my commands, but I am not a member of it, so I can't post. "
                    "Someone with Manage Server can invite me: {link}",
                    link=f"<{link}>",
                )
            )
        case refusals.TurnedAwayByHost():
            return _("This bot's settings do not let you play here. Ask a moderator.")
        case refusals.CannotPost(permissions):
            return _("I can't post a board there.") + " " + lacking(permissions)
        case refusals.CannotAlert(permissions):
            return _("I can't post alerts there.") + " " + lacking(permissions)
        case refusals.RoleForNobody(name):
            return _("Nobody can give out “{name}”. Make a role for the puzzle instead.", name=name)
        case refusals.RoleAboveMember(name):
            return _(
                "You can only name a role that you could give out. "
                "For “{name}” you need Manage Roles and a role above it.",
                name=name,
            )
        case refusals.RoleAboveBot(name):
            return _(
                "I can't give out “{name}”. Give me Manage Roles, and move my role above it.",
                name=name,
            )
        case refusals.RoleNotPingable(name):
            return _(
                "I can't ping “{name}”. In its settings, allow anyone to mention it.", name=name
            )
        case refusals.RoleNotTakenBack():
            return _("Discord did not take the winner's role back. Try again.")
        case refusals.NotYourChannel():
            return _("You do not moderate that channel. Ask someone who does to run this there.")
        case refusals.NotTheModerator():
            return _("Only the moderator who asked for this can do it.")
        case refusals.ForModerators():
            return _("That needs the Manage Messages permission. Ask a moderator.")
        case refusals.Expired():
            return _("That has expired, and nothing was changed. Run the command again.")
        case refusals.UploadTooLarge():
            return _(
                "That file is larger than {size}. Shorten it, or save it as plain text.",
                size=in_units(FOR_ROUNDS.file_bytes),
            )
        case refusals.UploadNotFetched():
            return _("Discord would not give me that file. Upload it again.")
        case refusals.ExportTooLarge():
            return _(
                "The export is too large for Discord. The bot's owner can run gridhunt export."
            )
        case refusals.RoundNotPicked():
            return _("Pick the round from those offered as you type.")
        case refusals.NeitherListNorWords():
            return _(
                "That file holds only a grid. Give either a list or words to look for in it, or "
                "add a blank line, “Words:” and the words to the file."
            )
        case refusals.BothListAndWords():
            return _("Give either a list or words to look for in the grid.")
        case refusals.BothWordsAndFile():
            return _("Give words or a file, not both.")
        case refusals.NoListToRemove():
            # Translators: an option's name, such as "name", stays English.
            return _("Say which list to remove, in the name option.")
        case refusals.DateWithoutList():
            return _("Say which list to queue, in the name option.")
        case refusals.NothingToUnqueue():
            return _("Say what to take out of the queue: a list, a date, or both.")
        case refusals.SetAndCleared():
            return _("You gave a setting and also cleared it. Do one or the other.")
        case refusals.EmptyMessage():
            return _("That message has no text or file for me to read.")
        case refusals.CannotStartThread(permissions):
            return _("I can't start a thread here.") + " " + lacking(permissions)
        case refusals.MemberCannotStartThread():
            return _("You may not start threads here. Start your round in another channel.")
    raise NotImplementedError(refusal)
