"""Portfolios with their journals, the files that entries came from, and the answers to those files' doubts."""

from alembic import op

revision = "indicator_pipeline_0008"
down_revision = "indicator_pipeline_0007"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE journal_portfolios (
            owner text NOT NULL,
            name text NOT NULL,
            targets json NOT NULL DEFAULT '{}',
            changed_at timestamptz NOT NULL DEFAULT clock_timestamp(),
            PRIMARY KEY (owner, name)
        )""")
    op.execute("""
        CREATE TABLE journal_imports (
            import_id text PRIMARY KEY,
            owner text NOT NULL,
            name text NOT NULL,
            filename text NOT NULL,
            layout text NOT NULL,
            digest text NOT NULL,
            snapshot_of date,
            imported_at timestamptz NOT NULL DEFAULT clock_timestamp(),
            FOREIGN KEY (owner, name) REFERENCES journal_portfolios ON DELETE CASCADE
        )""")
    op.execute("""
        CREATE TABLE journal_entries (
            entry_id text PRIMARY KEY,
            owner text NOT NULL,
            name text NOT NULL,
            activity jsonb NOT NULL,
            -- Among the entries of its day and stock.
            place integer NOT NULL,
            is_corrected boolean NOT NULL DEFAULT false,
            FOREIGN KEY (owner, name) REFERENCES journal_portfolios ON DELETE CASCADE
        )""")
    op.execute("CREATE INDEX ON journal_entries (owner, name)")
    # An entry as each file gave it or, without an import, as it was typed. It stays while any of these does.
    op.execute("""
        CREATE TABLE journal_sources (
            entry_id text NOT NULL REFERENCES journal_entries ON DELETE CASCADE,
            import_id text REFERENCES journal_imports ON DELETE CASCADE,
            activity jsonb NOT NULL,
            place integer NOT NULL,
            likeness text NOT NULL
        )""")
    op.execute("CREATE INDEX ON journal_sources (entry_id)")
    op.execute("CREATE INDEX ON journal_sources (import_id)")
    op.execute("""
        CREATE TABLE journal_answers (
            owner text NOT NULL,
            layout text NOT NULL,
            answers jsonb NOT NULL,
            PRIMARY KEY (owner, layout)
        )""")
    op.execute("""
        CREATE TABLE journal_requests (
            owner text NOT NULL,
            request_id text NOT NULL,
            entry_ids text[] NOT NULL,
            PRIMARY KEY (owner, request_id)
        )""")
    # So that a restore does not bring a portfolio back. A restore of an older backup makes this table itself.
    op.execute("""
        CREATE TABLE IF NOT EXISTS journal_erasures (
            owner text NOT NULL,
            name_hash bytea NOT NULL,
            erased_at timestamptz NOT NULL,
            PRIMARY KEY (owner, name_hash)
        )""")
