"""Stages, sides of several players, groups, an arbiter's plans, the order of tie-breaks, and seasons."""

import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_FORMATS = "free", "round_robin", "double_round_robin", "swiss"
_TIEBREAKS = ["buchholz_cut1", "encounter", "wins", "sonneborn_berger"]
_TALLY = "event_id", "void", "first_id", "second_id", "stage", "result", "first_partners", "second_partners"


def _flag(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _of_a_meeting() -> list[sa.Column[Any]]:
    counts = (sa.Column(name, sa.Integer(), nullable=False, server_default="0") for name in ("stage", "leg"))
    return [*counts, sa.Column("first_partners", sa.Text()), sa.Column("second_partners", sa.Text())]


def upgrade() -> None:
    # No table is rebuilt: on SQLite, dropping the old `events` would delete the games that refer to it.
    added: dict[str, list[sa.Column[Any]]] = {
        "events": [sa.Column("stages", sa.JSON()), sa.Column("tiebreaks", sa.JSON()), _flag("doubles")],
        "players": [sa.Column("members", sa.JSON()), sa.Column("group", sa.Integer()), _flag("annulled")],
        "pairings": [sa.Column("match", sa.Integer()), *_of_a_meeting()],
        "games": _of_a_meeting(),
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)
    op.drop_index("games_tally", "games")
    op.create_index("games_tally", "games", _TALLY)
    op.create_table(
        "planned",
        sa.Column("id", Id, primary_key=True),
        sa.Column("event_id", Id, sa.ForeignKey("events.id", ondelete="CASCADE"), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("first_id", Id, nullable=False),
        sa.Column("second_id", Id),
        sa.Column("requested", sa.Double()),
        sa.Column("match", sa.Integer()),
        *_of_a_meeting(),
        sqlite_autoincrement=True,
    )
    op.create_index("planned_event", "planned", ["event_id"])
    op.create_table(
        "seasons",
        sa.Column("id", Id, primary_key=True),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("seasons_chat", "seasons", ["chat_id"])
    _make_each_format_a_stage()
    _name_the_members_of_pairs()


def _make_each_format_a_stage() -> None:
    lists = sa.column("stages", sa.JSON()), sa.column("tiebreaks", sa.JSON())
    events = sa.table("events", sa.column("format"), *lists)
    for name in _FORMATS:
        own = events.update().where(events.c.format == name)
        op.execute(own.values(stages=[{"format": name}], tiebreaks=_TIEBREAKS))
    op.drop_column("events", "format")


def _name_the_members_of_pairs() -> None:
    """Fixed pairs used to be entered as one player, such as Anna/Boris."""
    players = sa.table(
        "players", sa.column("id"), sa.column("name", sa.Text()), sa.column("members", sa.JSON())
    )
    joined = sa.select(players.c.id, players.c.name).where(sa.or_(*map(players.c.name.contains, "/+")))
    for player, name in op.get_bind().execute(joined).all():
        members = [member.strip() for member in re.split("[/+]", name)]
        if all(len(member) > 1 for member in members):
            op.execute(players.update().where(players.c.id == player).values(members=members))
