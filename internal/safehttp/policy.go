// Package safehttp fetches addresses that users typed, such as calendar feeds
// and webhooks, without letting them reach the host's own network.
//
// The check runs on the address actually dialled, after name resolution and on
// every redirect, so neither a DNS answer nor a redirect can get around it.
package safehttp

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// ErrRefused is wrapped by the error of a request whose target is not public.
var ErrRefused = errors.New("the address is on a private network")

// Policy says which targets may be reached. The zero value allows public addresses only.
type Policy struct {
	allowed []netip.Prefix
}

// ParsePolicy reads the host's exceptions: addresses and networks separated by
// commas or spaces, such as "127.0.0.1, 10.20.0.0/16".
func ParsePolicy(setting string) (Policy, error) {
	var policy Policy
	for entry := range strings.FieldsSeq(strings.ReplaceAll(setting, ",", " ")) {
		network, err := netip.ParsePrefix(entry)
		if err != nil {
			address, err := netip.ParseAddr(entry)
			if err != nil {
				return Policy{}, fmt.Errorf("%q is neither an IP address nor a network such as 10.20.0.0/16", entry)
			}
			network = netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen())
		}
		policy.allowed = append(policy.allowed, network.Masked())
	}
	return policy, nil
}

// Loopback returns the policy that also allows this machine, for tests against local servers.
func Loopback() Policy {
	return Policy{allowed: networks("127.0.0.0/8", "::1/128")}
}

func (p Policy) allows(address netip.Addr) bool {
	address = address.Unmap().WithZone("")
	return within(p.allowed, address) || isPublic(address)
}

var (
	// reserved holds the special-purpose ranges that netip has no predicate for.
	reserved = networks(
		"0.0.0.0/8", "100.64.0.0/10", "192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24",
		"198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24", "240.0.0.0/4",
		"2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20",
	)
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	nat64      = netip.MustParsePrefix("64:ff9b::/96")
)

func isPublic(address netip.Addr) bool {
	if nat64.Contains(address) {
		bytes := address.As16()
		address = netip.AddrFrom4([4]byte(bytes[12:]))
	}
	if address.Is6() && !globalIPv6.Contains(address) {
		return false
	}
	return address.IsGlobalUnicast() && !address.IsPrivate() && !within(reserved, address)
}

func within(networks []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(networks, func(network netip.Prefix) bool { return network.Contains(address) })
}

func networks(prefixes ...string) []netip.Prefix {
	parsed := make([]netip.Prefix, len(prefixes))
	for i, prefix := range prefixes {
		parsed[i] = netip.MustParsePrefix(prefix)
	}
	return parsed
}
