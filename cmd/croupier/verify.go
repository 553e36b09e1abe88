package main

import (
	"fmt"
	"io"
	"os"

	"github.com/go-json-experiment/json"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/croupier/croupier/internal/proof"
)

// mostProofBytes is far above the longest proof that a server gives, however it is indented.
const mostProofBytes = 64 << 20

type verifyCmd struct {
	File *os.File `arg:"" help:"A game's proof, or - to read it from standard input."`
}

func (c verifyCmd) Run() error {
	var p proof.Proof
	text := transform.NewReader(io.LimitReader(c.File, mostProofBytes), unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	// This refuses a second value and a repeated member, either of which could show a reader what was never checked.
	if err := json.UnmarshalRead(text, &p); err != nil {
		return fmt.Errorf("%s is not one whole proof, in JSON of 64 MiB at most: %w", c.File.Name(), err)
	}
	t, err := p.Verify()
	if err != nil {
		return fmt.Errorf("the proof fails: %w", err)
	}
	fmt.Printf(`The dice of %q follow from its seed. Rolls checked: %d.
Check that this is the commitment that the game showed from its start:
%s

Rolls by the server  %d
Rolls from the table %d (nothing can be checked of these)
Rolls replaced       %d
Lots                 %d
Cuts                 %d
Undos                %d
Rerolls              %d
`, p.GameID, t.ServerRolls, p.Commitment, t.ServerRolls, t.TableRolls, t.Replaced, t.Lots, t.Cuts, t.Undos, t.Rerolls)
	for _, step := range p.Steps {
		if step.Cut != nil {
			fmt.Printf("Seat %d cut with %q\n", step.Cut.Seat, step.Cut.Words)
		}
	}
	return nil
}
