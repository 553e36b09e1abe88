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

// welcome says where the server is and how to begin. It never has the admin
// token, since this text often ends up in a log.
type welcome struct {
	url, publicURL string
	nearby         []string
	// tokenFile is empty if the admin token was given, and setupToken if there is a campaign.
	tokenFile, setupToken string
	demo                  *demo.Shared
}

func (w welcome) String() string {
	public := cmp.Or(w.publicURL, w.url)
	text := fmt.Sprintf("Croupier is listening on %[1]s\nAPI docs: %[1]s/docs\n\n", w.url)
	lead, screen := "Open the table screen:", "/"
	if w.setupToken != "" {
		lead = fmt.Sprintf("Open this link within %.0f minutes, to make the first campaign:", service.SetupLifetime.Minutes())
		screen += "#setup=" + w.setupToken
	}
	text += paragraph(lead, public+screen)
	if w.publicURL == "" && len(w.nearby) > 0 {
		// An invitation has the address by which the game master opened the screen.
		text += paragraph("For players to join from their phones, open it by this computer's address on their network instead:",
			strings.Join(w.nearby, screen+"\n  ")+screen)
	}

	token, note := "$CROUPIER_ADMIN_TOKEN", ", with the admin token in CROUPIER_ADMIN_TOKEN"
	if w.tokenFile != "" {
		token, note = "$(cat "+shellQuote(w.tokenFile)+")", ""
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

// localURL is how this machine reaches a listener.
func localURL(addr net.Addr) string {
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprint("http://127.0.0.1:", tcp.Port)
	}
	return "http://" + addr.String()
}

// nearbyURLs are how a home network reaches a listener that is on all of this machine's addresses.
func nearbyURLs(addr net.Addr, addresses func() ([]net.Addr, error)) (urls []string) {
	tcp, ok := addr.(*net.TCPAddr)
	if !ok || !tcp.IP.IsUnspecified() {
		return nil
	}
	own, _ := addresses() // They are only a hint.
	for _, address := range own {
		if network, ok := address.(*net.IPNet); ok && network.IP.IsPrivate() && network.IP.To4() != nil {
			urls = append(urls, fmt.Sprintf("http://%s:%d", network.IP, tcp.Port))
		}
	}
	return urls
}
