package web

import (
	"strconv"
	"strings"

	"cloud.google.com/go/civil"
	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/internal/problem"
)

const lastPage = 100_000

// PathID reads a numeric id from the path. Anything else names no record.
func PathID(c echo.Context, name string) (int64, error) {
	id, err := strconv.ParseInt(c.Param(name), 10, 64)
	if err != nil || id <= 0 {
		return 0, errNoSuchPage
	}
	return id, nil
}

// Paging reads the page number from the query.
func Paging(c echo.Context, size int) components.Paging {
	number, _ := strconv.Atoi(c.QueryParam("page"))
	return components.Paging{Number: min(max(number, 1), lastPage), Size: size}
}

// PageOf cuts one page out of a list that is held whole, and notes in paging whether there are more.
func PageOf[T any](paging *components.Paging, all []T) []T {
	return components.Trim(paging, all[min(paging.Offset(), len(all)):])
}

// ParseDate reads a date, and names the field if it cannot.
func ParseDate(field, text string) (civil.Date, error) {
	date, err := civil.ParseDate(strings.TrimSpace(text))
	if err != nil || date.Year < 1 {
		return civil.Date{}, problem.Invalid("%s must be a date that exists, written as 2027-05-10", field)
	}
	return date, nil
}
