//go:build unix

package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/croupier/croupier/internal/testkit/proctest"
	"github.com/croupier/croupier/internal/testkit/testdb"
)

func TestCampaignQuotaFlag(t *testing.T) {
	t.Parallel()
	parse := func(args ...string) (int64, error) {
		var c serveCmd
		_, err := kong.Must(&c).Parse(args)
		return c.campaignQuota(), err
	}
	for flags, want := range map[string]int64{
		"": 0, "--open-signup": 100_000_000, "--open-signup|--campaign-quota=0": 0,
		"--campaign-quota=1.5 gb": 1_500_000_000, "--open-signup|--campaign-quota|2MiB": 2 << 20,
	} {
		if got, err := parse(strings.FieldsFunc(flags, func(r rune) bool { return r == '|' })...); got != want || err != nil {
			t.Errorf("%q gave %d, %v, want %d", flags, got, err, want)
		}
	}
	for _, bad := range []string{"lots", "-1", "1,5GB", "10EB"} {
		if _, err := parse("--campaign-quota=" + bad); err == nil || !strings.Contains(err.Error(), "such as 100MB") {
			t.Errorf("%q gave %v", bad, err)
		}
	}
}

func TestCampaignQuotaReachesTheServer(t *testing.T) {
	t.Parallel()
	program := proctest.New(t, "DATABASE_URL="+testdb.New(t), "CROUPIER_CAMPAIGN_QUOTA=5kB")
	gm := newCampaign(t, program.Serve().URL, program.AdminToken())
	for range 100 {
		if answer := gm.Do(http.MethodPost, "/v1/characters", `{"name": "Ann"}`); answer.Status != http.StatusCreated {
			answer.Want("code", `"quota_exceeded"`)
			return
		}
	}
	t.Error("100 characters fitted in 5 kB")
}
