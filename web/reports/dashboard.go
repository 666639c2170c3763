package reports

import (
	"context"
	"slices"
	"strconv"
	"time"

	"cloud.google.com/go/civil"
	"github.com/labstack/echo/v4"

	"innkeep/agent/memory"
	view "innkeep/components/reports"
	"innkeep/issues"
	"innkeep/knowledge"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/stays/statement"
	"innkeep/web"
)

const (
	monthsBack, monthsAhead = 4, 3
	topQuestions            = 5
	usualPeriod             = 30 // days
)

func (h handlers) showDashboard(c echo.Context) error {
	portfolio, err := h.Portfolio(c)
	if err != nil {
		return err
	}
	days, _ := strconv.Atoi(c.QueryParam("days"))
	if !slices.Contains(view.Periods, days) {
		days = usualPeriod
	}
	zone := time.UTC
	if len(portfolio.Homes) > 0 {
		zone = portfolio.Homes[0].Zone()
	}
	dashboard, err := h.measure(c.Request().Context(), portfolio.Operator.ID, days, zone)
	if err != nil {
		return err
	}
	return web.Render(c, view.DashboardPage(dashboard))
}

// measure reads the figures of the days up to and including today.
func (h handlers) measure(ctx context.Context, operator int64, days int, zone *time.Location) (d view.Dashboard, err error) {
	today := civil.DateOf(h.Clock.Now().In(zone))
	past := stays.Nights{CheckIn: today.AddDays(1 - days), CheckOut: today.AddDays(1)}
	coming := past.Shift(days - 1) // as many days, beginning today
	periods := []stays.Nights{past, coming}
	for later := -monthsBack; later <= monthsAhead; later++ {
		periods = append(periods, statement.Month(statement.Month(today).CheckIn.AddMonths(later)))
	}
	occupancies, err := statement.Occupancies(ctx, h.DB, operator, periods)
	if err != nil {
		return d, err
	}
	d.Past, d.Coming, d.Months = occupancies[0], occupancies[1], occupancies[2:]
	if d.Traffic, err = memory.TrafficOf(ctx, h.DB, operator, past, zone); err != nil {
		return d, err
	}
	if d.ToAnswer, err = memory.TimeToAnswer(ctx, h.DB, operator, past.CheckIn.In(zone)); err != nil {
		return d, err
	}
	if d.Overall, d.ByUrgency, err = issues.Paces(ctx, h.DB, operator, past.CheckIn.In(zone)); err != nil {
		return d, err
	}
	groups, err := knowledge.Groups(ctx, h.DB, operator, 0, 0)
	if err != nil {
		return d, err
	}
	conflicts, err := channels.Conflicts(ctx, h.DB, operator)
	d.Questions, d.Conflicts = groups[:min(len(groups), topQuestions)], len(conflicts)
	return d, err
}
