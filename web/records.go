package web

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"

	"innkeep/internal/accounts"
	"innkeep/internal/audit"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/stays/access"
)

// Property is PropertyBySlug for the path's :slug.
func (s *Server) Property(c echo.Context) (*stays.Property, error) {
	return s.PropertyBySlug(c, c.Param("slug"))
}

// PropertyBySlug returns one of the operator's homes. To an owner, someone else's home does not exist.
func (s *Server) PropertyBySlug(c echo.Context, slug string) (*stays.Property, error) {
	home, err := stays.PropertyBySlug(c.Request().Context(), s.DB, Operator(c).ID, slug)
	if err != nil {
		return nil, err
	}
	if owner := User(c).OwnerScope(); owner != 0 && (home.OwnerID == nil || *home.OwnerID != owner) {
		return nil, problem.NotFound("there is no such property")
	}
	return home, nil
}

// Portfolio returns all the operator's homes as they are at this moment. It is not for owners.
func (s *Server) Portfolio(c echo.Context) (*stays.Portfolio, error) {
	ctx := c.Request().Context()
	operator, err := accounts.OperatorByID(ctx, s.DB, Operator(c).ID)
	if err != nil {
		return nil, err
	}
	return s.Portfolios.Get(ctx, s.DB, operator.ID, operator.PortfolioVersion)
}

// Reservation returns the operator's reservation that the path's :code names.
func (s *Server) Reservation(c echo.Context) (stays.Reservation, error) {
	return stays.ReservationByCode(c.Request().Context(), s.DB, Operator(c).ID, c.Param("code"))
}

// NewStayLink makes a link to the path's reservation, and returns its address and the token in it.
func (s *Server) NewStayLink(c echo.Context) (address, secret string, err error) {
	r, err := s.Reservation(c)
	if err != nil {
		return "", "", err
	}
	err = s.Write(c, func(ctx context.Context, tx *sqlx.Tx, by audit.Stamp) (err error) {
		secret, err = access.NewLink(ctx, tx, by, r)
		return err
	})
	if err != nil {
		return "", "", err
	}
	return s.BaseURL + access.LinkPath(secret), secret, nil
}
