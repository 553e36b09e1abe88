package service

import (
	"time"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/locale"
)

// Housekeeping is creating a game master's token or changing the settings. A campaign over its quota may still do that,
// but each one stores a little, so it is rate limited.
const housekeepingBurst, housekeepingEvery = 60, time.Minute

func (s *Service) overQuota(storedBytes int64) bool {
	return s.CampaignQuota > 0 && storedBytes >= s.CampaignQuota
}

// checkQuota refuses a change to a full campaign, unless it is exempt.
func (w *write) checkQuota() error {
	s := w.service
	switch {
	case w.exemptFromQuota || !s.overQuota(w.Campaign.StoredBytes):
		return nil
	case !w.housekeeping:
		return fault.New(fault.QuotaExceeded, "This campaign has used the %s bytes that this server lets one store. "+
			"You can still read it, close its games, change its settings and revoke its tokens. "+
			"To play on, ask whoever runs the server to raise --campaign-quota, "+
			"or export the campaign and import it on a server of your own.", locale.English.Number(s.CampaignQuota))
	case !s.housekeeping.Of(w.Campaign.ID).Allow():
		return fault.New(fault.RateLimited,
			"This campaign is full, so it takes one new token or change of settings a minute. Wait, then try again.")
	}
	return nil
}
