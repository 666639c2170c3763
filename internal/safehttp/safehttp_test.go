package safehttp

import (
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// These addresses go to the check alone; nothing is dialled.
func TestOnlyPublicAddressesAreAllowed(t *testing.T) {
	for address, want := range map[string]bool{
		"93.184.216.34": true, "2606:2800:220:1::1": true, "64:ff9b::5db8:d822": true, "172.32.0.1": true,
		"127.0.0.1": false, "127.9.9.9": false, "::1": false, "0.0.0.0": false, "::": false,
		"10.1.2.3": false, "172.16.0.1": false, "192.168.1.1": false, "100.64.0.1": false,
		"169.254.10.10": false, "fe80::1%eth0": false, "fd00::1": false, "fec0::1": false,
		"224.0.0.1": false, "255.255.255.255": false, "::ffff:10.0.0.1": false, "::10.0.0.1": false,
		"64:ff9b::a00:1": false, "2002:a00:1::": false,
	} {
		if got := (Policy{}).allows(netip.MustParseAddr(address)); got != want {
			t.Errorf("allows(%s) = %v, want %v", address, got, want)
		}
	}
}

func TestTheHostsSettingOpensOnlyWhatItNames(t *testing.T) {
	policy, err := ParsePolicy("10.20.0.0/16, 192.168.1.7")
	if err != nil {
		t.Fatal(err)
	}
	for address, want := range map[string]bool{"10.20.3.4": true, "192.168.1.7": true, "10.21.0.1": false, "192.168.1.8": false} {
		if got := policy.allows(netip.MustParseAddr(address)); got != want {
			t.Errorf("allows(%s) = %v, want %v", address, got, want)
		}
	}
	if _, err := ParsePolicy("intranet"); err == nil {
		t.Error("a name was taken for a network")
	}
}

func TestCheckURL(t *testing.T) {
	const padding = " "
	for raw, want := range map[string]bool{
		padding + "https://example.com/a.ics?s=1" + padding: true, "example.com/a.ics": false, "file:///a.ics": false,
		"http://localhost:8080/": false, "http://[::1]/": false, "http://10.0.0.1/": false, "https://": false,
	} {
		if _, err := (Policy{}).CheckURL(raw); (err == nil) != want {
			t.Errorf("CheckURL(%q) = %v", raw, err)
		}
	}
}

func get(t *testing.T, policy Policy, address string) error {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	if err != nil {
		t.Fatal(err)
	}
	response, err := policy.Client(time.Minute).Do(request)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

func TestALocalServerIsReachedOnlyWhenAllowed(t *testing.T) {
	var hits atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { hits.Add(1) }))
	defer server.Close()

	for _, address := range []string{server.URL, strings.Replace(server.URL, "127.0.0.1", "localhost", 1)} {
		if err := get(t, Policy{}, address); !errors.Is(err, ErrRefused) {
			t.Errorf("GET %s: %v, want a refusal", address, err)
		}
	}
	if err := get(t, Loopback(), server.URL); err != nil || hits.Load() != 1 {
		t.Errorf("allowed GET: %v, with %d requests arriving in all", err, hits.Load())
	}
}

func TestARedirectIsCheckedToo(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.2:0")
	if err != nil {
		t.Skipf("this system has one loopback address: %v", err)
	}
	inner := &httptest.Server{Listener: listener, Config: &http.Server{
		ReadHeaderTimeout: time.Minute,
		Handler:           http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the redirect was followed") }),
	}}
	inner.Start()
	defer inner.Close()
	outer := httptest.NewServer(http.RedirectHandler(inner.URL, http.StatusFound))
	defer outer.Close()

	if err := get(t, Policy{allowed: networks("127.0.0.1/32")}, outer.URL); !errors.Is(err, ErrRefused) {
		t.Errorf("got %v, want a refusal", err)
	}
}
