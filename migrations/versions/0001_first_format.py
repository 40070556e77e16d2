"""Tables, their logs, overrides on offer, GMs' bestiaries, and connections to Discord."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("channel_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("tracker", sa.Text, nullable=False),
    )
    op.create_table(
        "log",
        sa.Column("channel_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("interaction_id", sa.BigInteger, nullable=False),
        sa.Column("user_id", sa.BigInteger, nullable=False),
        sa.Column("fight", sa.Integer, nullable=False),
        sa.Column("command", sa.Text, nullable=False),
        sa.Column("secret", sa.Boolean, nullable=False),
        sa.Column("undoable", sa.Boolean, nullable=False),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Column("twin", sa.BigInteger),
        sa.Column("for_players", sa.Text, nullable=False),
        sa.Column("for_gm", sa.Text, nullable=False),
        sa.Column("unposted", sa.Text),
        sa.Column("snapshot", sa.Text),
    )
    op.create_index("log_once", "log", ["interaction_id", "channel_id"], unique=True)
    for name, column in (("log_snapshots", "snapshot"), ("log_unposted", "unposted")):
        where = sa.column(column).is_not(None)
        op.create_index(name, "log", ["channel_id", "number"], sqlite_where=where, postgresql_where=where)
    op.create_table(
        "appeals",
        sa.Column("channel_id", sa.BigInteger, primary_key=True),
        sa.Column("interaction_id", sa.BigInteger, primary_key=True),
        sa.Column("appeal", sa.Text, nullable=False),
    )
    op.create_table(
        "monsters",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("title", sa.Text, primary_key=True),
        sa.Column("line", sa.Text, nullable=False),
    )
    op.create_table("connections", sa.Column("at", sa.BigInteger, nullable=False))
