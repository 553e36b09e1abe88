package store

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/codec"
)

// Invitation lets whoever has its code ask to join a campaign. The zero value is none.
type Invitation struct {
	Code      string        `json:"code"`
	ExpiresAt time.Time     `json:"expires_at"`
	Requests  []JoinRequest `json:"requests,omitempty"`
}

// JoinRequest is someone's request to join. Hash is the hash of the token that they were given when they asked,
// which starts to work when the request is approved.
type JoinRequest struct {
	ID          string     `json:"id"`
	Name        string     `json:"name"`
	ExternalIDs []string   `json:"external_ids,omitempty"`
	Check       string     `json:"check"`
	Status      JoinStatus `json:"status"`
	Hash        []byte     `json:"hash"`
	CreatedAt   time.Time  `json:"created_at"`
}

// JoinStatus is the game master's answer to a request.
type JoinStatus string

// The statuses of a request to join.
const (
	Pending  JoinStatus = "pending"
	Approved JoinStatus = "approved"
	Declined JoinStatus = "declined"
)

var invitationFormat = codec.Format{Number: 1}

const invitationSQL = "SELECT body FROM invitations WHERE campaign_id = $1"

func scanInvitation(row pgx.Row) (Invitation, error) {
	var body []byte
	err := row.Scan(&body)
	if errors.Is(err, pgx.ErrNoRows) {
		return Invitation{}, nil
	}
	if err != nil {
		return Invitation{}, err
	}
	return codec.Decode[Invitation](invitationFormat, body)
}

// Invitation reads a campaign's invitation, expired or not.
func (s *Store) Invitation(ctx context.Context, campaignID string) (Invitation, error) {
	return scanInvitation(s.pool.QueryRow(ctx, invitationSQL, campaignID))
}

// CampaignOfInvitation finds the campaign whose invitation has a code.
func (s *Store) CampaignOfInvitation(ctx context.Context, code string) (campaignID string, err error) {
	err = s.pool.QueryRow(ctx, "SELECT campaign_id FROM invitation_directory WHERE code = $1", code).Scan(&campaignID)
	return campaignID, orNotFound(err)
}

func (s *Snapshot) queueInvitation(b *pgx.Batch, load Load) {
	b.Queue(invitationSQL, load.CampaignID).QueryRow(func(row pgx.Row) (err error) {
		s.Invitation, err = scanInvitation(row)
		return err
	})
}

func (c *commit) queueInvitationRow() error {
	after := c.Change.Invitation
	if after == nil {
		return nil
	}
	c.batch.Queue("DELETE FROM invitations WHERE campaign_id = $1", c.Campaign.ID)
	c.batch.Queue("DELETE FROM invitation_directory WHERE campaign_id = $1", c.Campaign.ID)
	before := c.Snapshot.Invitation.Code
	if before != "" && before != after.Code {
		c.queueRevoked(before)
	}
	if after.Code == "" {
		return nil
	}
	body, err := invitationFormat.Encode(*after)
	c.batch.Queue("INSERT INTO invitations (campaign_id, body) VALUES ($1, $2)", c.Campaign.ID, body)
	c.batch.Queue("INSERT INTO invitation_directory (campaign_id, code) VALUES ($1, $2)", c.Campaign.ID, after.Code)
	return err
}
