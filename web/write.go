package web

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/internal/postgres"
)

// Stamp attributes a change to the signed-in user or the API token.
func (s *Server) Stamp(c echo.Context) audit.Stamp {
	actor, _ := c.Get(actorKey).(string)
	return audit.Stamp{Operator: Operator(c).ID, Actor: actor, At: s.Clock.Now()}
}

// Write runs a change in one transaction, with the request's stamp.
func (s *Server) Write(c echo.Context, change func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error) error {
	ctx := c.Request().Context()
	return postgres.InTx(ctx, s.DB, func(tx *sqlx.Tx) error { return change(ctx, tx, s.Stamp(c)) })
}

// WriteForm is Write, unless a field that has been read from the form was at fault.
func (s *Server) WriteForm(c echo.Context, form *Fields, change func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error) error {
	if err := form.Err(); err != nil {
		return err
	}
	return s.Write(c, change)
}
