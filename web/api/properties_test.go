package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"innkeep/web/webtest"
)

func TestAHomeIsAddedPricedAndBlocked(t *testing.T) {
	api := webtest.New(t).API()
	const (
		home = `{"name": "L'Été Bleu", "city": "Nice", "timezone": "Europe/Paris", "max_guests": 3, "currency": "EUR", "nightly_rate": "80"}`
		path = "/api/v1/properties/lete-bleu"
		stay = path + "/quote?check_in=2027-07-31&check_out=2027-08-02&guests=2"
	)
	api.JSON(http.MethodPost, "/api/v1/properties", home).Expect(http.StatusCreated).Has(`"slug":"lete-bleu"`, `"seasons":[]`)
	api.JSON(http.MethodPost, "/api/v1/properties", home).Has(`"slug":"lete-bleu-2"`)

	api.JSON(http.MethodPatch, path, `{"seasons": [{"first_night": "2027-08-01", "last_night": "2027-08-31", "nightly_rate": "120"}]}`).Expect(http.StatusOK)
	api.JSON(http.MethodPatch, path, `{"tax_percent": "5.5"}`).Has(`"tax_percent":"5.5"`, `"city":"Nice"`)
	api.Get(stay).Has(`"total":"211.00"`, `"available":true`)

	block := decoded[struct{ ID int64 }](api.JSON(http.MethodPost, path+"/blocks", `{"check_in": "2027-08-01", "check_out": "2027-08-05"}`).Expect(http.StatusCreated))
	api.Get(stay).Has(`"available":false`, "taken")
	api.Get(path + "/calendar").Has(`"check_in":"2027-08-01","check_out":"2027-08-05","kind":"block"`)
	api.Send(http.MethodDelete, fmt.Sprint(path, "/blocks/", block.ID), nil).Expect(http.StatusNoContent)
	api.Get(path + "/calendar").Has(`"items":[]`)
}

func TestABadHomeNamesItsField(t *testing.T) {
	site := webtest.New(t)
	site.Home("Sea View")
	api := site.API()
	for field, value := range map[string]string{
		"nightly_rate": `"cheap"`, "timezone": `"Europe/Lisboa"`, "currency": `"EURO"`, "max_guests": `0`, "slug": `"other"`,
		"tax_percent": `"-1"`, "check_in_time": `"25:00"`, "owner": `999`, "seasons": `[{"nightly_rate": "90"}]`,
	} {
		api.JSON(http.MethodPatch, "/api/v1/properties/sea-view", fmt.Sprintf(`{%q: %s}`, field, value)).Expect(http.StatusUnprocessableEntity).Has(field)
	}
}
