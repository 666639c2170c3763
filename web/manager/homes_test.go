package manager_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"testing"

	"innkeep/internal/accounts"
	"innkeep/stays"
	"innkeep/web/webtest"
)

func photo(t *testing.T) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 30, 20))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAManagerAddsAndPricesAHome(t *testing.T) {
	site := webtest.New(t)
	manager := site.As(accounts.Manager)
	manager.Get("/manage/new-home").
		Submit("/properties", "name", "Casa Azul", "city", "Porto", "timezone", "Europe/Porto", "max_guests", "4", "nightly_rate", "90,50", "currency", "eur").
		Expect(http.StatusUnprocessableEntity).Has("not a time zone").
		Submit("/properties", "timezone", "Europe/Lisbon").Has("Casa Azul is added").
		Submit("/casa-azul", "amenities", "wifi, cot,\n", "bedrooms", "0").Has("Saved")

	const path = "/manage/properties/casa-azul"
	rates := manager.Get(path+"/rates").Submit("/rates", "cleaning_fee", "20", "tax_percent", "6", "tourist_tax", "2").
		Submit("/seasons", "name", "August", "first_night", "2027-08-01", "last_night", "2027-08-31", "nightly_rate", "150")
	rates.Submit("/seasons", "name", "Feast", "first_night", "2027-08-30", "last_night", "2027-09-02", "nightly_rate", "99").Has(`"Feast" overlaps "August"`)
	rates.Submit("/rates", "currency", "JPY", "nightly_rate", "9000").Has("remove them before changing the currency")
	rates.Submit("/2027-08-01", "nightly_rate", "139.50", "min_nights", "3")
	manager.Get(path+"/rates?check_in=2027-07-31&check_out=2027-08-02&guests=2").Has("1 night × €90.50", "1 night × €139.50", "Tax €15.00", "Total €273.00")
	manager.Get(path + "/rates?check_in=2027-08-05&check_out=2027-08-06").Has("minimum stay is 3 nights")

	manager.Get(path+"/terms").Submit("/terms", "on_request", "true", "free_cancel_days", "14", "late_cancel_percent", "50")
	manager.Get(path+"/arrival").Submit("/arrival", "check_in_time", "").Has("Check in time is required").Submit("/arrival", "check_in_time", "16:30")
	home, err := stays.PropertyBySlug(t.Context(), site.DB, site.Operator.ID, "casa-azul")
	if err != nil || len(home.Amenities) != 2 || *home.Bedrooms != 0 || !home.Listed || !home.OnRequest ||
		home.LateCancelPercent != 50 || home.CheckInTime.String() != "16:30" || len(home.Seasons) != 1 {
		t.Errorf("stored %+v, %v", home, err)
	}
	manager.Post(path + "/seasons/2027-08-01/remove").Lacks("August")
}

func TestPhotosAreAddedOrderedAndRemoved(t *testing.T) {
	site := webtest.New(t)
	site.Home("Sea View")
	manager := site.As(accounts.Manager)
	const path = "/manage/properties/sea-view/photos"
	manager.Upload(path, "photos", "plan.svg", []byte("<svg/>")).Expect(http.StatusUnprocessableEntity).Has(`"plan.svg" was not added`, "No photos yet")
	manager.Upload(path, "photos", "a.png", photo(t))
	page := manager.Upload(path, "photos", "b.png", photo(t)).Submit("/photos/2", "caption", "The terrace").Submit("/front")
	if cover := page.Find(".photo-card img").AttrOr("alt", ""); cover != "The terrace" {
		t.Errorf("the cover is %q", cover)
	}
	manager.Get(page.Find(".photo-card img").AttrOr("src", "")).Expect(http.StatusOK)
	page.Submit("/remove").Lacks("The terrace")
}
