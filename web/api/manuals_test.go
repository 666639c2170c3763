package api_test

import (
	"net/http"
	"strings"
	"testing"

	"innkeep/knowledge/knowledgetest"
	"innkeep/web/webtest"
)

func TestAManualIsReplacedOrLeftWhole(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	site.Home("Casa Naranjo")
	api, path := site.API(), "/api/v1/properties/casa-naranjo/manual"
	api.Send(http.MethodPut, path, strings.NewReader(knowledgetest.Manual)).Expect(http.StatusOK).Has(`"title":"Getting in","audience":"in_stay"`, `"warnings":[]`)
	api.Send(http.MethodPut, path, strings.NewReader("PK\x03\x04")).Expect(http.StatusUnprocessableEntity).Has("broken")
	site.Rival().API().Send(http.MethodPut, path, strings.NewReader("## A\nb")).Expect(http.StatusNotFound)
	if got := api.Get(path).Body; got != "# Casa Naranjo\n\n"+knowledgetest.Manual {
		t.Errorf("the manual is now %q", got)
	}
}

func TestACodeInAnUnreviewedFileIsHiddenOrWarnedOf(t *testing.T) {
	t.Parallel()
	api := webtest.New(t).API()
	api.Send(http.MethodPut, "/api/v1/manual", strings.NewReader("<h2>Door</h2><p>The code is 4821.</p>")).Has(`"audience":"in_stay"`, "was saved as [in stay]")
	api.Send(http.MethodPut, "/api/v1/manual", strings.NewReader("## Door\nThe code is 4821.")).Has(`"audience":"public"`, "End its heading in [in stay]")
}

func TestOpenQuestionsAreListed(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	knowledgetest.PassOn(site.Inn, site.Home("Casa Naranjo"), "conversation:1", "Is there a harp?")
	site.API().Get("/api/v1/questions").Has(`"property":"casa-naranjo","text":"Is there a harp?"`)
	site.Rival().API().Get("/api/v1/questions").Has(`"items":[]`)
}
