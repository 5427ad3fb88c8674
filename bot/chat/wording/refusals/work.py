"""Why something is refused that would cost too much to work out."""

from gridhunt.bot.model.refusals import work
from gridhunt.engine.translation import _


def work_refusal(refusal: work.WorkRefusal) -> str:
    match refusal:
        case work.ServerBusy():
            return _("Too much is waiting to be done for this server. Try again in a minute.")
        case work.TooMuchWork():
            return _(
                "That took too long, so I gave up. Try again. "
                "If it goes on, a moderator can use a shorter list or file."
            )
    raise NotImplementedError(refusal)
