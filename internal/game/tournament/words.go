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
	return n.Sentences(out, describeOutlook(n, f.Outlook))
}

func (f RoundsPlayed) Describe(n game.Narrator) string {
	return n.Sentences(n.T("tournament.rounds", "count", f.Count), f.Last.Summary)
}

func (f SeatLeft) Describe(n game.Narrator) string {
	if f.Place == 0 {
		return n.T("tournament.withdrew", "name", n.SeatName(f.Seat))
	}
	left := n.T("tournament.left", "name", n.SeatName(f.Seat), "place", n.Ordinal(f.Place))
	return n.Sentences(left, describeOutlook(n, f.Outlook))
}

func (f SeatDisqualified) Describe(n game.Narrator) string {
	if f.Outlook == nil {
		return f.SeatDisqualified.Describe(n)
	}
	return n.Sentences(f.SeatDisqualified.Describe(n), describeOutlook(n, *f.Outlook))
}

func (f Closed) Describe(n game.Narrator) string {
	closed := n.T("tournament.closed."+string(f.Settled), "game", n.Title())
	if f.Settled == game.Split {
		return n.Sentences(closed, describeOutlook(n, f.Outlook))
	}
	return closed
}

func describeOutlook(n game.Narrator, o Outlook) string {
	sentences := []string{describeWhoRemains(n, o)}
	for _, dealt := range o.Dealt[:min(game.MaxListedNames, len(o.Dealt))] {
		sentences = append(sentences,
			n.T("tournament.item_dealt", "name", n.SeatName(dealt.Seat), "item", locale.Isolate(dealt.Item)))
	}
	var items []string
	for _, item := range o.Items[:min(game.MaxListedNames, len(o.Items))] {
		items = append(items, locale.Isolate(item))
	}
	if len(items) > 0 {
		sentences = append(sentences, n.T("tournament.items_won", "items", n.List(items)))
	}
	return n.Sentences(sentences...)
}

func describeWhoRemains(n game.Narrator, o Outlook) string {
	switch {
	case len(o.Winners) > 1:
		return n.AboutSeats("tournament.first_shared", o.Winners)
	case len(o.Winners) == 1 && o.Prize > 0:
		return n.T("tournament.won_prize", "name", n.SeatName(o.Winners[0]), "amount", n.Money(o.Prize))
	case len(o.Winners) == 1:
		return n.T("tournament.won", "name", n.SeatName(o.Winners[0]))
	case o.NewStage == nil:
		return n.T("tournament.remain", "count", len(o.Playing))
	case o.NewStage.Final():
		return n.AboutSeats("tournament.to_final", o.Playing)
	}
	return n.T("tournament.to_stage",
		"count", len(o.Playing), "stage", o.NewStage.Number, "tables", len(o.NewStage.Tables))
}
