"""Backups: a SQLite file with everything in it, whichever database the bot uses."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, func, insert, make_url, select, text

from bot.problems import CannotRun
from bot.storage.database import is_shared, migrate, one_line_failures, open_engine
from bot.storage.schema import metadata

_BATCH = 2000


def back_up(database_url: str, out: Path) -> None:
    """Copy one consistent state of the database. `out` appears only when it is complete."""
    source = open_engine(database_url)
    if not is_shared(source) and not Path(make_url(database_url).database or "").is_file():
        raise CannotRun(f"There is no database at {database_url}.")
    if out.exists() or not out.parent.is_dir():
        raise CannotRun(f"{out} must be a new file in a folder that exists.")
    with one_line_failures(), TemporaryDirectory(dir=out.parent) as folder:
        draft = Path(folder) / "backup.db"
        if is_shared(source):
            _copy(
                source.execution_options(isolation_level="REPEATABLE READ"), open_engine(f"sqlite:///{draft}")
            )
        else:
            _snapshot(source, draft)
        draft.chmod(0o600)
        draft.rename(out)
    source.dispose()


def restore(backup: Path, database_url: str) -> None:
    """Fill an empty database from a backup of this or any earlier format. The backup is not changed."""
    with one_line_failures(), TemporaryDirectory() as folder:
        draft = Path(folder) / "backup.db"
        draft.write_bytes(backup.read_bytes())
        source = open_engine(f"sqlite:///{draft}")
        migrate(source)
        _copy(source, open_engine(database_url))
        source.dispose()


def _snapshot(source: Engine, path: Path) -> None:
    import sqlite3
    from contextlib import closing

    try:
        with closing(source.raw_connection()) as connection:
            connection.cursor().execute("VACUUM INTO ?", (str(path),))
    except sqlite3.Error as error:
        raise CannotRun(f"Cannot use the database: {error}") from None


def _copy(source: Engine, target: Engine) -> None:
    migrate(target)
    with source.begin() as reading, target.begin() as writing:
        if any(writing.scalar(select(func.count()).select_from(table)) for table in metadata.sorted_tables):
            raise CannotRun("The database already holds data. Restore into a new one.")
        for table in metadata.sorted_tables:
            for rows in (
                reading.execute(select(table).execution_options(yield_per=_BATCH)).mappings().partitions()
            ):
                writing.execute(insert(table), [dict(row) for row in rows])
            if "id" in table.c and is_shared(writing):
                _continue_numbering(writing, table.name, writing.scalar(select(func.max(table.c.id))) or 0)
    target.dispose()


def _continue_numbering(connection: Connection, table: str, last: int) -> None:
    statement = text("SELECT setval(pg_get_serial_sequence(:table, 'id'), :next, false)")
    connection.execute(statement, {"table": table, "next": last + 1})
