"""Refusals that come of Discord, and not of the rules."""

from collections.abc import Sequence

from gridhunt.engine.errors import Problem


class ChatRefusal(Problem):
    pass


class NotInServer(ChatRefusal):
    pass


class NotInvited(ChatRefusal):
    """The server has the commands, but not the bot."""

    link: str


class TurnedAwayByHost(ChatRefusal):
    pass


class CannotPost(ChatRefusal):
    permissions: Sequence[str]


class CannotAlert(ChatRefusal):
    permissions: Sequence[str]


class RoleForNobody(ChatRefusal):
    name: str


class RoleAboveMember(ChatRefusal):
    name: str


class RoleAboveBot(ChatRefusal):
    name: str


class RoleNotPingable(ChatRefusal):
    name: str


class RoleNotTakenBack(ChatRefusal):
    pass


class NotYourChannel(ChatRefusal):
    pass


class NotTheModerator(ChatRefusal):
    pass


class ForModerators(ChatRefusal):
    pass


class Expired(ChatRefusal):
    pass


class UploadTooLarge(ChatRefusal):
    pass


class UploadNotFetched(ChatRefusal):
    pass


class ExportTooLarge(ChatRefusal):
    pass


class RoundNotPicked(ChatRefusal):
    pass


class NeitherListNorWords(ChatRefusal):
    pass


class BothListAndWords(ChatRefusal):
    pass


class BothWordsAndFile(ChatRefusal):
    pass


class NoListToRemove(ChatRefusal):
    pass


class DateWithoutList(ChatRefusal):
    pass


class NothingToUnqueue(ChatRefusal):
    pass


class SetAndCleared(ChatRefusal):
    pass


class EmptyMessage(ChatRefusal):
    pass


class CannotStartThread(ChatRefusal):
    permissions: Sequence[str]


class MemberCannotStartThread(ChatRefusal):
    pass
