package locale

import (
	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/tournament"
)

func (n Narrator) tellTournament(fact game.Fact) string {
	switch f := fact.(type) {
	case tournament.RoundPlayed:
		key := "tournament.out"
		if len(f.Tables) == 1 {
			key = "tournament.out_by"
		}
		cause := n.T("tournament.by." + string(f.Tables[0].DecidedBy))
		return n.Sentences(n.about(key, f.Out, "round", f.Number, "place", n.Ordinal(f.Place), "cause", cause), n.outlook(f.Outlook))
	case tournament.RoundsPlayed:
		return n.Sentences(n.T("tournament.rounds", "count", f.Count), f.Last.Summary)
	case tournament.SeatLeft:
		if f.Place == 0 {
			return n.T("tournament.withdrew", "name", n.name(f.Seat))
		}
		return n.Sentences(n.T("tournament.left", "name", n.name(f.Seat), "place", n.Ordinal(f.Place)), n.outlook(f.Outlook))
	case tournament.Closed:
		closed := n.T("tournament.closed."+string(f.Settled), "game", n.Title())
		if f.Settled == game.Split {
			return n.Sentences(closed, n.outlook(f.Outlook))
		}
		return closed
	}
	return ""
}

func (n Narrator) outlook(o tournament.Outlook) string {
	if len(o.Items) == 0 {
		return n.whoRemains(o)
	}
	var items []string
	for _, item := range o.Items[:min(mostNames, len(o.Items))] {
		items = append(items, Isolate(item))
	}
	return n.Sentences(n.whoRemains(o), n.T("tournament.items_won", "items", n.List(items)))
}

func (n Narrator) whoRemains(o tournament.Outlook) string {
	switch {
	case len(o.Winners) > 1:
		return n.about("tournament.first_shared", o.Winners)
	case len(o.Winners) == 1 && o.Prize > 0:
		return n.T("tournament.won_prize", "name", n.name(o.Winners[0]), "amount", n.sum(o.Prize))
	case len(o.Winners) == 1:
		return n.T("tournament.won", "name", n.name(o.Winners[0]))
	case o.NewStage == nil:
		return n.T("tournament.remain", "count", len(o.Playing))
	case o.NewStage.Final():
		return n.about("tournament.to_final", o.Playing)
	}
	return n.T("tournament.to_stage", "count", len(o.Playing), "stage", o.NewStage.Number, "tables", len(o.NewStage.Tables))
}
