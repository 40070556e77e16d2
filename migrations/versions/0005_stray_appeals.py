"""Drops unanswered questions in channels that have no table, which no erasure could find."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("DELETE FROM appeals WHERE channel_id NOT IN (SELECT channel_id FROM tables)")
