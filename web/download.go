package web

import (
	"mime"

	"github.com/labstack/echo/v4"

	"innkeep/internal/sheet"
)

// StartCSV answers with a spreadsheet to be saved under a name. Flush it when done.
func StartCSV(c echo.Context, name string) *sheet.Writer {
	Attach(c, name)
	c.Response().Header().Set(echo.HeaderContentType, "text/csv; charset=utf-8")
	return sheet.NewWriter(c.Response())
}

// Attach has the browser save the answer under a name.
func Attach(c echo.Context, name string) {
	c.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
