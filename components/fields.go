package components

import (
	"strconv"

	"cloud.google.com/go/civil"
	"github.com/a-h/templ"

	"innkeep/internal/i18n"
	"innkeep/internal/money"
	"innkeep/stays"
)

// NumberField describes a field for a whole number. A value of 0 is shown empty, unless it is required.
func NumberField(f Field, value, least, most int) Field {
	f.Type, f.Attrs = "number", templ.Attributes{"min": strconv.Itoa(least), "max": strconv.Itoa(most)}
	if value != 0 || f.Required && least == 0 {
		f.Value = strconv.Itoa(value)
	}
	return f
}

// AmountField describes a field for a sum of money. Zero is shown empty.
func AmountField(f Field, value money.Amount) Field {
	f.Attrs = templ.Attributes{"inputmode": "decimal", "autocomplete": "off"}
	if value.Minor != 0 {
		f.Value = value.Decimal()
	}
	return f
}

// DateField describes a required field for a date.
func DateField(name, label string, value civil.Date) Field {
	f := Field{Name: name, Label: label, Type: "date", Required: true}
	if !value.IsZero() {
		f.Value = value.String()
	}
	return f
}

// LanguageOptions lists the languages in which guests are served.
func LanguageOptions() []Option {
	options := make([]Option, len(i18n.Languages))
	for i, language := range i18n.Languages {
		options[i] = Option{string(language), language.Name()}
	}
	return options
}

// HomeOptions lists homes by slug, after an empty choice with the given label.
func HomeOptions(none string, homes []*stays.Property) []Option {
	options := []Option{{"", none}}
	for _, home := range homes {
		options = append(options, Option{home.Slug, home.Name})
	}
	return options
}
