-- A role for each service, which owns that service's schema and can read no other. Run it with psql 15 or later, as the
-- database's owner, with the passwords in the environment. It can be repeated, and takes over whatever another role
-- made in these schemas: the tables of an instance that had a single role, or those of a restore.
\set ON_ERROR_STOP on
\getenv gateway POSTGRES_GATEWAY_PASSWORD
\getenv meta_agent POSTGRES_META_AGENT_PASSWORD
\getenv worker_agent POSTGRES_WORKER_AGENT_PASSWORD
\getenv indicator_pipeline POSTGRES_INDICATOR_PIPELINE_PASSWORD
\getenv settlement POSTGRES_SETTLEMENT_PASSWORD

BEGIN;
SET LOCAL client_min_messages = warning;
CREATE TEMPORARY TABLE services (schema text, password text NOT NULL CHECK (password <> '')) ON COMMIT DROP;
INSERT INTO services VALUES
    ('gateway', :'gateway'), ('meta_agent', :'meta_agent'), ('worker_agent', :'worker_agent'),
    ('indicator_pipeline', :'indicator_pipeline'), ('settlement', :'settlement');

DO $$
DECLARE
    each record;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('cortex roles'));
    EXECUTE format('REVOKE ALL ON DATABASE %I FROM PUBLIC', current_database());
    REVOKE ALL ON SCHEMA public FROM PUBLIC;

    FOR each IN SELECT *, 'cortex_' || schema AS role FROM services LOOP
        IF to_regrole(each.role) IS NULL THEN
            EXECUTE format('CREATE ROLE %I', each.role);
        END IF;
        EXECUTE format('ALTER ROLE %I LOGIN PASSWORD %L', each.role, each.password);
        -- An owner who is no superuser, as on Cloud SQL, needs this to hand tables over and to back them up.
        EXECUTE format('GRANT %I TO CURRENT_USER', each.role);
        EXECUTE format('GRANT CONNECT ON DATABASE %I TO %I', current_database(), each.role);
        EXECUTE format('CREATE SCHEMA IF NOT EXISTS %I AUTHORIZATION %I', each.schema, each.role);
    END LOOP;
    -- The worker makes the schema domain_NAME when a domain with tables is turned on.
    EXECUTE format('GRANT CREATE ON DATABASE %I TO cortex_worker_agent', current_database());

    -- Indexes, and the sequences of columns, follow their tables.
    FOR each IN
        WITH schemas AS (
            SELECT oid, nspowner,
                   to_regrole('cortex_' || regexp_replace(nspname, '^domain_.*', 'worker_agent')) AS role
            FROM pg_namespace WHERE nspname IN (SELECT schema FROM services) OR starts_with(nspname, 'domain_')
        ), objects AS (
            SELECT 0 AS step, 'SCHEMA ' || oid::regnamespace AS name, nspowner AS owner, role FROM schemas
            UNION ALL
            SELECT CASE relkind WHEN 'S' THEN 2 ELSE 1 END, 'TABLE ' || pg_class.oid::regclass, relowner, role
            FROM pg_class JOIN schemas ON relnamespace = schemas.oid WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
            UNION ALL
            SELECT 1, 'ROUTINE ' || pg_proc.oid::regprocedure, proowner, role
            FROM pg_proc JOIN schemas ON pronamespace = schemas.oid
            UNION ALL
            SELECT 1, 'TYPE ' || pg_type.oid::regtype, typowner, role
            FROM pg_type JOIN schemas ON typnamespace = schemas.oid
            WHERE typtype IN ('d', 'e', 'r') OR typrelid IN (SELECT oid FROM pg_class WHERE relkind = 'c')
        )
        SELECT * FROM objects WHERE owner <> role ORDER BY step
    LOOP
        EXECUTE format('ALTER %s OWNER TO %s', each.name, each.role);
    END LOOP;
END $$;

-- To finish an erasure, the gateway has the services' tables written anew without their deleted rows, though it can read
-- none of them. This is VACUUM FULL, which a function may not run. It gives false for what its own owner may not do.
DROP SCHEMA IF EXISTS cortex_scrubbing CASCADE;
CREATE SCHEMA cortex_scrubbing;
CREATE FUNCTION cortex_scrubbing.rewrite(target oid) RETURNS boolean LANGUAGE plpgsql
SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET enable_sort = off AS $$
DECLARE
    is_superuser boolean := (SELECT rolsuper FROM pg_roles WHERE rolname = current_user);
    place name := (
        SELECT nspname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
        WHERE pg_class.oid = target AND relkind = 'r' AND (
            pg_get_userbyid(relowner) IN ('cortex_gateway', 'cortex_meta_agent', 'cortex_worker_agent', 'cortex_settlement')
            OR pg_get_userbyid(relowner) = 'cortex_indicator_pipeline' AND starts_with(relname, 'journal_')));
BEGIN
    IF target = 'pg_statistic'::regclass AND is_superuser THEN
        CLUSTER pg_statistic USING pg_statistic_relid_att_inh_index;
        RETURN true;
    ELSIF place IS NULL THEN
        RETURN false;
    END IF;
    -- CLUSTER needs an index. One on a constant suits any table, and keeps its rows in their order.
    EXECUTE format('LOCK TABLE %s', target::regclass);
    EXECUTE format('CREATE INDEX cortex_scrubbing ON %s ((true))', target::regclass);
    EXECUTE format('CLUSTER %s USING cortex_scrubbing', target::regclass);
    EXECUTE format('DROP INDEX %I.cortex_scrubbing', place);
    IF is_superuser THEN
        DELETE FROM pg_statistic
        WHERE starelid = target OR starelid IN (SELECT indexrelid FROM pg_index WHERE indrelid = target);
    END IF;
    EXECUTE format('ANALYZE %s', target::regclass);
    RETURN true;
END $$;
REVOKE ALL ON FUNCTION cortex_scrubbing.rewrite FROM PUBLIC;
GRANT USAGE ON SCHEMA cortex_scrubbing TO cortex_gateway;
GRANT EXECUTE ON FUNCTION cortex_scrubbing.rewrite TO cortex_gateway;
-- It then drops the write-ahead log, which only a superuser can allow.
SELECT current_setting('is_superuser') AS is_superuser \gset
\if :is_superuser
    GRANT pg_checkpoint TO cortex_gateway;
    GRANT EXECUTE ON FUNCTION pg_switch_wal, pg_ls_waldir TO cortex_gateway;
\endif
COMMIT;
