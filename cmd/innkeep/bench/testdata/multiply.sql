-- Copies the one issue and the one conversation with a handoff: 20 issues and 10 conversations for each home.
INSERT INTO issues (operator_id, ref, property_id, title, category, urgency, status, gist, model, reported_at, respond_by, responded_at, resolved_at)
SELECT i.operator_id, 'COPY-' || p.id || '-' || n, p.id, i.title, i.category, i.urgency, CASE n WHEN 0 THEN 'open' ELSE 'resolved' END,
    i.gist, i.model, at, at + interval '4 hours', CASE WHEN n > 0 THEN at + interval '1 hour' END, CASE WHEN n > 0 THEN at + interval '1 day' END
FROM issues i, properties p, generate_series(0, 19) n, LATERAL (SELECT i.reported_at - n * interval '17 days' AS at) reported;

INSERT INTO issue_entries (operator_id, issue_id, kind, actor, text, at)
SELECT operator_id, id, 'report', 'system', title, reported_at FROM issues WHERE ref LIKE 'COPY-%';

INSERT INTO conversations (operator_id, token_hash, state, handoff, created_at, last_message_at)
SELECT c.operator_id, sha256((p.id || '-' || n)::bytea), c.state, n = 0, at, at
FROM conversations c, properties p, generate_series(0, 9) n, LATERAL (SELECT c.created_at - n * interval '9 days' AS at) began;

INSERT INTO messages (operator_id, conversation_id, role, text, language, reply, created_at)
SELECT m.operator_id, c.id, m.role, m.text, m.language, m.reply, c.created_at
FROM messages m JOIN conversations c ON c.id <> m.conversation_id ORDER BY c.id, m.id;

INSERT INTO handoffs (operator_id, conversation_id, message_id, reason, property_id, opened_at)
SELECT h.operator_id, c.id, (SELECT max(id) FROM messages WHERE (operator_id, conversation_id) = (c.operator_id, c.id)), h.reason, h.property_id, c.created_at
FROM handoffs h JOIN conversations c ON c.handoff AND c.id <> h.conversation_id;

ANALYZE;
