//go:build faults && soak && linux

package faults

import (
	"maps"
	"slices"
)

// plant is a fault that the soak must catch. Each is made in the database, so the program is the real one.
type plant struct {
	settings     map[string]string
	asynchronous bool
	sql          string
}

var plants = map[string]plant{
	"lazy-commit":   {settings: map[string]string{"synchronous_commit": "off"}},
	"async-standby": {asynchronous: true},
	"forgotten-key": {sql: trigger("INSERT ON events", "NEW.key = NULL")},
	"skipped-webhook": {sql: trigger("UPDATE OF delivered_seq ON webhooks",
		"IF NEW.delivered_seq = 100 THEN NEW.delivered_seq = 101; END IF")},
	"rewound-webhook": {sql: trigger("UPDATE OF delivered_seq ON webhooks",
		"IF NEW.delivered_seq = 100 THEN NEW.delivered_seq = 97; END IF")},
}

func plantNames() []string { return slices.Sorted(maps.Keys(plants)) }

func trigger(before, statement string) string {
	return "CREATE FUNCTION planted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN " + statement + "; RETURN NEW; END $$;" +
		"CREATE TRIGGER planted BEFORE " + before + " FOR EACH ROW EXECUTE FUNCTION planted()"
}
