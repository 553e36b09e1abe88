// Pebble runs Let's Encrypt's test certificate authority on loopback, for the tests of "serve --domain".
// Unlike Pebble's own command, it takes free ports, and resolves every name to 127.0.0.1.
// It prints one line of JSON, and runs until its input is closed.
package main

import (
	"encoding/json"
	"encoding/pem"
	"flag"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"os"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

func main() {
	port := flag.Int("port", 0, "the port that stands for 443, where challenges are checked")
	lifetime := flag.Uint64("lifetime", 0, "the seconds for which a certificate is valid, or 0 for Pebble's default")
	flag.Parse()

	resolver, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	go func() { log.Fatal(dns.ActivateAndServe(resolver, nil, dns.HandlerFunc(resolveToLoopback))) }()

	logger := log.Default()
	store := db.NewMemoryStore()
	authority := ca.New(logger, store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: *lifetime}})
	validator := va.New(logger, *port, *port, false, resolver.Addr().String(), store)
	frontEnd := wfe.New(logger, store, validator, authority, []string{"pebble.test"}, false, false, 1, 1)
	server := httptest.NewTLSServer(frontEnd.Handler())

	err = json.NewEncoder(os.Stdout).Encode(map[string]string{
		"directory":             server.URL + wfe.DirectoryPath,
		"directory_certificate": string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})),
		"root":                  string(authority.GetRootCert(0).PEM()),
	})
	if err != nil {
		log.Fatal(err)
	}
	_, _ = io.Copy(io.Discard, os.Stdin)
}

func resolveToLoopback(w dns.ResponseWriter, query *dns.Msg) {
	reply := new(dns.Msg).SetReply(query)
	for _, question := range query.Question {
		if question.Qtype == dns.TypeA {
			header := dns.RR_Header{Name: question.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}
			reply.Answer = append(reply.Answer, &dns.A{Hdr: header, A: net.IPv4(127, 0, 0, 1)})
		}
	}
	_ = w.WriteMsg(reply)
}
