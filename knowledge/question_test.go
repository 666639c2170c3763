package knowledge_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/encoder/encodertest"
	"innkeep/internal/i18n"
	"innkeep/internal/mail/mailtest"
	"innkeep/knowledge"
	"innkeep/knowledge/knowledgetest"
)

func TestQuestionsGroupByMeaningAndRankByGuests(t *testing.T) {
	t.Parallel()
	h := newHouse(t, encodertest.New(t), knowledgetest.Manual)
	for i, text := range []string{"Is there a trampoline?", "Can we borrow a yoga mat?", "Gibt es ein Trampolin?", "Is there a guitar?"} {
		h.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
			query, err := knowledge.NewQuery(t.Context(), h.encoder, h.home, text, i18n.English, nil)
			if err == nil {
				_, err = knowledge.PassOn(t.Context(), tx, by, h.home.ID, fmt.Sprint("conversation:", i), query)
			}
			return err
		})
	}
	groups, err := knowledge.Groups(t.Context(), h.DB, h.Operator.ID, 0, 0)
	var askers []int
	for _, group := range groups {
		askers = append(askers, group.Askers())
	}
	if err != nil || !slices.Equal(askers, []int{2, 1, 1}) {
		t.Errorf("the groups have %v guests: %v", askers, err)
	}
}

func TestOneGuestCannotBuryTheOthersQuestions(t *testing.T) {
	t.Parallel()
	h := newHouse(t, nil, knowledgetest.Manual)
	for i := range 25 {
		for range 2 {
			if kept := knowledgetest.PassOn(h.Inn, h.home, "conversation:1", fmt.Sprint("Question ", i)); kept != (i < 20) {
				t.Fatalf("question %d was kept: %v", i, kept)
			}
		}
	}
	if open, err := knowledge.OpenQuestions(t.Context(), h.DB, h.Operator.ID, 0, 100, 0); err != nil || len(open) != 20 {
		t.Errorf("%d questions are open, want 20: %v", len(open), err)
	}
}

func TestNewQuestionsAreMailedOnceToWhoeverKeepsTheManual(t *testing.T) {
	t.Parallel()
	h := newHouse(t, nil, knowledgetest.Manual)
	for _, role := range []accounts.Role{accounts.Manager, accounts.Owner} {
		h.Do(func(tx *sqlx.Tx, by audit.Stamp) error {
			user, err := accounts.AddUser(t.Context(), tx, by, accounts.User{Name: "Ana", Email: string(role) + "@example.com", Role: role})
			h.home.OwnerID = &user.ID
			return err
		})
	}
	h.Edit(h.home)
	knowledgetest.PassOn(h.Inn, h.home, "conversation:1", "Is there a guitar?")
	knowledgetest.PassOn(h.Inn, h.Home("Next Door"), "conversation:2", "Is there a harp?")
	for range 2 {
		if err := knowledge.Announce(t.Context(), h.DB, "https://desk.example/owner/questions"); err != nil {
			t.Fatal(err)
		}
	}
	sent := mailtest.Queued(t, h.DB)
	for _, m := range sent {
		if owner := m.To == "owner@example.com"; strings.Contains(m.Text, "guitar") != owner || strings.Contains(m.Text, "harp") == owner {
			t.Errorf("%s was sent %q", m.To, m.Text)
		}
	}
	if len(sent) != 2 {
		t.Errorf("%d mails were sent, want 2", len(sent))
	}
}
