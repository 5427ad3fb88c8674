"""Why a backup, or a move to PostgreSQL, was refused."""

from pathlib import Path

from gridhunt.bot.model.operating import OperatingProblem


class BackupOfPostgres(OperatingProblem):
    says = "This copies SQLite files. For PostgreSQL, use pg_dump --schema gridhunt."


class BackupExists(OperatingProblem):
    path: Path
    says = "{path} already exists. Name a new file, so that no backup is lost."


class BackupDamaged(OperatingProblem):
    report: str
    says = "The database is damaged ({report}). Restore an earlier backup."


class CannotWriteBackup(OperatingProblem):
    path: Path
    cause: str
    says = "Cannot write {path}: {cause}. Check its folder and disk."


class WrongWayRound(OperatingProblem):
    says = "Name the SQLite file first, and then a postgresql:// URL."


class SourceInUse(OperatingProblem):
    path: str
    says = "A bot is using {path}. Stop it first, so that nothing is lost."


class CannotLockSource(OperatingProblem):
    path: str
    cause: str
    says = "Cannot lock {path}: {cause}. Run this as the bot's own user."


class TargetInUse(OperatingProblem):
    says = "A bot is using the target database. Stop it first."


class TargetHasData(OperatingProblem):
    table: str
    says = (
        "The target already has data (in {table}), so it was left untouched. "
        "Copy into a new database."
    )


class TableOnOneSide(OperatingProblem):
    table: str
    says = (
        "Only one of the two databases has the table {table}. "
        "If you added it yourself, drop it from a backup and copy that."
    )


class RowRefused(OperatingProblem):
    table: str
    cause: str
    says = (
        "PostgreSQL refused a row of {table}, so nothing was copied: {cause}. "
        "Mend or delete that row."
    )


class CopyDiffers(OperatingProblem):
    table: str
    says = (
        "The table {table} reads differently in PostgreSQL, so nothing was copied. "
        "Copy into a new UTF8 database that has no triggers or rules."
    )
