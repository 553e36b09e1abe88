package service

import (
	"cmp"
	"context"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
	"github.com/croupier/croupier/internal/store"
)

// LedgerCSV writes the lines that Ledger lists, in the CSV dialect that spreadsheets use in the campaign's language.
func (s *Service) LedgerCSV(ctx context.Context, c *Caller, characterID, gameID string, file io.Writer) error {
	w := csv.NewWriter(file)
	w.UseCRLF = true
	if locale.Of(c.Campaign.Locale).DecimalSeparator() == "," {
		w.Comma = ';'
	}
	// Without the byte-order mark, Excel takes UTF-8 for another encoding.
	_ = w.Write(strings.Fields("\uFEFFline time_utc game character change balance from to amount reason unit"))
	names := map[string]string{}
	page := store.Page{Limit: 500}
	for {
		// Rows are sent after the heavy read has ended, so that a slow client does not block the queue.
		rows, err := heavyRead(ctx, s, c, func() (store.List[[]string], error) {
			lines, err := s.Ledger(ctx, c, characterID, gameID, page)
			if err == nil {
				err = s.addNames(ctx, c, names, lines.Items)
			}
			return mapList(lines, func(line store.Line) []string { return ledgerRow(c.Campaign.Settings, line, names) }), err
		})
		if err == nil {
			err = w.WriteAll(rows.Items)
		}
		if err != nil || rows.Next == 0 {
			return err
		}
		page.From = rows.Next
	}
}

// characterOf is the id of the character whose purse a line touches, or "".
func characterOf(line store.Line) string { return cmp.Or(line.From.CharacterID, line.To.CharacterID) }

// addNames adds the lines' characters to names, looking up only those that are missing.
func (s *Service) addNames(ctx context.Context, c *Caller, names map[string]string, lines []store.Line) error {
	for _, line := range lines {
		id := characterOf(line)
		if _, known := names[id]; known || id == "" {
			continue
		}
		character, err := s.store.Character(ctx, c.Campaign.ID, id)
		if err != nil {
			return err
		}
		names[id] = character.Name
	}
	return nil
}

func ledgerRow(settings store.Settings, line store.Line, names map[string]string) []string {
	figure := func(amount money.Amount) string {
		return locale.Of(settings.Locale).Decimal(amount, settings.Currency.Decimals)
	}
	var change, balance string
	if line.Balance != nil {
		change, balance = figure(line.Amount), figure(*line.Balance)
	}
	if line.From.Kind == game.PurseAccount {
		change = "-" + change
	}
	return []string{
		strconv.FormatInt(line.Seq, 10),
		line.At.UTC().Format(time.DateTime),
		escapeFormula(line.GameName),
		escapeFormula(names[characterOf(line)]),
		change,
		balance,
		string(line.From.Kind),
		string(line.To.Kind),
		figure(line.Amount),
		escapeFormula(line.Reason),
		escapeFormula(unitOf(settings)),
	}
}

// unitOf names what the file's figures count. In a currency with denominations, that is the smallest of them.
func unitOf(settings store.Settings) string {
	currency := settings.Currency
	unit := currency.Name
	if count := len(currency.Denominations); count > 0 {
		unit = strings.Replace(currency.Denominations[count-1].Format, money.Number, "", 1)
	} else if currency.Equal(money.Coins) {
		unit = locale.Of(settings.Locale).T("money.coins", "count", 2, "n", "")
	}
	return cmp.Or(strings.TrimSpace(unit), currency.Name)
}

// escapeFormula keeps a spreadsheet from running a user's text as a formula.
func escapeFormula(text string) string {
	if strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}
