"""What companies and exchanges report, the SEC's list of filers, and what has been asked of each source."""

from alembic import op

revision = "indicator_pipeline_0006"
down_revision = "indicator_pipeline_0005"

_REPORT = """
    code text COLLATE "C" NOT NULL,
    kind text COLLATE "C" NOT NULL,
    first_day date NOT NULL,
    last_day date NOT NULL,
    known_on date NOT NULL,
    is_estimate boolean NOT NULL,
    currency text NOT NULL,
    source text NOT NULL,
    fiscal_year integer,
    fiscal_part integer,
    issued_on date,
    figures jsonb NOT NULL"""


def upgrade() -> None:
    op.execute("""
        CREATE TABLE companies (
            code text COLLATE "C" PRIMARY KEY,
            symbol text NOT NULL,
            changed_at timestamptz NOT NULL DEFAULT now()
        )""")
    # Read backwards, the key gives a company's latest report of a kind, in its latest version.
    op.execute(f"CREATE TABLE company_reports ({_REPORT}, PRIMARY KEY (code, kind, last_day, known_on, first_day))")
    op.execute("CREATE INDEX ON company_reports (kind, last_day)")
    # Of a period that was reported more than once: each report as it came. Its versions are worked out from these.
    op.execute(f"CREATE TABLE company_claims ({_REPORT}, arrival bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY)")
    op.execute("CREATE INDEX ON company_claims (code, kind, last_day)")
    op.execute("""
        CREATE TABLE sec_filers (
            symbol text PRIMARY KEY,
            cik bigint NOT NULL,
            changed_at timestamptz NOT NULL DEFAULT clock_timestamp()
        )""")
    op.execute("""
        CREATE TABLE company_fetches (
            feed text NOT NULL,
            part text NOT NULL,
            asked_at timestamptz NOT NULL,
            answered_at timestamptz,
            problem text,
            PRIMARY KEY (feed, part)
        )""")
