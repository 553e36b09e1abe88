package codec_test

import (
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/codec"
	"github.com/croupier/croupier/internal/game/gametest"
)

func TestEveryEarlierFormatIsUpgraded(t *testing.T) {
	type purse struct {
		Pence int `json:"pence"`
	}
	format := codec.Format{Number: 3, Upgrades: map[int]codec.Upgrade{
		1: func(data map[string]any) error {
			data["shillings"] = data["coins"]
			delete(data, "coins")
			return nil
		},
		2: func(data map[string]any) error {
			shillings, _ := data["shillings"].(float64)
			data["pence"] = 12 * shillings
			delete(data, "shillings")
			return nil
		},
	}}
	for _, stored := range []string{`{"format": 1, "data": {"coins": 2}}`, `{"format": 2, "data": {"shillings": 2}}`, `{"format": 3, "data": {"pence": 24}}`} {
		got, err := codec.Decode[purse](format, []byte(stored))
		gametest.OK(t, err)
		gametest.Equal(t, stored, got, purse{Pence: 24})
	}
	for stored, want := range map[string]string{
		`{"format": 4, "data": {}}`:           "format 4, which this release cannot read",
		`{"data": {}}`:                        "format 0, which this release cannot read",
		`{"format": 3, "data": null}`:         "it is empty",
		`{"format": 3, "data": {"coins": 2}}`: "coins",
	} {
		if _, err := codec.Decode[purse](format, []byte(stored)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", stored, err, want)
		}
	}
}
