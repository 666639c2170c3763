package api

import (
	"context"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/audit"
	"innkeep/knowledge"
	"innkeep/knowledge/document"
	"innkeep/web"
)

func (h handlers) mountManuals() {
	for _, path := range []string{"/properties/:slug/manual", "/manual"} {
		h.API.GET(path, h.exportManual)
		h.AllowBody(h.API.PUT(path, h.replaceManual), document.MaxBytes)
	}
}

// manualOf returns the manual that the path names: a property's, or with no slug the one that all of them share.
func (h handlers) manualOf(c echo.Context) (id int64, name string, err error) {
	if c.Param("slug") == "" {
		return knowledge.Shared, web.Operator(c).Name, nil
	}
	home, err := h.Property(c)
	if err != nil {
		return 0, "", err
	}
	return home.ID, home.Name, nil
}

func (h handlers) exportManual(c echo.Context) error {
	manual, name, err := h.manualOf(c)
	if err != nil {
		return err
	}
	sections, err := knowledge.Sections(c.Request().Context(), h.DB, web.Operator(c).ID, manual)
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, document.MarkdownType, []byte(document.Write(name, knowledge.Drafts(sections))))
}

type savedManual struct {
	Sections []manualSection `json:"sections"`
	Warnings []string        `json:"warnings"`
}

type manualSection struct {
	ID       int64              `json:"id"`
	Title    string             `json:"title"`
	Audience knowledge.Audience `json:"audience"`
}

func (h handlers) replaceManual(c echo.Context) error {
	manual, _, err := h.manualOf(c)
	if err != nil {
		return err
	}
	file, err := web.ReadBody(c)
	if err != nil {
		return err
	}
	read, err := document.Read(c.Request().Context(), file)
	if err != nil {
		return err
	}
	read.GuardSecrets()
	answer := savedManual{Warnings: append([]string{}, read.Notes...)}
	err = h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		sections, err := knowledge.Replace(ctx, tx, by, manual, read.Sections, "Replaced through the API")
		for _, section := range sections {
			answer.Sections = append(answer.Sections, manualSection{section.ID, section.Title, section.Audience})
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, answer)
}
