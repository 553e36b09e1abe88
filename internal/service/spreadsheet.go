package service

import (
	"context"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/store"
)

// LedgerCSV writes the lines that Ledger lists, as spreadsheets in the campaign's language read them.
func (s *Service) LedgerCSV(ctx context.Context, c *Caller, characterID, gameID string, file io.Writer) error {
	l, decimals, names := locale.Of(c.Campaign.Locale), c.Campaign.Currency.Decimals, map[string]string{}
	w := csv.NewWriter(file)
	if w.UseCRLF = true; l.Point() == "," {
		w.Comma = ';'
	}
	// Without the byte-order mark, Excel takes UTF-8 for another encoding.
	_ = w.Write(strings.Fields("\uFEFFline time_utc game character change balance from to amount reason"))
	for page := (store.Page{Limit: 500}); ; {
		lines, err := s.Ledger(ctx, c, characterID, gameID, page)
		if err != nil {
			return err
		}
		for _, line := range lines.Items {
			id, change, balance := line.From.CharacterID+line.To.CharacterID, "", ""
			if _, known := names[id]; !known && id != "" {
				character, err := s.store.Character(ctx, c.Campaign.ID, id)
				if names[id] = character.Name; err != nil {
					return err
				}
			}
			if line.Balance != nil {
				change, balance = l.Figure(line.Amount, decimals), l.Figure(*line.Balance, decimals)
			}
			if line.From.Kind == game.PurseAccount {
				change = "-" + change
			}
			_ = w.Write([]string{
				strconv.FormatInt(line.Seq, 10), line.At.UTC().Format(time.DateTime), asText(line.GameName), asText(names[id]), change, balance,
				string(line.From.Kind), string(line.To.Kind), l.Figure(line.Amount, decimals), asText(line.Reason),
			})
		}
		if w.Flush(); w.Error() != nil || lines.Next == 0 {
			return w.Error()
		}
		page.From = lines.Next
	}
}

// asText keeps a spreadsheet from taking what a user wrote for a formula.
func asText(text string) string {
	if strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
