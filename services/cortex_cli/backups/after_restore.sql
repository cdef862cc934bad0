-- Whatever was about to happen at the time of the backup may have happened since, so none of it may happen by itself.
-- This commits with the restored data. A table may be missing, because its service had never run.
CREATE TEMPORARY TABLE called_off (request_id text, kind text);
CREATE TEMPORARY TABLE known_orders (request_id text);
DO $$
DECLARE
    why CONSTANT text := 'A restore called it off. It may have been carried out after the backup: check before '
                         'you give it again.';
BEGIN
    IF to_regclass('settlement.halts') IS NOT NULL THEN
        INSERT INTO settlement.halts (halted, actor, reason) VALUES (true, 'cortex restore', 'restored from a backup');
        -- What was dispatched stays as it is: the ledger looks it up or doubts it, and never sends it twice.
        WITH voided AS (
            UPDATE settlement.ledger_cases SET state = 'VOID', outcome = 'rejected', reason = why
            WHERE sends = 0 AND state <> 'VOID' RETURNING request_id, slot)
        INSERT INTO pg_temp.called_off SELECT request_id, CASE slot WHEN 'order' THEN slot ELSE 'action' END FROM voided;
        UPDATE settlement.orders SET look_at = now() WHERE request_id IN (SELECT request_id FROM pg_temp.called_off);
        INSERT INTO pg_temp.known_orders SELECT request_id FROM settlement.orders;
    END IF;
    IF to_regclass('settlement.actions') IS NOT NULL THEN
        UPDATE settlement.actions SET look_at = now() WHERE request_id IN (SELECT request_id FROM pg_temp.called_off);
    END IF;

    IF to_regclass('gateway.accepted_orders') IS NOT NULL THEN
        DELETE FROM gateway.outbox WHERE subject = 'action.confirmed';
        DELETE FROM gateway.dead_letters WHERE consumer = 'settlement_action_confirmed';

        INSERT INTO gateway.idempotency_keys (owner, key, fingerprint, request_id)
        SELECT owner, key, fingerprint, request_id FROM pg_temp.later_orders ON CONFLICT DO NOTHING;
        INSERT INTO gateway.accepted_orders (request_id, owner, receipt, event, sent_at)
        SELECT request_id, owner, receipt, event, sent_at FROM pg_temp.later_orders
        ON CONFLICT (request_id) DO UPDATE SET receipt = excluded.receipt, sent_at = NULL WHERE excluded.sent_at IS NULL;

        -- The gateway would send these to settlement again, which does not know them and would take them for new.
        WITH ended AS (
            UPDATE gateway.accepted_orders SET sent_at = NULL, receipt = (receipt::jsonb || jsonb_build_object(
                'state', 'VOID', 'outcome', 'rejected',
                'result', jsonb_build_object('status', 'rejected', 'reason', why)))::json
            WHERE sent_at IS NOT NULL AND request_id NOT IN (SELECT request_id FROM pg_temp.known_orders)
            RETURNING request_id)
        INSERT INTO pg_temp.called_off SELECT request_id, 'order' FROM ended;
    END IF;
    IF to_regclass('gateway.deliveries') IS NOT NULL THEN
        UPDATE gateway.deliveries SET state = 'failed', next_attempt_at = NULL, last_result = 'held back by a restore'
        WHERE state = 'pending';
    END IF;
    IF to_regclass('gateway.keys') IS NOT NULL THEN
        CREATE TABLE IF NOT EXISTS gateway.revocations (LIKE pg_temp.known_revocations INCLUDING ALL);
        INSERT INTO gateway.revocations SELECT * FROM pg_temp.known_revocations ON CONFLICT DO NOTHING;
        DELETE FROM gateway.keys WHERE encode(key_hash, 'hex') IN (SELECT name FROM pg_temp.known_revocations);

        -- The gateway erases these again as it starts, before it serves or sends anything.
        CREATE TABLE IF NOT EXISTS gateway.erasures (LIKE pg_temp.known_erasures INCLUDING ALL);
        INSERT INTO gateway.erasures SELECT * FROM pg_temp.known_erasures
        ON CONFLICT (owner, domain) DO UPDATE SET erased_at = excluded.erased_at, is_undone = true
        WHERE excluded.erased_at > erasures.erased_at;
    END IF;
    IF to_regclass('gateway.destinations') IS NOT NULL THEN
        DELETE FROM gateway.destinations WHERE destination_id IN (SELECT name FROM pg_temp.known_revocations);
    END IF;
    IF to_regnamespace('indicator_pipeline') IS NOT NULL THEN
        CREATE TABLE IF NOT EXISTS indicator_pipeline.journal_erasures (LIKE pg_temp.erased_portfolios INCLUDING ALL);
        INSERT INTO indicator_pipeline.journal_erasures SELECT * FROM pg_temp.erased_portfolios
        ON CONFLICT (owner, name_hash) DO UPDATE SET erased_at = greatest(journal_erasures.erased_at, excluded.erased_at);
    END IF;
    IF to_regclass('indicator_pipeline.journal_portfolios') IS NOT NULL THEN
        DELETE FROM indicator_pipeline.journal_portfolios AS kept USING pg_temp.erased_portfolios AS erased
        WHERE (kept.owner, sha256(convert_to(name, 'UTF8'))) = (erased.owner, name_hash) AND changed_at < erased_at;
    END IF;
    -- A sign-in that was ended after the backup must not come back.
    IF to_regclass('gateway.sign_ins') IS NOT NULL THEN
        DELETE FROM gateway.sign_ins;
    END IF;
END $$;

SELECT json_build_object(
    'trading_halted', to_regclass('settlement.halts') IS NOT NULL,
    'orders_called_off', ARRAY(SELECT request_id FROM pg_temp.called_off WHERE kind = 'order' ORDER BY 1),
    'actions_called_off', ARRAY(SELECT request_id FROM pg_temp.called_off WHERE kind = 'action' ORDER BY 1),
    'revoked', ARRAY(SELECT name FROM pg_temp.known_revocations),
    'later_orders', ARRAY(
        SELECT request_id FROM pg_temp.later_orders WHERE sent_at IS NULL
        EXCEPT SELECT request_id FROM pg_temp.known_orders ORDER BY 1));
