package web_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/croupier/croupier/internal/web"
)

func TestThePageLinksEveryStyleSheet(t *testing.T) {
	files, err := web.Screen()
	if err != nil {
		t.Fatal(err)
	}
	for path := range files {
		// Those in the games' folders are served together, as games.css.
		needsLink := strings.HasPrefix(path, "/screen/") && strings.HasSuffix(path, ".css") && !strings.HasPrefix(path, "/screen/games/")
		if needsLink && !bytes.Contains(files["/"].Body, []byte(`href="`+path[1:]+`"`)) {
			t.Errorf("index.html does not link %s", path)
		}
	}
}
