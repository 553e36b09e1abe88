package main

import (
	"cmp"
	"fmt"
	"net"
	"strings"

	"github.com/croupier/croupier/internal/demo"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/site"
)

// welcome is the text that serve prints at the start: where the server is, and how to begin.
// It never includes the admin token, since it often ends up in a log.
type welcome struct {
	url, publicURL string
	// nearby are the URLs by which other devices on the local network reach the server.
	nearby []string
	// tokenFile is empty if the admin token came from a flag or a variable.
	tokenFile string
	// setupToken is empty if a campaign already exists.
	setupToken string
	demo       *demo.Shared
}

func (w welcome) String() string {
	public := cmp.Or(w.publicURL, w.url)
	text := fmt.Sprintf("Croupier is listening on %[1]s\nAPI docs: %[1]s/docs\n\n", w.url)
	lead := "Open the table screen:"
	screen := "/"
	if w.setupToken != "" {
		lead = fmt.Sprintf("Open this link within %.0f minutes, to make the first campaign:", service.SetupLifetime.Minutes())
		screen += "#setup=" + w.setupToken
	}
	text += paragraph(lead, public+screen)
	if w.publicURL == "" && len(w.nearby) > 0 {
		// Invitations use the address in the game master's browser, and a phone cannot reach 127.0.0.1.
		text += paragraph("For players to join from their phones, open it by this computer's address on their network instead:",
			strings.Join(w.nearby, screen+"\n  ")+screen)
	}

	token := "$CROUPIER_ADMIN_TOKEN"
	note := ", with the admin token in CROUPIER_ADMIN_TOKEN"
	if w.tokenFile != "" {
		token = "$(cat " + shellQuote(w.tokenFile) + ")"
		note = ""
	}
	curl := func(path, body string) string {
		return fmt.Sprintf(`curl %s%s -H "Authorization: Bearer %s" -d '%s'`, w.url, path, token, body)
	}
	text += paragraph("Or make a campaign with curl"+note+":", curl("/v1/campaigns", `{"name": "My campaign"}`))
	if w.demo == nil {
		return text
	}

	if w.demo.Slug != "" {
		text += paragraph("The demo campaign's page:", site.CampaignURL(public, w.demo.Slug))
	}
	var brackets []string
	for _, game := range w.demo.Tournaments {
		brackets = append(brackets, fmt.Sprintf("%s  %s (%s)", site.BracketURL(public, game.ShareSlug), game.Name, game.Status))
	}
	return text + paragraph("The demo campaign's brackets:", brackets...) +
		paragraph("Become its game master:", curl("/v1/campaigns/"+demo.CampaignID+"/tokens", `{"role": "gm"}`))
}

func paragraph(lead string, lines ...string) string {
	return lead + "\n\n  " + strings.Join(lines, "\n  ") + "\n\n"
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// localURL returns the URL of a listener, as seen from this machine.
func localURL(addr net.Addr) string {
	tcp, ok := addr.(*net.TCPAddr)
	if ok && tcp.IP.IsUnspecified() {
		return fmt.Sprint("http://127.0.0.1:", tcp.Port)
	}
	return "http://" + addr.String()
}

// nearbyURLs returns a URL for each of this machine's private IPv4 addresses, if the listener is on all interfaces.
func nearbyURLs(addr net.Addr, addresses func() ([]net.Addr, error)) (urls []string) {
	tcp, ok := addr.(*net.TCPAddr)
	if !ok || !tcp.IP.IsUnspecified() {
		return nil
	}
	own, _ := addresses() // The URLs are only a hint, so an error just leaves them out.
	for _, address := range own {
		network, ok := address.(*net.IPNet)
		if ok && network.IP.IsPrivate() && network.IP.To4() != nil {
			urls = append(urls, fmt.Sprintf("http://%s:%d", network.IP, tcp.Port))
		}
	}
	return urls
}
