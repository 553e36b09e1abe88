// Package archive reads and writes a campaign's export, which is gzipped JSON Lines. docs/export.md specifies it.
// It checks only the file's structure. The service checks that the contents are a valid campaign.
package archive

import (
	"encoding/json"
	"time"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
)

// Format is the version of the file format. A release that raises it must still read the older versions.
const Format = 1

// Record is one line. Exactly one field is set, and a file has the kinds in this order.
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
	// SHA256 is the checksum of all the lines before this one.
	SHA256 string `json:"sha256"`
}

// Campaign is the campaign's settings.
type Campaign struct {
	Name      string    `json:"name"`
	Locale    string    `json:"locale"`
	Currency  Currency  `json:"currency"`
	Ruleset   string    `json:"ruleset"`
	OpenDice  bool      `json:"open_dice"`
	CreatedAt time.Time `json:"created_at"`
	// Events is the number of event records in the file.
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

// Event is one entry of the campaign's history, with its transfers and rounds.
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
	// Waiting is, for each need, a bit for each seat that was awaited afterwards, in base64. The last bit is the game master's.
	Waiting map[game.Need][]byte `json:"waiting,omitempty"`
	NewDice bool                 `json:"new_dice,omitempty"`
	// Reroll is the number that the new dice were derived from, if it was random.
	Reroll    int        `json:"reroll,omitempty"`
	Undone    bool       `json:"undone,omitempty"`
	Transfers []Transfer `json:"transfers,omitempty"`
	// Played are the rounds that the event finished.
	Played []json.RawMessage `json:"played,omitempty"`
	// Back is the delta that restores the game to its state before the event.
	Back json.RawMessage `json:"back,omitempty"`
}

// RoundRange is consecutive rounds, including both First and Last.
type RoundRange struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// Transfer moves money between two accounts. A purse is named by its character's id, and any other account by its kind.
type Transfer struct {
	From   string       `json:"from"`
	To     string       `json:"to"`
	Amount money.Amount `json:"amount"`
	Reason string       `json:"reason"`
}

// Character is someone with a purse. An import recomputes Balance from the transfers, and checks that it matches.
type Character struct {
	ID          string             `json:"id"`
	Name        string             `json:"name"`
	Kind        game.CharacterKind `json:"kind"`
	Balance     money.Amount       `json:"balance"`
	OnCredit    bool               `json:"on_credit,omitempty"`
	CreditLimit *money.Amount      `json:"credit_limit,omitempty"`
	Skills      ruleset.Skills     `json:"skills,omitzero"`
	ExternalID  string             `json:"external_id,omitempty"`
	Archived    bool               `json:"archived,omitempty"`
	CreatedAt   time.Time          `json:"created_at"`
	GMNotes     string             `json:"gm_notes,omitempty"`
}

// Game is a game's current state.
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
	GMNotes    string          `json:"gm_notes,omitempty"`
	Archived   bool            `json:"archived,omitempty"`
	Visit      Visit           `json:"visit,omitzero"`
}

// Visit says which opening of which den a game was started from.
type Visit struct {
	PresetID    string `json:"preset_id"`
	Opening     int    `json:"opening"`
	EntersRolls bool   `json:"enters_rolls,omitempty"`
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

// Preset is a saved setup from which games can be started.
type Preset struct {
	ID        string          `json:"id"`
	Name      string          `json:"name"`
	CreatedAt time.Time       `json:"created_at"`
	Plan      json.RawMessage `json:"plan"`
	Den       Den             `json:"den,omitzero"`
}

// Den says whether players may start a preset, and on what terms.
type Den struct {
	OpenToPlayers bool `json:"open_to_players,omitempty"`
	Visits        int  `json:"visits,omitempty"`
	EntersRolls   bool `json:"enters_rolls,omitempty"`
	// Opening counts the times that it has been opened.
	Opening int `json:"opening,omitempty"`
}
