package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// Role is what a token may do.
type Role string

// The roles. The first two are the server's own tokens, which are not stored.
const (
	Admin     Role = "admin"
	Setup     Role = "setup"
	GM        Role = "gm"
	Player    Role = "player"
	Spectator Role = "spectator"
)

// Token is a way into a campaign. Only a hash of its secret is kept.
type Token struct {
	ID           string
	Role         Role
	Label        string
	CharacterIDs []string
	EntersRolls  bool
	CreatedAt    time.Time
	// Hash is given to store a new token, and is never read back.
	Hash []byte
}

// Rights are the part of a token that can be changed.
type Rights struct {
	CharacterIDs []string
	EntersRolls  bool
}

// Has reports whether the token has exactly these rights.
func (t *Token) Has(r Rights) bool {
	return t.EntersRolls == r.EntersRolls && slices.Equal(t.CharacterIDs, r.CharacterIDs)
}

const tokenSQL = "SELECT " + tokenColumns + " FROM tokens t WHERE campaign_id = $1 AND id = $2"

const tokenColumns = "t.id, t.role, t.label, t.character_ids, t.enters_rolls, t.created_at"

func (t *Token) fields() []any {
	return []any{&t.ID, &t.Role, &t.Label, &t.CharacterIDs, &t.EntersRolls, &t.CreatedAt}
}

// TokenByHash finds the token whose secret has a hash, with its campaign.
func (s *Store) TokenByHash(ctx context.Context, hash []byte) (t Token, c Campaign, err error) {
	err = s.viaDirectory(ctx, "SELECT campaign_id FROM token_directory WHERE hash = $1",
		"SELECT "+tokenColumns+", "+campaignColumns+` FROM token_directory d, campaigns c, tokens t
			WHERE d.hash = $1 AND c.id = @campaign AND t.campaign_id = c.id AND t.id = d.token_id`,
		hash, append(t.fields(), c.fields()...)...)
	return t, c, err
}

// Token reads one of a campaign's tokens.
func (s *Store) Token(ctx context.Context, campaignID, id string) (t Token, err error) {
	err = s.pool.QueryRow(ctx, tokenSQL, campaignID, id).Scan(t.fields()...)
	return t, orNotFound(err)
}

// Tokens lists a campaign's tokens, newest first.
func (s *Store) Tokens(ctx context.Context, campaignID string, page Page) (List[Token], error) {
	q := selectFrom(tokenColumns+", number", "tokens t").where("campaign_id = ?", campaignID)
	return list(ctx, s, q, newestFirst("number"), page, func(row pgx.Row) (t Token, number int64, err error) {
		err = row.Scan(append(t.fields(), &number)...)
		return t, number, err
	})
}

func (s *Snapshot) queueOtherToken(b *pgx.Batch, load Load) {
	b.Queue(tokenSQL, load.CampaignID, load.OtherTokenID).QueryRow(func(row pgx.Row) error {
		var token Token
		err := row.Scan(token.fields()...)
		if errors.Is(err, pgx.ErrNoRows) {
			return nil
		}
		s.OtherToken = &token
		return err
	})
}

func queueToken(b *pgx.Batch, campaignID string, t Token) {
	b.Queue(`INSERT INTO tokens (campaign_id, id, role, label, character_ids, enters_rolls, created_at)
		VALUES ($1, $2, $3, $4, coalesce($5::text[], '{}'), $6, $7)`,
		campaignID, t.ID, t.Role, t.Label, t.CharacterIDs, t.EntersRolls, t.CreatedAt)
	b.Queue("INSERT INTO token_directory (campaign_id, token_id, hash) VALUES ($1, $2, $3)", campaignID, t.ID, t.Hash)
}

func (c *commit) queueTokens() {
	if t := c.NewToken; t != nil {
		queueToken(&c.batch, c.Campaign.ID, *t)
		c.addedBytes += 2*rowBytes + len(t.Label) + len(t.ID)*len(t.CharacterIDs)
	}
	if t := c.ChangedToken; t != nil {
		c.batch.Queue(`UPDATE tokens SET character_ids = coalesce($3::text[], '{}'), enters_rolls = $4
			WHERE campaign_id = $1 AND id = $2`, c.Campaign.ID, t.ID, t.CharacterIDs, t.EntersRolls)
		c.revokes = true
	}
	if c.RevokedToken != "" {
		c.batch.Queue("DELETE FROM tokens WHERE campaign_id = $1 AND id = $2", c.Campaign.ID, c.RevokedToken)
		c.batch.Queue("DELETE FROM token_directory WHERE campaign_id = $1 AND token_id = $2", c.Campaign.ID, c.RevokedToken)
		c.queueRevoked(c.RevokedToken)
		c.revokes = true
	}
}
