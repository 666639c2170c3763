package app

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"innkeep/internal/clock"
	"innkeep/internal/safehttp"
)

// environment reads variables and collects their mistakes, so that all are reported at once.
type environment struct {
	get      func(string) string
	mistakes []error
}

func (e *environment) text(name string) string { return strings.TrimSpace(e.get(name)) }

// parsed returns a variable's value, or the zero value if it is unset or wrong.
func parsed[T any](e *environment, name string, parse func(string) (T, error)) (zero T) {
	text := e.text(name)
	if text == "" {
		return zero
	}
	value, err := parse(text)
	if err != nil {
		e.mistakes = append(e.mistakes, fmt.Errorf("%s: %w", name, err))
		return zero
	}
	return value
}

func parseOff(text string) (off bool, err error) {
	switch strings.ToLower(text) {
	case "on":
		return false, nil
	case "off":
		return true, nil
	}
	return false, fmt.Errorf("want on or off, not %q", text)
}

func parseConnections(text string) (int, error) {
	const fewest = 4
	n, err := strconv.Atoi(text)
	if err != nil || n < fewest {
		return 0, fmt.Errorf("want a number from %d up, not %q", fewest, text)
	}
	return n, nil
}

func parseBaseURL(text string) (string, error) {
	u, err := safehttp.ParseURL(text)
	if err != nil || strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.User != nil {
		return "", errors.New("want an address with no path, such as https://stays.example.com")
	}
	return u.Scheme + "://" + u.Host, nil
}

func parseNetworks(text string) ([]netip.Prefix, error) {
	var networks []netip.Prefix
	for field := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		network, err := netip.ParsePrefix(field)
		if address, single := netip.ParseAddr(field); single == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%q is neither an address nor a network such as 10.0.0.0/8", field)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

func parseClock(text string) (*clock.Clock, error) {
	start, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return nil, fmt.Errorf("want an instant such as 2027-03-01T10:00:00Z, not %q", text)
	}
	return clock.StartingAt(start), nil
}

func parseLogLevel(text string) (level slog.Level, err error) {
	if level.UnmarshalText([]byte(text)) != nil {
		return 0, fmt.Errorf("want debug, info, warn or error, not %q", text)
	}
	return level, nil
}

func parseLogFormat(text string) (json bool, err error) {
	if text != "text" && text != "json" {
		return false, fmt.Errorf("want text or json, not %q", text)
	}
	return text == "json", nil
}
