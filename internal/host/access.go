package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/croupier/croupier/internal/fault"
)

const (
	// networkCheckEvery is how soon the server notices that a laptop has left its network, or come back to it.
	networkCheckEvery = 3 * time.Second
	maxPublicURL      = 260
)

// Choices are the host's answer to where the players are.
type Choices struct {
	// NetworkAddress is this computer's address on the local network that the host has switched on, or "".
	// The server listens on no other, so it is closed while the computer is on another network.
	NetworkAddress string `json:"network_address"`
	// PublicURL is a tunnel's address, or "".
	PublicURL string `json:"public_url"`
}

// settings are what is remembered from one start to the next.
type settings struct {
	Choices
	// Port is the one that the server took when it was last asked to listen on Listen.
	Listen string `json:"listen"`
	Port   int    `json:"port"`
}

// Status is how players can reach the server now.
type Status struct {
	Choices
	Port int `json:"port"`
	// NetworkAddresses are this computer's addresses, with the likeliest for phones first.
	NetworkAddresses []string `json:"network_addresses"`
	// NetworkURL is "" unless the server is listening on the local network.
	NetworkURL string `json:"network_url"`
}

// Access keeps the server's port, its listener on the local network, and its public address.
type Access struct {
	file string

	// mu guards the fields below.
	mu       sync.RWMutex
	settings settings
	// serve is nil unless the server is running.
	serve   func(net.Listener) *http.Server
	network *networkServer
}

// networkServer is separate from the main server, so that switching it off also ends the connections that it has.
type networkServer struct {
	address  string
	listener net.Listener
	server   *http.Server
}

// LoadAccess reads what was remembered in a data folder.
func LoadAccess(dataDir string) (*Access, error) {
	a := &Access{file: folderIn(dataDir).settingsFile()}
	err := readJSON(a.file, &a.settings)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s cannot be read (%w): delete it, and start again. It holds no campaign", a.file, err)
	}
	return a, nil
}

// Listen listens on an address, or on a free port if another program has that one. It keeps to the port that it
// took, because a browser keeps its sign-ins by address.
func (a *Access) Listen(ctx context.Context, address string) (net.Listener, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	name, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	if a.settings.Listen == address {
		port = strconv.Itoa(a.settings.Port)
	}
	var config net.ListenConfig
	listener, err := config.Listen(ctx, "tcp", net.JoinHostPort(name, port))
	if err != nil {
		listener, err = config.Listen(ctx, "tcp", net.JoinHostPort(name, "0"))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w", address, err)
	}
	a.settings.Listen = address
	a.settings.Port = listener.Addr().(*net.TCPAddr).Port
	if err := writeJSON(a.file, a.settings); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// Start serves the local network whenever the host has switched that on. serve starts a server on a listener.
// The function that Start returns shuts that server down, and lets requests finish until its context ends.
func (a *Access) Start(serve func(net.Listener) *http.Server) (shutdown func(context.Context)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.serve = serve
	a.updateNetwork()
	stopped := make(chan struct{})
	go a.watchNetwork(stopped)
	return func(ctx context.Context) {
		close(stopped)
		a.mu.Lock()
		a.serve = nil
		network := a.network
		a.mu.Unlock()
		if network != nil && network.server.Shutdown(ctx) != nil {
			network.close()
		}
	}
}

func (a *Access) watchNetwork(stopped <-chan struct{}) {
	for {
		select {
		case <-stopped:
			return
		case <-time.After(networkCheckEvery):
		}
		a.mu.Lock()
		a.updateNetwork()
		a.mu.Unlock()
	}
}

// updateNetwork makes the listener on the local network match the settings and the computer's addresses.
// If it cannot listen, Status shows that, and the next check tries again. The caller holds the lock.
func (a *Access) updateNetwork() {
	if a.serve == nil {
		return
	}
	wanted := ""
	if slices.Contains(networkAddresses(), a.settings.NetworkAddress) {
		wanted = a.settings.NetworkAddress
	}
	if a.network != nil && a.network.address != wanted {
		a.network.close()
		a.network = nil
	}
	if a.network != nil || wanted == "" {
		return
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(wanted, strconv.Itoa(a.settings.Port)))
	if err == nil {
		a.network = &networkServer{address: wanted, listener: listener, server: a.serve(listener)}
	}
}

func (n *networkServer) close() {
	_ = n.server.Close()
	_ = n.listener.Close() // The server closes it only if it has begun to serve.
}

func (n *networkServer) url() string {
	if n == nil {
		return ""
	}
	return "http://" + n.listener.Addr().String()
}

// address prefers the public address, which the players in the room can reach too.
func (a *Access) address() string {
	a.mu.RLock()
	defer a.mu.RUnlock()
	return cmp.Or(a.settings.PublicURL, a.network.url())
}

// Status returns how players can reach the server now.
func (a *Access) Status() Status {
	addresses := networkAddresses()
	a.mu.RLock()
	defer a.mu.RUnlock()
	return Status{
		Choices:          a.settings.Choices,
		Port:             a.settings.Port,
		NetworkAddresses: addresses,
		NetworkURL:       a.network.url(),
	}
}

// Change saves and applies the host's choices. After an error, nothing has changed.
func (a *Access) Change(choices Choices) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	next := a.settings
	next.Choices = choices
	if next.PublicURL != "" && !isPublicOrigin(next.PublicURL) {
		return fault.New(fault.InvalidRequest,
			"Give an address that other computers can reach, such as https://croupier.example, "+
				"with nothing after its name and port, in %d characters at most.", maxPublicURL).At("/public_url")
	}
	allowed := append(networkAddresses(), "", a.settings.NetworkAddress)
	if !slices.Contains(allowed, next.NetworkAddress) {
		return fault.New(fault.InvalidRequest, "This computer does not have that address.").At("/network_address")
	}
	if err := writeJSON(a.file, next); err != nil {
		return err
	}
	a.settings = next
	a.updateNetwork()
	return nil
}

// isPublicOrigin reports whether text is a scheme, a host and perhaps a port, and does not mean "this computer".
func isPublicOrigin(text string) bool {
	u, err := url.Parse(text)
	if err != nil || len(text) > maxPublicURL || (text != "https://"+u.Host && text != "http://"+u.Host) {
		return false
	}
	name := strings.ToLower(u.Hostname())
	ip, _ := netip.ParseAddr(name) // A name gives the zero address, which is neither loopback nor unspecified.
	return name != "" && !strings.HasSuffix("."+name, ".localhost") && !ip.IsLoopback() && !ip.IsUnspecified()
}
