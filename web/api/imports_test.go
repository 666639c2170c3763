package api_test

import (
	"net/http"
	"strings"
	"testing"

	"innkeep/web/webtest"
)

const homesSheet = "name,city,timezone,max_guests,nightly_rate,currency\nDune Hut,Tarifa,Europe/Madrid,2,90,EUR\n"

func TestImportOfHomes(t *testing.T) {
	api := webtest.New(t).API()
	send := func(text string) webtest.Response {
		return api.Send(http.MethodPost, "/api/v1/imports/properties", strings.NewReader(text))
	}
	send(homesSheet+"Reef Hut,Tarifa,Europe/Madrid,many,90,EUR\n").Expect(422).Has("Row 3", "max_guests")
	send(homesSheet).Expect(200).Has(`"added":1`)
	send(homesSheet).Expect(200).Has(`"unchanged":1`)
}
