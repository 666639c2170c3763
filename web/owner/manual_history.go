package owner

import (
	"context"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/components/manuals"
	"innkeep/internal/audit"
	"innkeep/knowledge"
	"innkeep/web"
)

func (h handlers) showHistory(c echo.Context, m manuals.Manual) (err error) {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	v := manuals.History{Manual: m}
	if v.Versions, err = knowledge.Versions(ctx, h.DB, operator, m.ID()); err != nil {
		return err
	}
	if len(v.Versions) == 0 {
		return web.Render(c, manuals.HistoryPage(v))
	}
	wanted := web.ReadFields(c).Int("version")
	i := max(0, slices.IndexFunc(v.Versions, func(version knowledge.Version) bool { return version.Number == wanted }))
	v.Open = v.Versions[i]
	var before []knowledge.Draft
	if i+1 < len(v.Versions) {
		if before, err = knowledge.AsOf(ctx, h.DB, operator, m.ID(), v.Versions[i+1].Number); err != nil {
			return err
		}
	}
	after, err := knowledge.AsOf(ctx, h.DB, operator, m.ID(), v.Open.Number)
	if err != nil {
		return err
	}
	v.Changes = knowledge.Compare(before, after)
	return web.Render(c, manuals.HistoryPage(v))
}

func (h handlers) restoreVersion(c echo.Context, m manuals.Manual) error {
	number, err := web.PathID(c, "id")
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return knowledge.Restore(ctx, tx, by, m.ID(), int(number))
	})
	if err != nil {
		return err
	}
	return h.Redirect(c, m.Path("history"), fmt.Sprintf("The manual is back as it was in version %d.", number))
}
