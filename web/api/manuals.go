package api

import (
	"context"
	"fmt"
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
	answer := savedManual{Warnings: append([]string{}, read.Notes...)}
	answer.Warnings = append(answer.Warnings, guardSecrets(read)...)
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

// guardSecrets narrows the public sections that seem to hold a code, since nobody reviews this import.
// In Markdown a heading without a mark means public, so there it only warns.
func guardSecrets(read document.Document) (warnings []string) {
	for i, section := range read.Sections {
		switch guarded := section.Guarded(); {
		case guarded == section:
		case read.Format == document.Markdown:
			warnings = append(warnings, fmt.Sprintf("“%s” is public and seems to hold a code or password. End its heading in %s to hide it.", section.Title, guarded.Audience.Mark()))
		default:
			read.Sections[i] = guarded
			warnings = append(warnings, fmt.Sprintf("“%s” seems to hold a code or password, so it was saved as %s.", section.Title, guarded.Audience.Mark()))
		}
	}
	return warnings
}
