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

// maxProofBytes is far above the longest proof that a server gives, however it is indented.
const maxProofBytes = 64 << 20

type verifyCmd struct {
	File *os.File `arg:"" help:"A game's proof, or - to read it from standard input."`
}

func (c verifyCmd) Run() error {
	var p proof.Proof
	text := transform.NewReader(io.LimitReader(c.File, maxProofBytes), unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	// Unlike encoding/json, this rejects trailing values and duplicate keys.
	// A forged proof could use either to show a person rolls that were never verified.
	if err := json.UnmarshalRead(text, &p); err != nil {
		return fmt.Errorf("%s is not one whole proof, in JSON of 64 MiB at most: %w", c.File.Name(), err)
	}
	counts, err := p.Verify()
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
`, p.GameID, counts.ServerRolls, p.Commitment,
		counts.ServerRolls, counts.TableRolls, counts.Replaced, counts.Lots, counts.Cuts, counts.Undos, counts.Rerolls)
	for _, step := range p.Steps {
		if step.Cut != nil {
			fmt.Printf("Seat %d cut with %q\n", step.Cut.Seat, step.Cut.Words)
		}
		if step.Random {
			fmt.Printf("At event %d the server drew new dice, as it does after a restore or an import\n", step.Seq)
		}
	}
	return nil
}
