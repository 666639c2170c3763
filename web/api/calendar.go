package api

import (
	"cmp"
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/web"
)

func (h handlers) mountCalendar() {
	h.API.GET("/properties/:slug/calendar", h.showCalendar)
	h.API.POST("/properties/:slug/blocks", h.blockNights)
	h.API.DELETE("/properties/:slug/blocks/:id", h.unblockNights)
}

type entryItem struct {
	ID int64 `json:"id"`
	stays.Nights
	Kind stays.EntryKind `json:"kind"`
	Note *string         `json:"note"`
}

func entryOf(e stays.Entry) entryItem { return entryItem{e.ID, e.Nights, e.Kind, orNull(e.Note)} }

func (h handlers) showCalendar(c echo.Context) error {
	const defaultDays = 365
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	var read valueReader
	from := read.date("from", cmp.Or(c.QueryParam("from"), home.Today(h.Clock.Now()).String()))
	to := read.date("to", cmp.Or(c.QueryParam("to"), from.AddDays(defaultDays).String()))
	if read.err != nil {
		return read.err
	}
	if !to.After(from) {
		return problem.Invalid("to must be after from")
	}
	window := stays.Nights{CheckIn: from, CheckOut: to}
	entries, err := stays.Calendar(c.Request().Context(), h.DB, web.Operator(c).ID, []int64{home.ID}, window, h.Clock.Now())
	if err != nil {
		return err
	}
	return answerList(c, entries, entryOf)
}

type newBlock struct {
	CheckIn  string `json:"check_in"`
	CheckOut string `json:"check_out"`
	Note     string `json:"note"`
}

func (h handlers) blockNights(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	var in newBlock
	if err := web.ReadJSON(c, &in); err != nil {
		return err
	}
	var read valueReader
	block := stays.Entry{Kind: stays.KindBlock, Nights: read.nights(in.CheckIn, in.CheckOut), Note: in.Note}
	if read.err != nil {
		return read.err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		block.ID, err = stays.Block(ctx, tx, by, home.ID, block.Nights, by.Actor, block.Note)
		return err
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, entryOf(block))
}

func (h handlers) unblockNights(c echo.Context) error {
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	id, err := web.PathID(c, "id")
	if err != nil {
		return err
	}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		return stays.UnblockByHand(ctx, tx, by, home.ID, id)
	})
	if err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}
