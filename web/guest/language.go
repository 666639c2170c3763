package guest

import (
	"time"

	"golang.org/x/text/language"

	"innkeep/internal/i18n"
	"innkeep/web"
)

const (
	languageCookie = "innkeep_language"
	year           = 365 * 24 * time.Hour
)

// chooseLanguage takes the guest's own choice, then their browser's, then the fallback.
func (v *visit) chooseLanguage(fallback i18n.Language) i18n.Language {
	if chosen, ok := i18n.Parse(v.c.QueryParam("lang")); ok {
		return chosen
	}
	if chosen, ok := i18n.Parse(web.Cookie(v.c, languageCookie)); ok {
		return chosen
	}
	accepted, _, _ := language.ParseAcceptLanguage(v.c.Request().Header.Get("Accept-Language")) // a malformed one names none
	for _, tag := range accepted {
		if spoken, ok := i18n.Parse(tag.String()); ok {
			return spoken
		}
	}
	return fallback
}

// keepLanguage remembers a choice from the language menu. The widget's language is its site's, and no choice.
func (v *visit) keepLanguage() {
	if chosen, ok := i18n.Parse(v.c.QueryParam("lang")); ok && !v.embedded {
		v.SetCookie(v.c, languageCookie, string(chosen), year)
	}
}
