package main

import (
	"cmp"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/croupier/croupier/internal/demo"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/site"
)

// localURL is how this machine reaches a listener.
func localURL(addr net.Addr) string {
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprint("http://127.0.0.1:", tcp.Port)
	}
	return "http://" + addr.String()
}

// welcome says where the server is and how to begin. It never prints the admin
// token, since this text often ends up in a log.
func (c serveCmd) welcome(w io.Writer, url, tokenFile, setupToken string, shared demo.Shared) {
	token, note := "$CROUPIER_ADMIN_TOKEN", ", with the admin token in CROUPIER_ADMIN_TOKEN"
	if tokenFile != "" {
		token, note = "$(cat "+shellQuote(tokenFile)+")", ""
	}
	text := fmt.Sprintf(`Croupier is listening on %[1]s
Table screen: %[1]s/
API docs: %[1]s/docs

Start a campaign on the table screen, or with curl%[2]s:

  curl %[1]s/v1/campaigns -H "Authorization: Bearer %[3]s" -d '{"name": "My campaign"}'

`, url, note, token)
	public := cmp.Or(strings.TrimRight(c.PublicURL, "/"), url)
	if setupToken != "" {
		text += fmt.Sprintf("Or open this link within %.0f minutes. It makes the first campaign, and needs no token:\n\n  %s/#setup=%s\n\n",
			service.SetupLifetime.Minutes(), public, setupToken)
	}
	if shared.Slug != "" {
		text += fmt.Sprintf("The demo campaign's page:\n\n  %s\n\n", site.CampaignURL(public, shared.Slug))
	}
	if c.Demo {
		text += "The demo campaign's brackets:\n\n"
		for _, game := range shared.Tournaments {
			text += fmt.Sprintf("  %s  %s (%s)\n", site.BracketURL(public, game.ShareSlug), game.Name, game.Status)
		}
		text += fmt.Sprintf(`
Become its game master:

  curl %s/v1/campaigns/%s/tokens -H "Authorization: Bearer %s" -d '{"role": "gm"}'

`, url, demo.CampaignID, token)
	}
	_, _ = io.WriteString(w, text)
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
