"""Databases that cannot be used."""

from pathlib import Path

from gridhunt.bot.model.operating import OperatingProblem


class NotADatabaseAddress(OperatingProblem):
    says = "The database must be the path of a file, or a postgresql:// URL."


class NoSuchDatabase(OperatingProblem):
    path: Path
    says = "There is no database at {path}. Set GRIDHUNT_DATABASE to the bot's file."


class NoFolderForDatabase(OperatingProblem):
    folder: Path
    says = "There is no folder {folder} for the database. Create it first."


class DatabaseIsAFolder(OperatingProblem):
    path: Path
    says = "{path} is a folder. Set GRIDHUNT_DATABASE to a file in it."


class NotWritable(OperatingProblem):
    path: Path
    says = "This user may not write to {path}. Give it to the bot's user."


class CannotOpenDatabase(OperatingProblem):
    path: Path
    cause: str
    says = (
        "Cannot open the database {path}: {cause}. "
        "Mend that, or set GRIDHUNT_DATABASE to another file."
    )


class DatabaseInUse(OperatingProblem):
    path: Path
    says = (
        "Another gridhunt is already using {path}. Stop it first, or use PostgreSQL to run several."
    )


class DatabaseDamaged(OperatingProblem):
    path: Path
    says = "{path} is damaged. Restore a backup."


class AnotherProgramsDatabase(OperatingProblem):
    says = (
        "That database belongs to another program, so it was left untouched. "
        "Set GRIDHUNT_DATABASE to a new one."
    )


class NewerDatabase(OperatingProblem):
    says = (
        "That database was made by a newer release, so it was left untouched. "
        "Upgrade gridhunt, or restore a backup from this release."
    )


class OlderDatabase(OperatingProblem):
    says = "That database is empty or from an older release. Run the bot once."


class CannotConnect(OperatingProblem):
    cause: str
    says = "Cannot connect to PostgreSQL: {cause}. Check the URL and that the server is running."


class PoolerSharesSessions(OperatingProblem):
    says = (
        "That URL leads to a pooler in transaction or statement mode, and gridhunt needs a session "
        "of its own. Set pool_mode = session, or use the database's direct URL."
    )


class NoFreeSession(OperatingProblem):
    says = (
        "PostgreSQL took the connection but does not answer. If a pooler is in between, "
        "check that it reaches the server, and allow five sessions for each gridhunt process."
    )


class ReadOnlyPostgres(OperatingProblem):
    says = "That PostgreSQL is read-only. Name the primary server in the URL."


class MayNotUseSchema(OperatingProblem):
    says = "This PostgreSQL user may not use the schema gridhunt. Use its owner."


class MayNotCreateSchema(OperatingProblem):
    says = (
        "This PostgreSQL user may not create the schema gridhunt. "
        "Make it the owner of the database, or of that schema."
    )


class MayNotCreateTables(OperatingProblem):
    says = (
        "This PostgreSQL user may not create tables in the schema gridhunt. "
        "Make it the owner of the database, or of that schema."
    )
