"""Why something is refused that Discord, and not the rules, stands in the way of."""

from gridhunt.bot.chat import refusals
from gridhunt.bot.chat.wording.faults import lacking
from gridhunt.bot.chat.wording.text import Markup
from gridhunt.engine.limits import in_units
from gridhunt.engine.lists import FOR_ROUNDS


def chat_refusal(refusal: refusals.ChatRefusal) -> str:
    match refusal:
        case refusals.NotInServer():
            return "Word searches are played in servers. Run this in a channel."
        case refusals.NotInvited(link):
            return Markup(
                "This server has my commands, but I am not a member of it, so I can't post. "
                f"Someone with Manage Server can invite me: <{link}>"
            )
        case refusals.TurnedAwayByHost():
            return "This bot's settings do not let you play here. Ask a moderator."
        case refusals.CannotPost(permissions):
            return f"I can't post a board there. {lacking(permissions)}"
        case refusals.RoleForNobody(name):
            return f"Nobody can give out “{name}”. Make a role for the puzzle instead."
        case refusals.RoleAboveMember(name):
            return (
                f"You can only name a role that you could give out. For “{name}” "
                "you need Manage Roles and a role above it."
            )
        case refusals.RoleAboveBot(name):
            return f"I can't give out “{name}”. Give me Manage Roles, and move my role above it."
        case refusals.RoleNotPingable(name):
            return f"I can't ping “{name}”. In its settings, allow anyone to mention it."
        case refusals.RoleNotTakenBack():
            return "Discord did not take the winner's role back. Try again."
        case refusals.NotYourChannel():
            return "You do not moderate that channel. Ask someone who does to run this there."
        case refusals.NotTheModerator():
            return "Only the moderator who asked for this can do it."
        case refusals.Expired():
            return "That has expired, and nothing was changed. Run the command again."
        case refusals.UploadTooLarge():
            return (
                f"That file is larger than {in_units(FOR_ROUNDS.file_bytes)}. "
                "Shorten it, or save it as plain text."
            )
        case refusals.UploadNotFetched():
            return "Discord would not give me that file. Upload it again."
        case refusals.ExportTooLarge():
            return "The export is too large for Discord. The bot's owner can run gridhunt export."
        case refusals.RoundNotPicked():
            return "Pick the round from those offered as you type."
        case refusals.NeitherListNorWords():
            return "Give either a list or words to look for in the grid."
        case refusals.BothWordsAndFile():
            return "Give words or a file, not both."
        case refusals.NoListToRemove():
            return "Say which list to remove, in the name option."
        case refusals.DateWithoutList():
            return "Say which list is for that date, in the name option."
        case refusals.EmptyMessage():
            return "That message has no text or file for me to read."
        case refusals.CannotStartThread(permissions):
            return f"I can't start a thread here. {lacking(permissions)}"
        case refusals.MemberCannotStartThread():
            return "You may not start threads here. Start your round in another channel."
    raise NotImplementedError(refusal)
