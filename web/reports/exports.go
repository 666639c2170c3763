package reports

import (
	"errors"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"innkeep/internal/money"
	"innkeep/issues"
	"innkeep/stays"
	"innkeep/web"
)

// exportReservations names its columns so that the file can be imported again.
func (h handlers) exportReservations(c echo.Context) error {
	header := []string{
		"code", "channel_code", "source", "status", "property", "check_in", "check_out", "nights", "guests", "guest", "email", "phone",
		"currency", "total", "extras", "paid", "balance", "created_at",
	}
	return export(c, "reservations.csv", header, func(offset, limit int) ([]stays.Reservation, error) {
		return stays.ListReservations(c.Request().Context(), h.DB, web.Operator(c).ID, stays.ReservationFilter{}, h.Clock.Now(), offset, limit)
	}, func(r stays.Reservation) []string {
		total, known := r.Total()
		return []string{
			r.Code, r.ChannelCode, string(r.Source), string(r.Status), r.PropertyName, r.CheckIn.String(), r.CheckOut.String(),
			strconv.Itoa(r.Count()), ifKnown(strconv.Itoa(r.Guests), r.Guests > 0), r.Name, r.Email, r.Phone,
			r.Currency, ifKnown(total.Decimal(), known), r.Extras().Decimal(), r.Paid().Decimal(), ifKnown(r.Balance().Decimal(), r.BalanceKnown()), instant(&r.CreatedAt),
		}
	})
}

func (h handlers) exportIssues(c echo.Context) error {
	header := []string{
		"ref", "property", "reservation", "title", "category", "urgency", "status", "handled_by", "currency", "cost",
		"reported_at", "responded_at", "resolved_at",
	}
	return export(c, "issues.csv", header, func(offset, limit int) ([]issues.Issue, error) {
		return issues.List(c.Request().Context(), h.DB, web.Operator(c).ID, issues.Filter{}, offset, limit)
	}, func(i issues.Issue) []string {
		return []string{
			i.Ref, i.PropertyName, i.ReservationCode, i.Title, string(i.Category), string(i.Urgency), string(i.Status), i.Handler(),
			i.Currency, ifKnown(money.Amount{Minor: i.Cost, Currency: i.Currency}.Decimal(), i.Cost > 0),
			instant(&i.ReportedAt), instant(i.RespondedAt), instant(i.ResolvedAt),
		}
	})
}

// export streams a list of any length as CSV, a page at a time.
func export[Record any](c echo.Context, name string, header []string, page func(offset, limit int) ([]Record, error), cells func(Record) []string) error {
	const pageSize = 5000
	records, err := page(0, pageSize)
	if err != nil {
		return err
	}
	out := web.StartCSV(c, name)
	if err := out.Write(header...); err != nil {
		return err
	}
	for offset := pageSize; ; offset += pageSize {
		for _, record := range records {
			if err := out.Write(cells(record)...); err != nil {
				return err
			}
		}
		if len(records) < pageSize {
			return out.Flush()
		}
		if records, err = page(offset, pageSize); err != nil {
			// The status has been sent, so only a row can say that the file is not whole.
			return errors.Join(err, out.Write("This export failed part of the way through. Download it again."), out.Flush())
		}
	}
}

func ifKnown(text string, known bool) string {
	if !known {
		return ""
	}
	return text
}

func instant(t *time.Time) string {
	if t == nil {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}
