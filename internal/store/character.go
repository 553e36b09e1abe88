package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Character is someone with a purse.
type Character struct {
	ID         string       `json:"id"`
	Name       string       `json:"name"`
	Kind       game.Kind    `json:"kind"`
	Balance    money.Amount `json:"balance"`
	OnCredit   bool         `json:"on_credit"`
	Skills     game.Skills  `json:"skills"`
	ExternalID string       `json:"external_id"`
	Archived   bool         `json:"archived"`
	CreatedAt  time.Time    `json:"created_at"`
}

const characterColumns = "id, name, kind, balance, on_credit, skills, coalesce(external_id, ''), archived, created_at, created_seq"

func scanCharacter(row pgx.Row) (c Character, seq int64, err error) {
	var skills []byte
	err = row.Scan(&c.ID, &c.Name, &c.Kind, &c.Balance, &c.OnCredit, &skills, &c.ExternalID, &c.Archived, &c.CreatedAt, &seq)
	if err == nil {
		c.Skills, err = Decode[game.Skills](skills)
	}
	return c, seq, found(err)
}

// Character reads one of a campaign's characters.
func (s *Store) Character(ctx context.Context, campaignID, id string) (Character, error) {
	c, _, err := scanCharacter(s.pool.QueryRow(ctx, "SELECT "+characterColumns+" FROM characters WHERE campaign_id = $1 AND id = $2", campaignID, id))
	return c, err
}

// CharacterFilter narrows a list of characters. Zero fields let everyone through.
type CharacterFilter struct {
	ExternalID string
	Archived   *bool
}

// Characters lists the characters that a viewer knows, newest first.
func (s *Store) Characters(ctx context.Context, campaignID string, v game.Viewer, f CharacterFilter, page Page) (List[Character], error) {
	q := selectFrom(characterColumns, "characters").where("campaign_id = ?", campaignID).filter("external_id = ?", f.ExternalID)
	if f.Archived != nil {
		q.where("archived = ?", *f.Archived)
	}
	if !v.GM {
		q.where("(kind = 'pc' OR id = ANY (?))", v.CharacterIDs)
	}
	return list(ctx, s, q, newestFirst("created_seq"), page, scanCharacter)
}

func queueCharacters(b *pgx.Batch, campaignID string, ids []string, into map[string]*Character) {
	b.Queue("SELECT "+characterColumns+" FROM characters WHERE campaign_id = $1 AND id = ANY ($2)", campaignID, ids).
		Query(func(rows pgx.Rows) error {
			for rows.Next() {
				c, _, err := scanCharacter(rows)
				if err != nil {
					return err
				}
				into[c.ID] = &c
			}
			return rows.Err()
		})
}

// queueSeated reads no more of a game's characters than play needs: kind and purse.
func queueSeated(b *pgx.Batch, campaignID, gameID string, into map[string]*Character) {
	b.Queue(`SELECT c.id, c.name, c.kind, c.balance, c.on_credit FROM seats s JOIN characters c ON c.id = s.character_id
		WHERE s.campaign_id = $1 AND s.game_id = $2`, campaignID, gameID).
		Query(func(rows pgx.Rows) error {
			var c Character
			_, err := pgx.ForEachRow(rows, []any{&c.ID, &c.Name, &c.Kind, &c.Balance, &c.OnCredit}, func() error {
				into[c.ID] = new(c)
				return nil
			})
			return err
		})
}

// SaveCharacter writes all of a character but its balance, which only transfers
// change. A new one is listed by the event that the change goes on to record.
func (tx *Tx) SaveCharacter(c *Character) error {
	skills, err := Encode(c.Skills)
	if err != nil {
		return err
	}
	args := []any{c.ID, c.Name, c.Kind, c.OnCredit, skills, orNull(c.ExternalID), c.Archived}
	if tx.Characters[c.ID] != nil {
		tx.writes.Queue("UPDATE characters SET name = $2, kind = $3, on_credit = $4, skills = $5, external_id = $6, archived = $7 WHERE id = $1", args...)
		return nil
	}
	tx.Characters[c.ID] = c
	tx.writes.Queue(`INSERT INTO characters (id, name, kind, on_credit, skills, external_id, archived, campaign_id, created_seq, created_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`, append(args, tx.Campaign.ID, tx.NextEvent(), c.CreatedAt)...)
	return nil
}
