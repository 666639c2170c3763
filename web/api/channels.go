package api

import (
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/stays"
	"innkeep/stays/channels"
	"innkeep/web"
)

func (h handlers) mountChannels() {
	h.API.GET("/conflicts", h.listConflicts)
	h.API.PUT("/properties/:slug/published/:channel", h.publishCalendar)
}

type conflictItem struct {
	Property string `json:"property"`
	stays.Nights
	Holder              string  `json:"holder"`
	HolderReservation   *string `json:"holder_reservation"`
	Claimant            string  `json:"claimant"`
	ClaimantReservation *string `json:"claimant_reservation"`
}

func (h handlers) listConflicts(c echo.Context) error {
	conflicts, err := channels.Conflicts(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return answerList(c, conflicts, func(c channels.Conflict) conflictItem {
		return conflictItem{c.PropertySlug, c.Nights, c.Holder, orNull(c.HolderCode), c.Claimant, orNull(c.ClaimantCode)}
	})
}

type publishedCalendar struct {
	URL string `json:"url"`
}

func (h handlers) publishCalendar(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	var published channels.Publication
	if err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		published, err = channels.Publish(ctx, tx, by, home, c.Param("channel"))
		return err
	}); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, publishedCalendar{h.BaseURL + published.Path(h.Codes)})
}
