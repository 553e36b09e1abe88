package service

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/store"
)

// Caller is whoever makes one request.
type Caller struct {
	store.Token
	// Campaign is the token's campaign, as it was when the request arrived. It is zero for the admin.
	Campaign store.Campaign
	// Retry is set for a request with an idempotency key.
	Retry *Retry
	// IfUnchanged makes a write conditional: it is refused with PreconditionFailed
	// if the campaign has changed since Campaign was read.
	IfUnchanged bool
	// visit is that of the game which the request acts on, once that is loaded.
	visit store.Visit
}

// AdminCaller has the admin's rights. Code that can open the database itself needs no token to use it.
func AdminCaller() *Caller { return &Caller{Token: store.Token{Role: store.Admin}} }

// Retry makes a request safe to send again.
type Retry struct {
	Key string
	// Fingerprint is a hash of the request's path and body.
	Fingerprint []byte
	// Replayed is set by the service when it gives the first answer again.
	Replayed bool
}

var errUnknownToken = fault.New(fault.Unauthenticated,
	"This token is unknown, or has been revoked. Ask the game master for a new one.")

// Authenticate finds who holds a token.
func (s *Service) Authenticate(ctx context.Context, secret string) (*Caller, error) {
	hash := sha256.Sum256([]byte(secret))
	isHost := s.HostToken != "" && subtle.ConstantTimeCompare([]byte(secret), []byte(s.HostToken)) == 1
	if isHost || subtle.ConstantTimeCompare(hash[:], s.adminHash[:]) == 1 {
		return AdminCaller(), nil
	}
	if strings.HasPrefix(secret, string(store.Setup)+"_") {
		if !s.setup.accepts(hash) {
			return nil, errSetupOver
		}
		return &Caller{Token: store.Token{Role: store.Setup}}, nil
	}
	token, campaign, err := s.store.TokenByHash(ctx, hash[:])
	if errors.Is(err, store.ErrNotFound) {
		return nil, errUnknownToken
	}
	return &Caller{Token: token, Campaign: campaign}, err
}

// IsGM reports whether the caller is the campaign's game master.
func (c *Caller) IsGM() bool { return c.Role == store.GM }

// checkControls refuses a seat that is not the caller's to act for.
func (c *Caller) checkControls(seat *game.Seat) error {
	if !c.viewer().controls(seat.CharacterID) {
		return fault.New(fault.Forbidden,
			"Seat %d is %s's. A player acts only for their own characters.", seat.Number, seat.Name)
	}
	return nil
}

// checkControlsNumber is checkControls for a seat that a request's body names.
func (c *Caller) checkControlsNumber(seats []*game.Seat, number int) error {
	seat, err := game.Find(seats, number, fault.InvalidSeat)
	if err == nil {
		err = c.checkControls(*seat)
	}
	return fault.PrefixPointer(err, "/seat")
}

// checkMayEnterDice refuses the results of real dice from a token that may not enter them.
func (c *Caller) checkMayEnterDice(entered bool, pointer string) error {
	if entered && c.visit.PresetID != "" && !c.visit.EntersRolls && !c.IsGM() {
		return fault.New(fault.Forbidden,
			"The server rolls the dice in this den. Leave the results out, or ask the game master to enter them.").At(pointer)
	}
	if entered && !c.EntersRolls {
		return fault.New(fault.Forbidden,
			"This token may not enter dice results. Let the server roll, "+
				"or ask the game master to give your token enters_rolls.").At(pointer)
	}
	return nil
}

// checkRoll refuses a roll that the caller may not enter. A nil roll passes.
func (c *Caller) checkRoll(in *ruleset.Input, pointer string) error {
	if in == nil {
		return nil
	}
	if err := c.checkMayEnterDice(in.Entered(), pointer); err != nil {
		return err
	}
	if err := c.checkGM(in.Modifier != nil, "give a modifier", pointer+"/modifier"); err != nil {
		return err
	}
	if err := c.checkGM(in.Modifiers != nil, "set modifiers", pointer+"/modifiers"); err != nil {
		return err
	}
	return c.checkGM(in.BonusDice != nil, "give bonus dice", pointer+"/bonus_dice")
}

// checkGM refuses a caller other than the game master, if the request is doing the thing that what describes.
func (c *Caller) checkGM(doing bool, what, pointer string) error {
	if doing && !c.IsGM() {
		return fault.New(fault.Forbidden, "Only the game master may %s.", what).At(pointer)
	}
	return nil
}
