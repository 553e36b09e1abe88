package store

import (
	"os"
	"testing"

	"github.com/croupier/croupier/internal/testkit/testdb"
)

func TestMain(m *testing.M) { os.Exit(testdb.Run(m)) }
