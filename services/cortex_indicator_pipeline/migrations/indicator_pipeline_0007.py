"""When each kind of report last changed, and a way to the few actions that change the number of shares."""

from alembic import op

revision = "indicator_pipeline_0007"
down_revision = "indicator_pipeline_0006"


def upgrade() -> None:
    op.execute("CREATE TABLE report_kinds (kind text PRIMARY KEY, changed_at timestamptz NOT NULL)")
    op.execute("CREATE INDEX ON corporate_actions (date) WHERE ratio <> 1")
