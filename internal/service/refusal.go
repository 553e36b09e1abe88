package service

import (
	"errors"
	"fmt"
	"strings"

	"github.com/croupier/croupier/internal/fault"
	"github.com/croupier/croupier/internal/locale"
	"github.com/croupier/croupier/internal/money"
)

// formatAmounts writes a refusal's amounts in the campaign's currency. It begins the detail with who is short, and by
// how much if the caller may know. Every refusal about money must pass through it, once.
func (w *write) formatAmounts(err error) error {
	format := func(amount money.Amount) string { return locale.English.Amount(w.Campaign.Currency, amount) }
	err = fault.WithMoney(err, format)
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok || len(refusal.Shortfalls) == 0 {
		return err
	}
	refusal = refusal.WithShortfalls(w.caller.viewer().redactShortfalls(refusal.Shortfalls)...)
	var sentences []string
	for _, shortfall := range refusal.Shortfalls {
		sentences = append(sentences, describeShortfall(shortfall, format))
	}
	refusal.Detail = strings.Join(append(sentences, refusal.Detail), " ")
	return refusal
}

func describeShortfall(s fault.Shortfall, format func(money.Amount) string) string {
	if s.Amount == 0 {
		return s.Name + " is short of money."
	}
	text := fmt.Sprintf("%s is %s short", s.Name, format(s.Amount))
	if s.CreditLimit > 0 {
		text += ", because of a credit limit of " + format(s.CreditLimit)
	}
	if s.Reserved > 0 {
		text += fmt.Sprintf(". The purse must keep %s for antes and raises", format(s.Reserved))
	}
	return text + "."
}
