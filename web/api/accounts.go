package api

import (
	"context"
	"crypto/subtle"
	"net/http"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/internal/ratelimit"
	"innkeep/internal/token"
	"innkeep/web"
)

var adminRequests = ratelimit.Rule{Name: "admin requests", Max: 60, Per: time.Hour}

func (h handlers) mountAccounts() {
	h.GuestAPI.POST("/operators", h.createOperator, h.Limit(adminRequests), h.requireAdmin)
	h.API.GET("/users", h.listUsers)
	h.API.POST("/users", h.addUser)
}

func (h handlers) requireAdmin(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if h.AdminToken == "" {
			return problem.Unauthorized("this route is off, because INNKEEP_ADMIN_TOKEN is not set")
		}
		if subtle.ConstantTimeCompare(token.Hash(web.BearerToken(c)), token.Hash(h.AdminToken)) != 1 {
			return problem.Unauthorized("creating an operator takes the admin token")
		}
		return next(c)
	}
}

type newOperator struct {
	Slug  string `json:"slug"`
	Name  string `json:"name"`
	Email string `json:"email"`
	Phone string `json:"phone"`
}

type createdOperator struct {
	Slug  string `json:"slug"`
	Name  string `json:"name"`
	Token string `json:"token"`
}

func (h handlers) createOperator(c echo.Context) error {
	var in newOperator
	if err := web.ReadJSON(c, &in); err != nil {
		return err
	}
	var out createdOperator
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) error {
		by.Actor = "admin"
		operator, err := accounts.CreateOperator(ctx, tx, by, accounts.Operator{Slug: in.Slug, Name: in.Name, Email: in.Email, Phone: in.Phone})
		if err != nil {
			return err
		}
		by.Operator, out.Slug, out.Name = operator.ID, operator.Slug, operator.Name
		out.Token, err = accounts.CreateAPIToken(ctx, tx, by, "First token")
		return err
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, out)
}

type newUser struct {
	Name  string        `json:"name"`
	Email string        `json:"email"`
	Phone string        `json:"phone"`
	Role  accounts.Role `json:"role"`
}

type userItem struct {
	ID     int64         `json:"id"`
	Name   string        `json:"name"`
	Email  string        `json:"email"`
	Role   accounts.Role `json:"role"`
	Active bool          `json:"active"`
}

func userOf(u accounts.User) userItem { return userItem{u.ID, u.Name, u.Email, u.Role, u.Active} }

func (h handlers) listUsers(c echo.Context) error {
	users, err := accounts.Users(c.Request().Context(), h.DB, web.Operator(c).ID)
	if err != nil {
		return err
	}
	return answerList(c, users, userOf)
}

func (h handlers) addUser(c echo.Context) error {
	var in newUser
	if err := web.ReadJSON(c, &in); err != nil {
		return err
	}
	var user accounts.User
	err := h.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		user, err = accounts.AddUser(ctx, tx, by, accounts.User{Name: in.Name, Email: in.Email, Phone: in.Phone, Role: in.Role})
		return err
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, userOf(user))
}
