// Package archive reads and writes a campaign's export: JSON records, one to a
// line, in gzip. docs/export.md is its specification. It knows nothing of what makes a campaign possible.
package archive

import (
	"encoding/json"
	"time"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
)

// Format numbers the shape of an export. A release that changes it keeps reading the old.
const Format = 1

// Record is one line. It has one of these, and a file has them in this order.
type Record struct {
	Campaign  *Campaign  `json:"campaign,omitempty"`
	Event     *Event     `json:"event,omitempty"`
	Character *Character `json:"character,omitempty"`
	Game      *Game      `json:"game,omitempty"`
	Preset    *Preset    `json:"preset,omitempty"`
	End       *end       `json:"end,omitempty"`
}

type header struct {
	Format int `json:"croupier_export"`
}

type end struct {
	// SHA256 is of all the lines before this one.
	SHA256 string `json:"sha256"`
}

// Campaign is the settings.
type Campaign struct {
	Name      string    `json:"name"`
	Locale    string    `json:"locale"`
	Currency  Currency  `json:"currency"`
	Ruleset   string    `json:"ruleset"`
	OpenDice  bool      `json:"open_dice"`
	CreatedAt time.Time `json:"created_at"`
	// Events is how many follow.
	Events int64 `json:"events"`
}

// Currency has the fields of money.Currency.
type Currency struct {
	Name          string               `json:"name"`
	NameOne       string               `json:"name_one,omitempty"`
	Symbol        string               `json:"symbol,omitempty"`
	Format        string               `json:"format,omitempty"`
	Decimals      int                  `json:"decimals"`
	Denominations []money.Denomination `json:"denominations,omitempty"`
}

// Event is one call, with all that it moved and played.
type Event struct {
	Seq           int64       `json:"seq"`
	At            time.Time   `json:"at"`
	Type          string      `json:"type"`
	By            string      `json:"by,omitempty"`
	Summary       string      `json:"summary"`
	CharacterID   string      `json:"character_id,omitempty"`
	GameID        string      `json:"game_id,omitempty"`
	Version       int         `json:"version,omitempty"`
	Status        game.Status `json:"status,omitempty"`
	Rounds        RoundRange  `json:"rounds,omitzero"`
	Winners       []string    `json:"winners,omitempty"`
	ReplacedSeats []int       `json:"replaced_seats,omitempty"`
	Undoes        int64       `json:"undoes,omitempty"`
	NewDice       bool        `json:"new_dice,omitempty"`
	Undone        bool        `json:"undone,omitempty"`
	Transfers     []Transfer  `json:"transfers,omitempty"`
	// Played are the rounds that it finished, and Back is what turns its game back into what it found.
	Played []json.RawMessage `json:"played,omitempty"`
	Back   json.RawMessage   `json:"back,omitempty"`
}

// RoundRange is some rounds in a row.
type RoundRange struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// Transfer is between two accounts, each a character's id or the kind of another account.
type Transfer struct {
	From   string       `json:"from"`
	To     string       `json:"to"`
	Amount money.Amount `json:"amount"`
	Reason string       `json:"reason"`
}

// Character is someone with a purse. The balance follows from the transfers, and is here to be checked.
type Character struct {
	ID          string        `json:"id"`
	Name        string        `json:"name"`
	Kind        game.Kind     `json:"kind"`
	Balance     money.Amount  `json:"balance"`
	OnCredit    bool          `json:"on_credit,omitempty"`
	CreditLimit *money.Amount `json:"credit_limit,omitempty"`
	Skills      game.Skills   `json:"skills,omitzero"`
	ExternalID  string        `json:"external_id,omitempty"`
	Archived    bool          `json:"archived,omitempty"`
	CreatedAt   time.Time     `json:"created_at"`
}

// Game is a game as it stands.
type Game struct {
	ID         string     `json:"id"`
	Kind       string     `json:"kind"`
	Name       string     `json:"name,omitempty"`
	Notes      string     `json:"notes,omitempty"`
	ExternalID string     `json:"external_id,omitempty"`
	CreatedAt  time.Time  `json:"created_at"`
	FinishedAt *time.Time `json:"finished_at,omitempty"`
	// LastAction is the event that an undo would take back.
	LastAction int64           `json:"last_action,omitempty"`
	Dice       Dice            `json:"dice"`
	State      json.RawMessage `json:"state"`
	Book       json.RawMessage `json:"book,omitempty"`
}

// Dice are where a game's rolls come from. Seeds are in hex.
type Dice struct {
	Seed      string `json:"seed"`
	ChosenBy  string `json:"chosen_by,omitempty"`
	FirstSeed string `json:"first_seed,omitempty"`
	Cuts      []Cut  `json:"cuts,omitempty"`
	Revealed  bool   `json:"revealed,omitempty"`
	SeenRound int    `json:"seen_round,omitempty"`
	// SeenSkills are the skills that seats chose for the rounds up to SeenRound.
	SeenSkills []game.SeenSkill `json:"seen_skills,omitempty"`
}

// Cut is words that a seat mixed into the seed.
type Cut struct {
	Seq   int64  `json:"seq"`
	Seat  int    `json:"seat"`
	Words string `json:"words"`
}

// Preset is a game that is kept to be started.
type Preset struct {
	ID        string          `json:"id"`
	Name      string          `json:"name"`
	CreatedAt time.Time       `json:"created_at"`
	Plan      json.RawMessage `json:"plan"`
}
