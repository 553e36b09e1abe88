package tournament

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
)

func (f RoundPlayed) Describe(n game.Narrator) string {
	key := "tournament.out"
	if len(f.Tables) == 1 {
		key = "tournament.out_by"
	}
	cause := n.Under(f.Ruleset, "tournament.by."+string(f.Tables[0].DecidedBy))
	out := n.AboutSeats(key, f.Out, "round", f.Number, "place", n.Ordinal(f.Place), "cause", cause)
	return n.Sentences(out, describeStandings(n, f.Standings))
}

func (f RoundsPlayed) Describe(n game.Narrator) string {
	return n.Sentences(n.T("tournament.rounds", "count", f.Count), f.Last.Summary)
}

func (f SeatLeft) Describe(n game.Narrator) string {
	if f.Place == 0 {
		return n.T("tournament.withdrew", "name", n.SeatName(f.Seat))
	}
	left := n.T("tournament.left", "name", n.SeatName(f.Seat), "place", n.Ordinal(f.Place))
	return n.Sentences(left, describeStandings(n, f.Standings))
}

func (f SeatDisqualified) Describe(n game.Narrator) string {
	if f.Standings == nil {
		return f.SeatDisqualified.Describe(n)
	}
	return n.Sentences(f.SeatDisqualified.Describe(n), describeStandings(n, *f.Standings))
}

func (f Closed) Describe(n game.Narrator) string {
	closed := n.T("tournament.closed."+string(f.Settled), "game", n.Title())
	if f.Settled == game.Split {
		return n.Sentences(closed, describeStandings(n, f.Standings))
	}
	return closed
}

func describeStandings(n game.Narrator, s Standings) string {
	sentences := []string{describeWhoRemains(n, s)}
	for _, dealt := range s.Dealt[:min(game.MaxListedNames, len(s.Dealt))] {
		sentences = append(sentences,
			n.T("tournament.item_dealt", "name", n.SeatName(dealt.Seat), "item", locale.Isolate(dealt.Item)))
	}
	var items []string
	for _, item := range s.Items[:min(game.MaxListedNames, len(s.Items))] {
		items = append(items, locale.Isolate(item))
	}
	if len(items) > 0 {
		sentences = append(sentences, n.T("tournament.items_won", "items", n.List(items)))
	}
	return n.Sentences(sentences...)
}

func describeWhoRemains(n game.Narrator, s Standings) string {
	switch {
	case len(s.Winners) > 1:
		return n.AboutSeats("tournament.first_shared", s.Winners)
	case len(s.Winners) == 1 && s.Prize > 0:
		return n.T("tournament.won_prize", "name", n.SeatName(s.Winners[0]), "amount", n.Money(s.Prize))
	case len(s.Winners) == 1:
		return n.T("tournament.won", "name", n.SeatName(s.Winners[0]))
	case s.NewStage == nil:
		return n.T("tournament.remain", "count", len(s.Playing))
	case s.NewStage.Final():
		return n.AboutSeats("tournament.to_final", s.Playing)
	}
	return n.T("tournament.to_stage",
		"count", len(s.Playing), "stage", s.NewStage.Number, "tables", len(s.NewStage.Tables))
}
