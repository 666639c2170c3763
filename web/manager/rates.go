package manager

import (
	"cmp"
	"slices"

	"github.com/labstack/echo/v4"

	"innkeep/components/manage"
	"innkeep/internal/money"
	"innkeep/internal/problem"
	"innkeep/stays"
	"innkeep/web"
)

func (h handlers) mountRates() {
	h.Manage.GET("/properties/:slug/rates", h.showRates)
	h.Manage.POST("/properties/:slug/rates", h.editHome(readRates, h.showRates, "/rates"))
	h.Manage.POST("/properties/:slug/seasons", h.editHome(addSeason, h.showRates, "/rates"))
	h.Manage.POST("/properties/:slug/seasons/:first", h.editHome(replaceSeason, h.showRates, "/rates"))
	h.Manage.POST("/properties/:slug/seasons/:first/remove", h.editHome(removeSeason, h.showRates, "/rates"))
}

func (h handlers) showRates(c echo.Context) error {
	const daysAhead, nights, guests = 30, 3, 2 // of the trial stay, until the manager picks another
	home, err := h.Property(c)
	if err != nil {
		return err
	}
	now, query := h.Clock.Now(), web.ReadFields(c)
	trial := manage.Trial{Guests: cmp.Or(query.Int("guests"), min(guests, home.MaxGuests))}
	trial.CheckIn = cmp.Or(query.OptionalDate("check_in"), home.Today(now).AddDays(daysAhead))
	trial.CheckOut = cmp.Or(query.OptionalDate("check_out"), trial.CheckIn.AddDays(max(nights, home.MinNightsFrom(trial.CheckIn))))
	if err = query.Err(); err == nil {
		trial.Preview, err = stays.PreviewStay(c.Request().Context(), h.DB, web.Operator(c).ID, home, trial.Nights, trial.Guests, now)
	}
	if problem.KindOf(err) == problem.KindInvalid {
		trial.Problem = web.Explain(err)
	} else if err != nil {
		return err
	}
	return web.Render(c, manage.RatesPage(home, trial))
}

func readRates(c echo.Context, p *stays.Property) error {
	form := web.ReadFields(c)
	currency := readCurrency(form)
	minor := func(field string) int64 { return form.Amount(field, currency).Minor }
	rates := stays.Rates{
		Currency: currency, NightlyRate: minor("nightly_rate"), WeekendRate: minor("weekend_rate"), MinNights: form.Int("min_nights"),
		CleaningFee: minor("cleaning_fee"), IncludedGuests: form.Int("included_guests"), ExtraGuestFee: minor("extra_guest_fee"),
		TaxBasisPoints: web.ParseField(form, "tax_percent", money.ParsePercent),
		TouristTax:     minor("tourist_tax"), TouristTaxNights: form.Int("tourist_tax_nights"),
	}
	if err := form.Err(); err != nil {
		return err
	}
	return p.SetBase(rates)
}

func addSeason(c echo.Context, p *stays.Property) error {
	form := web.ReadFields(c)
	p.Seasons = append(p.Seasons, stays.Season{
		Name: form.Text("name"), FirstNight: form.Date("first_night"), LastNight: form.Date("last_night"),
		NightlyRate: form.Amount("nightly_rate", p.Currency).Minor, WeekendRate: form.Amount("weekend_rate", p.Currency).Minor,
		MinNights: form.Int("min_nights"),
	})
	return form.Err()
}

func replaceSeason(c echo.Context, p *stays.Property) error {
	if err := removeSeason(c, p); err != nil {
		return err
	}
	return addSeason(c, p)
}

func removeSeason(c echo.Context, p *stays.Property) error {
	i := slices.IndexFunc(p.Seasons, func(s stays.Season) bool { return s.FirstNight.String() == c.Param("first") })
	if i < 0 {
		return problem.Conflict("that season has been changed or removed meanwhile")
	}
	p.Seasons = slices.Delete(p.Seasons, i, i+1)
	return nil
}
