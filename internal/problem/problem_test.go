package problem_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"innkeep/internal/problem"
)

func TestAWrappedProblemKeepsItsKindAndHidesTheWrapping(t *testing.T) {
	err := fmt.Errorf("insert row 7: %w", problem.TooMany(time.Minute, "wait %d minute", 1))
	if problem.KindOf(err) != problem.KindTooMany || problem.Message(err) != "wait 1 minute" || problem.RetryAfter(err) != time.Minute {
		t.Errorf("got %v, %q, %v", problem.KindOf(err), problem.Message(err), problem.RetryAfter(err))
	}
}

func TestAnInternalErrorIsNeverShown(t *testing.T) {
	err := errors.New("password=hunter2 refused")
	if problem.KindOf(err) != problem.KindInternal || strings.Contains(problem.Message(err), "hunter2") {
		t.Errorf("got %v, %q", problem.KindOf(err), problem.Message(err))
	}
}
