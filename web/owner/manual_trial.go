package owner

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"innkeep/components/manuals"
	"innkeep/knowledge"
	"innkeep/web"
)

// tryQuestion asks the manual as the agent would for one kind of guest. It keeps nothing.
func (h handlers) tryQuestion(c echo.Context, m manuals.Manual) error {
	ctx, operator, f := c.Request().Context(), web.Operator(c), web.ReadFields(c)
	v := manuals.Trial{Manual: m, Question: fmt.Sprintf("%.500s", f.Text("q")), Reader: knowledge.Audience(f.Text("as"))}
	if v.Reader != knowledge.Public && v.Reader != knowledge.Guests {
		v.Reader = knowledge.InStay
	}
	if v.Question != "" {
		query, err := knowledge.NewQuery(ctx, h.Encoder, m.Home, v.Question, operator.Language, nil)
		if err != nil {
			return err
		}
		if v.Finding, err = knowledge.Ask(ctx, h.DB, knowledge.Scope{Operator: operator.ID, Home: m.Home, Reader: v.Reader}, query); err != nil {
			return err
		}
	}
	return web.Render(c, manuals.TrialPage(v))
}
