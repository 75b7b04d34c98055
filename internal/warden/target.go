package warden

import (
	"net/netip"
	"regexp"
	"strings"

	"fivefold/internal/text"
)

const (
	// The widest ranges that may be banned.
	widestIPv4, widestIPv6 = 16, 32
	// mappedBits come before an IPv4 address that is written as IPv6.
	mappedBits = 96
)

var nameForm = regexp.MustCompile(`^[A-Za-z]{3,16}$`)

// target is whom a ban is on: a name, or else a range.
type target struct {
	Name  string       `json:"name,omitempty"`
	Range netip.Prefix `json:"range,omitzero"`
}

// parseTarget gives equal targets for all the ways to write one.
func parseTarget(typed string) (target, error) {
	if nameForm.MatchString(typed) {
		return target{Name: string(text.Text(strings.ToLower(typed)).Capital())}, nil
	}
	span, err := netip.ParsePrefix(typed)
	if addr, notOne := netip.ParseAddr(typed); notOne == nil {
		span = netip.PrefixFrom(addr, addr.BitLen())
	} else if err != nil {
		return target{}, refusal("That is not a name, an address such as 192.0.2.7, or a range such as 192.0.2.0/24 or 2001:db8::/64.")
	}
	widest := widestIPv6
	if span.Addr().Is4In6() {
		span = netip.PrefixFrom(span.Addr().Unmap(), max(span.Bits()-mappedBits, 0))
	}
	if span.Addr().Is4() {
		widest = widestIPv4
	}
	if span.Bits() < widest {
		return target{}, refusal(text.F("That range is too wide. The widest is /%d for IPv4, and /%d for IPv6.", widestIPv4, widestIPv6))
	}
	return target{Range: span.Masked()}, nil
}

func (t target) String() string {
	switch {
	case t.Name != "":
		return t.Name
	case t.Range.IsSingleIP():
		return t.Range.Addr().String()
	}
	return t.Range.String()
}

func (t target) holds(addr netip.Addr, name string) bool {
	if t.Name != "" {
		return strings.EqualFold(t.Name, name)
	}
	return t.Range.Contains(addr.Unmap().WithZone(""))
}
