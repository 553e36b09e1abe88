package host

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
)

// networkAddresses returns this computer's IPv4 addresses on its local networks, with the likeliest for phones first.
// An interface that cannot be read is left out.
func networkAddresses() []string {
	// Loopback and most VPNs have no broadcast.
	const connected = net.FlagUp | net.FlagRunning | net.FlagBroadcast
	var found []netip.Addr
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		if each.Flags&connected != connected {
			continue
		}
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil {
				found = append(found, prefix.Addr())
			}
		}
	}
	return rankAddresses(found)
}

func rankAddresses(addresses []netip.Addr) []string {
	addresses = slices.DeleteFunc(addresses, func(a netip.Addr) bool { return !a.Is4() || !a.IsGlobalUnicast() })
	slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return cmp.Compare(rank(a), rank(b)) })
	ranked := []string{}
	for _, address := range addresses {
		ranked = append(ranked, address.String())
	}
	return ranked
}

// rank is lowest for the address that phones are likeliest to reach.
func rank(address netip.Addr) int {
	switch {
	case address.As4()[3] == 1:
		// The computer is this network's router, so it is probably one for its containers or virtual machines.
		return 2
	case !address.IsPrivate():
		return 1
	}
	return 0
}
