package inbox

import (
	"context"

	"innkeep/agent/memory"
	"innkeep/internal/postgres"
	"innkeep/stays/request"
)

// Evidence returns the steps of a conversation's latest 50 requests, oldest first. Each names the
// guest's message that led to it.
func Evidence(ctx context.Context, db postgres.Handle, ref memory.Ref) ([]request.Step, error) {
	var ids []int64
	err := db.SelectContext(ctx, &ids, `SELECT id FROM requests WHERE operator_id = $1 AND holder = $2 ORDER BY id DESC LIMIT 50`, ref.Operator, ref.Holder())
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	return request.Steps(ctx, db, ref.Operator, ids...)
}
