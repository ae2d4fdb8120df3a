"""The statement that SQLite and PostgreSQL each spell in their own way."""

from functools import cache

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert(connection: Connection, table: Table, key: tuple[str, ...], *updated: str) -> Executable:
    """An insert that, if `key` is taken, sets the `updated` columns instead, or does nothing."""
    return _upsert(connection.dialect.name, table, key, updated)


@cache
def _upsert(dialect: str, table: Table, key: tuple[str, ...], updated: tuple[str, ...]) -> Executable:
    insert = postgresql.insert(table) if dialect == "postgresql" else sqlite.insert(table)
    if not updated:
        return insert.on_conflict_do_nothing(index_elements=key)
    return insert.on_conflict_do_update(
        index_elements=key, set_={name: insert.excluded[name] for name in updated}
    )
