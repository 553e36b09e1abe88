package service

import (
	"context"

	"github.com/croupier/croupier/internal/service/saved"
	"github.com/croupier/croupier/internal/store"
)

// Audit checks every campaign's books, and returns a sentence for each thing wrong.
func Audit(ctx context.Context, st *store.Store) ([]string, error) { return st.Audit(ctx, saved.Audit) }
