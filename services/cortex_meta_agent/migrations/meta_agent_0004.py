"""Without the columns and the index by which a model's latest mistakes were looked up for its prompts."""

from alembic import op

revision = "meta_agent_0004"
down_revision = "meta_agent_0003"


def upgrade() -> None:
    op.execute("ALTER TABLE strategies DROP COLUMN uses_tools")
    op.execute("ALTER TABLE outcomes DROP COLUMN uses_tools")
    op.execute("DROP INDEX outcomes_intent_model_at_idx")
