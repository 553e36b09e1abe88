// Package demo makes a campaign to look around in, by playing it through the service.
package demo

import (
	"context"
	"fmt"

	"github.com/croupier/croupier/internal/dice/narrative"
	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/pot"
	"github.com/croupier/croupier/internal/game/session"
	"github.com/croupier/croupier/internal/game/tournament"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/ruleset"
	"github.com/croupier/croupier/internal/service"
	"github.com/croupier/croupier/internal/store"
)

// CampaignID is fixed, which is how a later start, or another server, knows that the demo is made.
const CampaignID = "cmp_demo"

const dollar = 100

// Shared is what the demo campaign shows to anyone.
type Shared struct {
	// Slug is that of the campaign's page, unless it has been revoked.
	Slug        string
	Tournaments []store.GameInfo
}

// Ensure creates the demo campaign unless it exists, and returns what it shares.
func Ensure(ctx context.Context, svc *service.Service) (shared Shared, err error) {
	ctx = context.WithoutCancel(ctx) // An interrupted demo would never be finished, and it takes only a moment.
	admin := service.AdminCaller()
	// The demo acts as a game master without a token, so there is no secret to keep or print.
	gm := &service.Caller{
		Token:    store.Token{Role: store.GM, EntersRolls: true},
		Campaign: store.Campaign{ID: CampaignID},
	}
	b := builder{ctx: ctx, svc: svc, gm: gm}
	if err := b.createIfMissing(admin); err != nil {
		return shared, fmt.Errorf("make the demo campaign: %w", err)
	}
	campaign, err := svc.Campaign(ctx, admin, CampaignID)
	if err != nil {
		return shared, err
	}
	shared.Slug = campaign.ShareSlug
	games, err := svc.Tournaments().List(ctx, b.gm, store.GameFilter{}, store.Page{Limit: 10})
	for _, info := range games.Items {
		if info.ShareSlug != "" {
			shared.Tournaments = append(shared.Tournaments, info)
		}
	}
	return shared, err
}

// builder creates the demo's characters and plays its games.
type builder struct {
	ctx context.Context
	svc *service.Service
	gm  *service.Caller
	// seats are the characters': Harvey, Odile, Buck and the Countess.
	seats []game.Seat
}

func (b *builder) createIfMissing(admin *service.Caller) error {
	_, err := b.svc.Campaign(b.ctx, admin, CampaignID)
	if fault.CodeOf(err) != fault.NotFound {
		return err
	}
	_, _, err = b.svc.CreateCampaign(b.ctx, CampaignID, store.Settings{
		Name:     "Riverboat Nights (demo)",
		Currency: money.Currency{Name: "dollars", Symbol: "$", Decimals: 2},
	})
	if err == nil {
		return b.play()
	}
	if _, readErr := b.svc.Campaign(b.ctx, admin, CampaignID); readErr == nil {
		return nil // Another server created it first.
	}
	return err
}

func (b *builder) play() error {
	for _, step := range []func() error{b.share, b.characters, b.session, b.pot} {
		if err := step(); err != nil {
			return err
		}
	}
	if err := b.tournament("The Delta Queen Open", "river", 20, tournament.UntilEnd); err != nil {
		return err
	}
	return b.tournament("The Midnight Invitational", "midnight", 14, tournament.UntilStage, tournament.UntilRound)
}

func (b *builder) share() error {
	_, err := b.svc.ShareCampaign(b.ctx, b.gm, CampaignID)
	return err
}

func (b *builder) characters() error {
	for _, c := range []struct {
		name                 string
		kind                 game.CharacterKind
		luck, gambling, cool int
	}{
		{"Harvey Walters", game.PC, 65, 50, 2},
		{"Odile Marchand", game.PC, 75, 60, 1},
		{"Buck Tanner", game.PC, 55, 35, 3},
		{"The Countess", game.NPC, 80, 75, 3},
	} {
		character, err := b.svc.CreateCharacter(b.ctx, b.gm, store.Character{
			Name:    c.name,
			Kind:    c.kind,
			Balance: 750 * dollar,
			Skills: ruleset.Skills{
				Luck:        &c.luck,
				Gambling:    &c.gambling,
				Cool:        &narrative.Rating{Characteristic: 3, Ranks: c.cool},
				Skulduggery: &narrative.Rating{Characteristic: 2, Ranks: 2},
			},
		})
		if err != nil {
			return err
		}
		b.seats = append(b.seats, game.Seat{CharacterID: character.ID})
	}
	return nil
}

func (b *builder) session() error {
	created, err := b.svc.Create(b.ctx, b.gm, &session.Plan{
		Basics: game.Basics{Name: "Faro on the lower deck", Seed: "faro"},
		Rules:  session.Rules{MaxStake: 50 * dollar, MaxRounds: 8},
		Seat:   b.seats[0],
	})
	if err != nil {
		return err
	}
	_, err = b.svc.Sessions().Play(b.ctx, b.gm, service.Ref{ID: created.Info.ID}, session.Input{Stake: 25 * dollar, Hours: 3})
	return err
}

func (b *builder) pot() error {
	created, err := b.svc.Create(b.ctx, b.gm, &pot.Plan{
		Basics: game.Basics{Name: "Cards in the saloon", Seed: "saloon"},
		Rules:  pot.Rules{Wager: 10 * dollar, CheatUpgrades: 1},
		Seats:  []pot.Seat{{Seat: b.seats[2]}, {Seat: b.seats[1]}, {Seat: b.seats[3]}, {Seat: game.Seat{Name: "The purser"}}},
	})
	if err != nil {
		return err
	}
	for range 2 {
		if _, err := b.svc.Pots().Finish(b.ctx, b.gm, service.Ref{ID: created.Info.ID}, nil); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) tournament(name, seed string, extras int, plays ...tournament.Until) error {
	prizes, err := tournament.PrizesInput{Shares: []string{"1/2", "1/3", "1/6"}, HouseCut: "1/10"}.Parse()
	if err != nil {
		return err
	}
	var seats []tournament.Seat
	for _, seat := range b.seats {
		seats = append(seats, tournament.Seat{Seat: seat})
	}
	rules := tournament.Rules{BuyIn: 50 * dollar, Prizes: prizes}
	t, err := b.svc.Create(b.ctx, b.gm, &tournament.Plan{
		Basics: game.Basics{Name: name, Seed: seed},
		Rules:  rules,
		Seats:  seats,
		Extras: tournament.Extras{Count: extras},
	})
	if err != nil {
		return err
	}
	for _, until := range plays {
		if _, err := b.svc.Tournaments().Finish(b.ctx, b.gm, service.Ref{ID: t.Info.ID}, nil, until); err != nil {
			return err
		}
	}
	_, err = b.svc.Tournaments().Share(b.ctx, b.gm, t.Info.ID)
	return err
}
