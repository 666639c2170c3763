package reports

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"cloud.google.com/go/civil"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	view "innkeep/components/reports"
	"innkeep/internal/accounts"
	"innkeep/internal/problem"
	"innkeep/issues"
	"innkeep/stays"
	"innkeep/stays/statement"
	"innkeep/web"
)

func (h handlers) showStatement(c echo.Context) error {
	s, err := h.statement(c)
	if err != nil {
		return err
	}
	options := []components.Option{{Label: "All owners"}}
	if web.User(c).OwnerScope() == 0 {
		owners, err := accounts.ActiveUsers(c.Request().Context(), h.DB, web.Operator(c).ID, accounts.Owner)
		if err != nil {
			return err
		}
		for _, owner := range owners {
			options = append(options, components.Option{Value: strconv.FormatInt(owner.ID, 10), Label: owner.Name})
		}
	}
	return web.Render(c, view.StatementPage(s, c.QueryParam("owner"), options))
}

func (h handlers) downloadStatement(c echo.Context) error {
	s, err := h.statement(c)
	if err != nil {
		return err
	}
	return s.WriteCSV(web.StartCSV(c, "statement-"+s.Month.CheckIn.In(time.UTC).Format(view.MonthLayout)+".csv"))
}

// statement draws the month that the query asks for, or else this one. An owner gets only their own homes.
func (h handlers) statement(c echo.Context) (statement.Statement, error) {
	ctx, operator := c.Request().Context(), web.Operator(c).ID
	query := web.ReadFields(c)
	day, owner := web.ParseField(query, "month", parseMonth), cmp.Or(web.User(c).OwnerScope(), query.ID("owner"))
	if err := query.Err(); err != nil {
		return statement.Statement{}, err
	}
	homes, err := stays.Properties(ctx, h.DB, operator)
	if err != nil {
		return statement.Statement{}, err
	}
	homes = slices.DeleteFunc(homes, func(home *stays.Property) bool { return owner != 0 && (home.OwnerID == nil || *home.OwnerID != owner) })
	month := statement.Month(cmp.Or(day, civil.DateOf(h.Clock.Now())))
	repairs, err := issues.RepairCosts(ctx, h.DB, operator, month)
	if err != nil {
		return statement.Statement{}, err
	}
	return statement.Draw(ctx, h.DB, operator, homes, month, repairs)
}

func parseMonth(text string) (civil.Date, error) {
	start, err := time.Parse(view.MonthLayout, text)
	if err != nil || start.Year() < 1990 || start.Year() > 2100 {
		return civil.Date{}, problem.Invalid("write it as 2027-05")
	}
	return civil.DateOf(start), nil
}
