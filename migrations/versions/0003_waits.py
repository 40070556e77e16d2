"""A table records whom it waits for and until when, and which post has its buttons."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("prompt", sa.BigInteger))
    op.add_column("tables", sa.Column("awaited", sa.Text))
    op.add_column("tables", sa.Column("remind_at", sa.BigInteger))
    op.add_column("tables", sa.Column("deadline_at", sa.BigInteger))
    running = sa.text("deadline_at IS NOT NULL")
    op.create_index("tables_deadlines", "tables", ["deadline_at"], sqlite_where=running, postgresql_where=running)
