package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"innkeep/components"
	"innkeep/web"
)

const pageSize = 500

type list[T any] struct {
	Items    []T  `json:"items"`
	NextPage *int `json:"next_page"`
}

// paging reads ?page=. Fetch its Limit rows from its Offset, and pass them to answerPage.
func paging(c echo.Context) components.Paging { return web.Paging(c, pageSize) }

// answerPage answers with one page of a long list, each row converted by item.
func answerPage[Row, Item any](c echo.Context, page components.Paging, rows []Row, item func(Row) Item) error {
	answer := listOf(components.Trim(&page, rows), item)
	if page.More {
		answer.NextPage = new(page.Number + 1)
	}
	return c.JSON(http.StatusOK, answer)
}

// answerList answers with the whole of a list that is bounded by nature.
func answerList[Row, Item any](c echo.Context, rows []Row, item func(Row) Item) error {
	return c.JSON(http.StatusOK, listOf(rows, item))
}

func listOf[Row, Item any](rows []Row, item func(Row) Item) list[Item] {
	items := make([]Item, len(rows))
	for i, row := range rows {
		items[i] = item(row)
	}
	return list[Item]{Items: items}
}

// orNull makes an unknown value null in JSON.
func orNull[T comparable](value T) *T {
	var unknown T
	if value == unknown {
		return nil
	}
	return &value
}
