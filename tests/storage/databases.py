"""Fresh databases. PostgreSQL is tested where TEST_POSTGRES_URL names a server, as in `.ci/run`."""

import os
import uuid

import pytest
from sqlalchemy import make_url, text

from bot.storage.database import open_engine

SERVER = os.environ.get("TEST_POSTGRES_URL")
needs_postgres = pytest.mark.skipif(not SERVER, reason="TEST_POSTGRES_URL is not set")


def fresh_postgres():
    name, engine = f"test_{uuid.uuid4().hex}", open_engine(SERVER)
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.execute(text(f"CREATE DATABASE {name}"))
    engine.dispose()
    return make_url(SERVER).set(database=name).render_as_string(hide_password=False)
