package llm

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"cloud.google.com/go/civil"
	"github.com/jmoiron/sqlx"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
	"innkeep/internal/problem"
)

// The longest settings, in characters. Both are sent with every call.
const (
	MaxTone         = 200
	MaxInstructions = 2000
)

// Settings is what an operator tells the model, and may spend on it.
type Settings struct {
	Tone         string `db:"tone"`
	Instructions string `db:"instructions"`
	DailyTokens  int64  `db:"daily_tokens"` // 0 means no limit
	SpentToday   int64  `db:"spent_today"`  // read with the settings, and never saved
}

func (s Settings) overBudget() bool { return s.DailyTokens > 0 && s.SpentToday >= s.DailyTokens }

// ReadSettings returns an operator's settings, and the tokens spent on the UTC day of now.
func ReadSettings(ctx context.Context, db postgres.Handle, operator int64, now time.Time) (s Settings, err error) {
	err = db.GetContext(ctx, &s, `
		SELECT coalesce(tone, '') AS tone, coalesce(instructions, '') AS instructions, coalesce(daily_tokens, 0) AS daily_tokens,
			coalesce(input_tokens + output_tokens, 0) AS spent_today
		FROM operators o LEFT JOIN agent_settings s ON s.operator_id = o.id LEFT JOIN model_usage u ON u.operator_id = o.id AND u.day = $2
		WHERE o.id = $1`, operator, civil.DateOf(now.UTC()))
	return s, err
}

// SaveSettings stores an operator's settings.
func SaveSettings(ctx context.Context, tx *sqlx.Tx, by audit.Stamp, s Settings) error {
	switch {
	case utf8.RuneCountInString(s.Tone) > MaxTone:
		return problem.Invalid("the tone can have at most %d characters", MaxTone)
	case utf8.RuneCountInString(s.Instructions) > MaxInstructions:
		return problem.Invalid("the house instructions can have at most %d characters", MaxInstructions)
	case s.DailyTokens < 0:
		return problem.Invalid("the daily budget cannot be negative")
	}
	if _, err := tx.ExecContext(ctx, `
		INSERT INTO agent_settings (operator_id, tone, instructions, daily_tokens) VALUES ($1, $2, $3, $4)
		ON CONFLICT (operator_id) DO UPDATE SET tone = $2, instructions = $3, daily_tokens = $4`,
		by.Operator, strings.TrimSpace(s.Tone), strings.TrimSpace(s.Instructions), s.DailyTokens); err != nil {
		return err
	}
	return audit.Record(ctx, tx, by, "assistant.changed", "operator", "")
}
