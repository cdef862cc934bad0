-- A service that starts now waits at its migration until the restore has ended.
SELECT pg_advisory_xact_lock(hashtext(name))
FROM unnest(ARRAY['gateway', 'meta_agent', 'worker_agent', 'indicator_pipeline', 'settlement']) AS name;

-- The data that is about to be replaced knows of orders that the backup does not. Their keys are carried over, so that
-- a client which repeats one gets its receipt, and no second order.
CREATE TEMPORARY TABLE later_orders (owner text, key text, fingerprint bytea, request_id text, receipt json,
                                     event bytea, sent_at timestamptz);
DO $$
BEGIN
    IF to_regclass('gateway.accepted_orders') IS NOT NULL THEN
        INSERT INTO pg_temp.later_orders
        SELECT owner, key, fingerprint, request_id, receipt, event, sent_at
        FROM gateway.accepted_orders JOIN gateway.idempotency_keys USING (owner, request_id);
    END IF;
END $$;

-- It also knows what was revoked and erased since. The tables are as the gateway's migration makes them.
CREATE TEMPORARY TABLE known_revocations (name text PRIMARY KEY);
CREATE TEMPORARY TABLE known_erasures (
    owner text NOT NULL, domain text NOT NULL, erased_at timestamptz NOT NULL,
    is_undone boolean NOT NULL DEFAULT false, finish_at timestamptz, PRIMARY KEY (owner, domain));
DO $$
BEGIN
    IF to_regclass('gateway.revocations') IS NOT NULL THEN
        -- The owner's key may have been changed, and then changed back.
        INSERT INTO pg_temp.known_revocations
        SELECT name FROM gateway.revocations EXCEPT SELECT encode(key_hash, 'hex') FROM gateway.keys;
        INSERT INTO pg_temp.known_erasures SELECT owner, domain, erased_at, true FROM gateway.erasures;
    END IF;
END $$;

-- And which portfolios were erased. The table is as the pipeline's migration makes it.
CREATE TEMPORARY TABLE erased_portfolios (
    owner text NOT NULL, name_hash bytea NOT NULL, erased_at timestamptz NOT NULL, PRIMARY KEY (owner, name_hash));
DO $$
BEGIN
    IF to_regclass('indicator_pipeline.journal_erasures') IS NOT NULL THEN
        INSERT INTO pg_temp.erased_portfolios SELECT * FROM indicator_pipeline.journal_erasures;
    END IF;
END $$;
