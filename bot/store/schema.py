"""The database as the newest migration leaves it. A test holds the two together."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("channel_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("tracker", sa.Text, nullable=False),  # message ids, with spaces between
)

# A command is one insert, and a table is the snapshot in its latest entry.
# The long columns come last, so that SQLite can read the others without paging through them.
log = sa.Table(
    "log",
    metadata,
    sa.Column("channel_id", sa.BigInteger, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("interaction_id", sa.BigInteger, nullable=False),
    sa.Column("user_id", sa.BigInteger, nullable=False),
    sa.Column("fight", sa.Integer, nullable=False),
    sa.Column("command", sa.Text, nullable=False),
    sa.Column("secret", sa.Boolean, nullable=False),
    sa.Column("undoable", sa.Boolean, nullable=False),
    sa.Column("undone", sa.Boolean, nullable=False),
    sa.Column("twin", sa.BigInteger),  # the other table, for a party that moved
    sa.Column("for_players", sa.Text, nullable=False),
    sa.Column("for_gm", sa.Text, nullable=False),
    sa.Column("unposted", sa.Text),  # the post, until Discord has taken it
    sa.Column("snapshot", sa.Text),  # the table after the command: for the latest, and for undo to go back to
)
sa.Index("log_once", log.c.interaction_id, log.c.channel_id, unique=True)
for _name, _column in (("log_snapshots", log.c.snapshot), ("log_unposted", log.c.unposted)):
    _where = _column.is_not(None)
    sa.Index(_name, log.c.channel_id, log.c.number, sqlite_where=_where, postgresql_where=_where)

appeals = sa.Table(
    "appeals",
    metadata,
    sa.Column("channel_id", sa.BigInteger, primary_key=True),
    sa.Column("interaction_id", sa.BigInteger, primary_key=True),
    sa.Column("appeal", sa.Text, nullable=False),
)

monsters = sa.Table(
    "monsters",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("title", sa.Text, primary_key=True),
    sa.Column("line", sa.Text, nullable=False),
)

connections = sa.Table("connections", metadata, sa.Column("at", sa.BigInteger, nullable=False))
