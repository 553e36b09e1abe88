package store

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
)

// Role is what a token may do.
type Role string

// The roles. The admin's token is the server's, and is not stored.
const (
	Admin     Role = "admin"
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
}

const tokenColumns = "t.id, t.role, t.label, t.character_ids, t.enters_rolls, t.created_at"

func (t *Token) fields() []any {
	return []any{&t.ID, &t.Role, &t.Label, &t.CharacterIDs, &t.EntersRolls, &t.CreatedAt}
}

// Holder is a token with its campaign.
type Holder struct {
	Token    Token
	Campaign Campaign
}

const holderSQL = "SELECT t.hash, " + tokenColumns + ", " + campaignColumns +
	" FROM tokens t JOIN campaigns c ON c.id = t.campaign_id WHERE t.hash = key"

func scanHolder(row pgx.Row) (_ string, h Holder, err error) {
	var hash []byte
	err = row.Scan(slices.Concat([]any{&hash}, h.Token.fields(), h.Campaign.fields())...)
	return string(hash), h, err
}

// HolderOf finds the token whose secret has a hash.
func (s *Store) HolderOf(ctx context.Context, hash []byte) (Holder, error) {
	return s.holders.get(ctx, string(hash))
}

// Token reads one of a campaign's tokens.
func (s *Store) Token(ctx context.Context, campaignID, id string) (t Token, err error) {
	err = s.pool.QueryRow(ctx, "SELECT "+tokenColumns+" FROM tokens t WHERE campaign_id = $1 AND id = $2", campaignID, id).Scan(t.fields()...)
	return t, found(err)
}

// Tokens lists a campaign's tokens, newest first.
func (s *Store) Tokens(ctx context.Context, campaignID string, page Page) (List[Token], error) {
	q := selectFrom(tokenColumns+", number", "tokens t").where("campaign_id = ?", campaignID)
	return list(ctx, s, q, newestFirst("number"), page, func(row pgx.Row) (t Token, number int64, err error) {
		err = row.Scan(append(t.fields(), &number)...)
		return t, number, err
	})
}

// CreateToken stores a token.
func (tx *Tx) CreateToken(t Token, hash []byte) { queueToken(&tx.writes, tx.Campaign.ID, t, hash) }

func queueToken(b *pgx.Batch, campaignID string, t Token, hash []byte) {
	b.Queue(`INSERT INTO tokens (id, campaign_id, hash, role, label, character_ids, enters_rolls, created_at)
		VALUES ($1, $2, $3, $4, $5, coalesce($6::text[], '{}'), $7, $8)`,
		t.ID, campaignID, hash, t.Role, t.Label, t.CharacterIDs, t.EntersRolls, t.CreatedAt)
}

// RevokeToken deletes a token.
func (tx *Tx) RevokeToken(id string) {
	tx.writes.Queue("DELETE FROM tokens WHERE campaign_id = $1 AND id = $2", tx.Campaign.ID, id)
	tx.noteRevocation()
}

func (tx *Tx) noteRevocation() {
	tx.writes.Queue("UPDATE campaigns SET revocations = revocations + 1 WHERE id = $1", tx.Campaign.ID)
}
