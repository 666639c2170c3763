package simulation

import (
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
)

// A rule must hold whatever has failed.
type rule struct {
	name     string
	breaches string // a query for what breaks it
	damage   string // statements that break it, to show that the query can tell
}

var answeredOnce = rule{
	name: "every acknowledged message is stored once and answered once",
	breaches: `
		SELECT sent FROM acknowledged_messages
		LEFT JOIN messages m ON m.conversation_id || '/' || m.idempotency_key = sent
		LEFT JOIN messages reply ON (reply.conversation_id, reply.answers) = (m.conversation_id, m.id)
		GROUP BY sent HAVING count(*) <> 1 OR count(reply.id) <> 1`,
	damage: `DELETE FROM messages WHERE answers IS NOT NULL`,
}

var rules = []rule{
	answeredOnce,
	{
		name: "no night is sold twice",
		breaches: `
			SELECT a.code || ' and ' || b.code FROM reservations a JOIN reservations b USING (property_id, status)
			WHERE status = 'confirmed' AND a.id < b.id AND a.check_in < b.check_out AND b.check_in < a.check_out`,
		damage: `UPDATE reservations r SET property_id = (SELECT min(id) FROM properties WHERE operator_id = r.operator_id)`,
	},
	{
		name: "the calendar holds the confirmed stays and no others",
		breaches: `
			SELECT r.code FROM reservations r
			LEFT JOIN calendar_entries e ON e.reservation_id = r.id
			WHERE CASE r.status WHEN 'confirmed' THEN (e.property_id, e.check_in, e.check_out) IS DISTINCT FROM (r.property_id, r.check_in, r.check_out)
				ELSE e.id IS NOT NULL END`,
		damage: `DELETE FROM calendar_entries`,
	},
	{
		name: "nobody is sent to two visits at once",
		breaches: `
			SELECT a.id || ' and ' || b.id FROM visits a JOIN visits b USING (user_id, cancelled)
			WHERE NOT cancelled AND a.id < b.id AND a.starts_at < b.ends_at AND b.starts_at < a.ends_at`,
		damage: `
			ALTER TABLE visits DROP CONSTRAINT one_visit_at_a_time;
			INSERT INTO visits (operator_id, property_id, issue_id, user_id, starts_at, ends_at, price)
			SELECT operator_id, property_id, issue_id, user_id, starts_at, ends_at, price FROM visits`,
	},
	{
		name:     "no acknowledged booking is lost",
		breaches: `SELECT code FROM acknowledged_bookings EXCEPT SELECT code FROM reservations`,
		damage:   `UPDATE reservations SET code = lower(code) || '?'`,
	},
	{
		name: "each booking by chat has one request, with its offer, its yes and its outcome",
		breaches: `
			SELECT r.code FROM reservations r WHERE r.self_booked AND 1 <> (
				SELECT count(*) FROM requests q WHERE q.reservation_id = r.id AND q.kind = 'book' AND q.status = 'booked'
				AND ARRAY['offered', 'booked'] <@ ARRAY(SELECT status FROM request_steps WHERE request_id = q.id)
				AND EXISTS (SELECT FROM request_steps s JOIN messages m ON m.id = s.message_id
					WHERE s.request_id = q.id AND s.status = 'accepted' AND m.text = 'Yes' AND q.holder = 'conversation:' || m.conversation_id))`,
		damage: `DELETE FROM request_steps WHERE status = 'accepted'`,
	},
	{
		name: "an arriving guest is reminded once, and not at all after a yes to cancelling was received",
		breaches: `
			SELECT r.code FROM reservations r JOIN operators o ON o.id = r.operator_id AND o.slug = 'tomillo'
			WHERE (r.status = 'confirmed')::int <> (
				SELECT count(*) FROM audit_log WHERE subject = 'reservation:' || r.code AND action = 'message.sent' AND detail LIKE 'Before arrival%')`,
		damage: `UPDATE reservations SET status = 'cancelled'`,
	},
	{
		name: "no record or reply crosses operators",
		breaches: `
			SELECT 'reservation ' || r.code FROM reservations r JOIN operators o ON o.id = r.operator_id
			WHERE r.email NOT LIKE '%@' || o.slug || '.example'
			UNION ALL
			SELECT 'message ' || m.id FROM messages m JOIN operators other ON other.id <> m.operator_id WHERE strpos(m.text, other.slug) > 0
			UNION ALL
			SELECT 'grant ' || g.id FROM grants g JOIN conversations c ON g.holder = 'conversation:' || c.id WHERE c.operator_id <> g.operator_id`,
		damage: `UPDATE operators SET slug = 'a' WHERE id = (SELECT min(id) FROM operators)`,
	},
}

// breaches returns what breaks a rule once some statements have run. It changes nothing.
func (w *world) breaches(r rule, after string) (found []string) {
	w.t.Helper()
	tx, err := w.DB.BeginTxx(w.t.Context(), nil)
	w.check(err)
	defer tx.Rollback() //nolint:errcheck // Nothing is to be kept.
	w.declare(tx, "acknowledged_messages (sent)", w.tally.messages)
	w.declare(tx, "acknowledged_bookings (code)", w.tally.bookings)
	if after != "" {
		_, err = tx.Exec(after)
		w.check(err)
	}
	w.check(tx.Select(&found, r.breaches))
	return found
}

func (w *world) declare(tx *sqlx.Tx, table string, values []string) {
	w.t.Helper()
	_, err := tx.Exec(`CREATE TEMPORARY TABLE `+table+` AS SELECT DISTINCT unnest($1::text[])`, pq.Array(values))
	w.check(err)
}
