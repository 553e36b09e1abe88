package main

import (
	"fmt"
	"io"
	"net"
	"strings"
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
func (c serveCmd) welcome(w io.Writer, url, tokenFile string) {
	token, note := "$CROUPIER_ADMIN_TOKEN", ", with the admin token in CROUPIER_ADMIN_TOKEN"
	if tokenFile != "" {
		token, note = "$(cat "+shellQuote(tokenFile)+")", ""
	}
	_, _ = fmt.Fprintf(w, `Croupier is listening on %[1]s
API docs: %[1]s/docs

Start a campaign%[2]s:

  curl %[1]s/v1/campaigns -H "Authorization: Bearer %[3]s" -d '{"name": "My campaign"}'

`, url, note, token)
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
