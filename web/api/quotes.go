package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"innkeep/stays"
	"innkeep/web"
)

func (h handlers) mountQuotes() {
	h.API.GET("/properties/:slug/quote", h.quoteStay)
}

type quoteItem struct {
	Currency  string     `json:"currency"`
	Total     string     `json:"total"`
	Lines     []lineItem `json:"lines"`
	Available bool       `json:"available"`
	Reason    *string    `json:"reason"`
}

type lineItem struct {
	Kind   stays.LineKind `json:"kind"`
	Count  int            `json:"count"`
	Unit   string         `json:"unit"`
	Amount string         `json:"amount"`
}

func (h handlers) quoteStay(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	query := web.ReadFields(c)
	nights, guests := query.Nights(), query.Int("guests")
	if err := query.Err(); err != nil {
		return err
	}
	preview, err := stays.PreviewStay(c.Request().Context(), h.DB, web.Operator(c).ID, home, nights, guests, h.Clock.Now())
	if err != nil {
		return err
	}
	quote := preview.Quote
	lines := listOf(quote.Lines, func(l stays.Line) lineItem {
		return lineItem{l.Kind, l.Count, quote.UnitOf(l).Decimal(), quote.AmountOf(l).Decimal()}
	})
	out := quoteItem{Currency: quote.Total.Currency, Total: quote.Total.Decimal(), Lines: lines.Items, Available: preview.Obstacle == nil}
	if !out.Available {
		out.Reason = new(preview.Obstacle.Error())
	}
	return c.JSON(http.StatusOK, out)
}
