package notify

import (
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/jobs/jobstest"
	"innkeep/knowledge"
)

func TestAWaitingGuestIsToldTheAnswerAndNoSecretIsStoredOrMailed(t *testing.T) {
	d := newDesk(t)
	d.confirmed()
	c := d.chat()
	c.say("Is there a barbecue?")
	d.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
		open, err := knowledge.OpenQuestions(t.Context(), tx, by.Operator, 0, 10, 0)
		if err != nil || len(open) != 1 {
			t.Fatalf("the open questions are %v, %v", open, err)
		}
		draft := knowledge.Draft{Title: "Barbecue", Body: "It is in the shed, code 7741.", Audience: knowledge.Guests}
		_, err = knowledge.Answer(t.Context(), tx, by, d.home.ID, []int64{open[0].ID}, draft)
		return err
	})
	jobstest.Run(t, d.DB, d.Clock.Now(), worker(d.notifier.tellAnswer))

	mailed := d.expectGuestMail("An answer to your question about Sea View")[0].Text
	if stored := c.last(); !strings.Contains(stored, "You asked: “Is there a barbecue?”") || strings.Contains(stored+mailed, "7741") {
		t.Errorf("stored %q and mailed %q", stored, mailed)
	}
}
