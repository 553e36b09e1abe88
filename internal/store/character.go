package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// Character is someone with a purse.
type Character struct {
	ID       string             `json:"id"`
	Name     string             `json:"name"`
	Kind     game.CharacterKind `json:"kind"`
	Balance  money.Amount       `json:"balance"`
	OnCredit bool               `json:"on_credit"`
	// CreditLimit is how far below zero OnCredit may go, or nil for no limit.
	CreditLimit *money.Amount  `json:"credit_limit,omitempty"`
	Skills      ruleset.Skills `json:"skills"`
	ExternalID  string         `json:"external_id"`
	Archived    bool           `json:"archived"`
	CreatedAt   time.Time      `json:"created_at"`
	GMNotes     string         `json:"gm_notes,omitempty"`
}

var skillsFormat = codec.Format{Number: 1}

const characterColumns = `id, name, kind, balance, on_credit, credit_limit,
	skills, coalesce(external_id, ''), archived, created_at, gm_notes, created_seq`

func scanCharacter(row pgx.Row) (c Character, seq int64, err error) {
	var skills []byte
	err = row.Scan(&c.ID, &c.Name, &c.Kind, &c.Balance, &c.OnCredit, &c.CreditLimit,
		&skills, &c.ExternalID, &c.Archived, &c.CreatedAt, &c.GMNotes, &seq)
	if err == nil {
		err = skillsFormat.Decode(skills, &c.Skills)
	}
	return c, seq, orNotFound(err)
}

// Character reads one of a campaign's characters.
func (s *Store) Character(ctx context.Context, campaignID, id string) (Character, error) {
	row := s.pool.QueryRow(ctx,
		"SELECT "+characterColumns+" FROM characters WHERE campaign_id = $1 AND id = $2", campaignID, id)
	c, _, err := scanCharacter(row)
	return c, err
}

// VisibleNPCs says which NPCs a list includes: all of them, or those listed. PCs are always included.
type VisibleNPCs struct {
	AllNPCs bool
	NPCs    []string
}

// CharacterFilter narrows a list of characters. Zero fields let everyone through.
type CharacterFilter struct {
	ExternalID string
	Archived   *bool
}

// Characters lists characters, newest first.
func (s *Store) Characters(
	ctx context.Context, campaignID string, visible VisibleNPCs, f CharacterFilter, page Page,
) (List[Character], error) {
	q := selectFrom(characterColumns, "characters").where("campaign_id = ?", campaignID).filter("external_id = ?", f.ExternalID)
	if f.Archived != nil {
		q.where("archived = ?", *f.Archived)
	}
	if !visible.AllNPCs {
		q.where("(kind = 'pc' OR id = ANY (?))", visible.NPCs)
	}
	return list(ctx, s, q, newestFirst("created_seq"), page, scanCharacter)
}

func (s *Snapshot) queueCharacters(b *pgx.Batch, load Load) {
	ids, args := "$2", []any{load.CampaignID, load.CharacterIDs}
	if load.Seated {
		ids = "$2 || ARRAY(SELECT character_id FROM seats WHERE campaign_id = $1 AND game_id = $3)"
		args = append(args, load.GameID)
	}
	b.Queue("SELECT "+characterColumns+" FROM characters WHERE campaign_id = $1 AND id = ANY ("+ids+")", args...).
		Query(func(rows pgx.Rows) error {
			for rows.Next() {
				c, _, err := scanCharacter(rows)
				if err != nil {
					return err
				}
				s.Characters[c.ID], s.Purses[c.ID] = c, c.Purse()
			}
			return rows.Err()
		})
}

// Purse returns the part of the character that play needs.
func (c Character) Purse() Purse {
	funds := game.Funds{Balance: c.Balance, Limited: !c.OnCredit || c.CreditLimit != nil}
	if c.OnCredit && funds.Limited {
		funds.Credit = *c.CreditLimit
	}
	return Purse{funds, c.Kind}
}

// queueCharacter writes all of a character but its balance.
func (c *commit) queueCharacter() error {
	character := c.Character
	if character == nil {
		return nil
	}
	skills, err := skillsFormat.Encode(character.Skills)
	args := []any{
		c.Campaign.ID, character.ID, character.Name, character.Kind, character.OnCredit,
		skills, orNull(character.ExternalID), character.Archived, character.CreditLimit, character.GMNotes,
	}
	if before, exists := c.Characters[character.ID]; exists {
		c.batch.Queue(`UPDATE characters SET name = $3, kind = $4, on_credit = $5, skills = $6,
			external_id = $7, archived = $8, credit_limit = $9, gm_notes = $10 WHERE campaign_id = $1 AND id = $2`, args...)
		c.revokes = before.Kind != character.Kind
		c.addedBytes += len(character.GMNotes) - len(before.GMNotes)
	} else {
		const columns = `campaign_id, id, name, kind, on_credit, skills,
			external_id, archived, credit_limit, gm_notes, created_seq, created_at`
		c.insert(insertInto("characters", columns), append(args, c.NextEvent(), character.CreatedAt)...)
	}
	return err
}
