package importer

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/croupier/croupier/internal/game"
	"github.com/croupier/croupier/internal/game/book"
	"github.com/croupier/croupier/internal/store"
)

// object is a decoded JSON object.
type object = map[string]any

// rewindBook returns the book that a change makes of a later one, and the bettors whose entries may differ.
// It decodes only the bets and bettors that the change touched, and takes over the later book's list of bets.
func rewindBook(later *book.Book, change store.BookChange) (earlier *book.Book, bettorIDs []string, err error) {
	if later == nil {
		later = &book.Book{}
	}
	if change.Book == nil {
		return nil, slices.Collect(maps.Keys(later.Bettors)), nil
	}
	envelope, _ := change.Book.(object)
	data, isObject := envelope["data"].(object)
	if !isObject {
		return nil, nil, errors.New("a book")
	}
	data = maps.Clone(data)

	bets, hasBets := data["bets"].([]any)
	indexes := touchedIndexes(deltaAt(change.Delta, "bets"), len(later.Bets), len(bets))
	if hasBets {
		touched := make([]any, len(indexes))
		for i, index := range indexes {
			touched[i] = bets[index]
		}
		data["bets"] = touched
	}

	bettors, hasBettors := data["bettors"].(object)
	changes, byMember := deltaAt(change.Delta, "bettors").(object)
	bettorIDs = slices.Collect(maps.Keys(changes))
	if !byMember {
		bettorIDs = slices.AppendSeq(slices.Collect(maps.Keys(later.Bettors)), maps.Keys(bettors))
	}
	if hasBettors {
		touched := object{}
		for _, id := range bettorIDs {
			if bettor, has := bettors[id]; has {
				touched[id] = bettor
			}
		}
		data["bettors"] = touched
	}

	envelope = maps.Clone(envelope)
	envelope["data"] = data
	text, _ := json.Marshal(envelope) // Decoded JSON always encodes.
	var part book.Book
	if err := book.Format.Decode(text, &part); err != nil {
		return nil, nil, err
	}

	whole := part
	kept := min(len(later.Bets), len(bets))
	whole.Bets = later.Bets[:kept]
	whole.Bets = append(whole.Bets, make([]book.Bet, len(bets)-kept)...)
	for i, index := range indexes {
		whole.Bets[index] = part.Bets[i]
	}
	whole.Bettors = map[string]*game.Seat{}
	if len(later.Bettors) > 0 {
		whole.Bettors = maps.Clone(later.Bettors)
	}
	for _, id := range bettorIDs {
		delete(whole.Bettors, id)
	}
	maps.Copy(whole.Bettors, part.Bettors)
	return &whole, bettorIDs, nil
}

// deltaAt returns the part of a book's delta that applies to one member of its data. It is an object, which may be
// empty, unless the member may have changed as a whole.
func deltaAt(delta any, name string) any {
	if changes, _ := delta.(object); changes["format"] != nil {
		return nil
	}
	for _, step := range []string{"data", name} {
		if _, replaced := delta.([]any); replaced {
			return nil
		}
		changes, _ := delta.(object)
		delta = changes[step]
	}
	if delta == nil {
		return object{}
	}
	return delta
}

// touchedIndexes returns the indexes of an array's items that a delta may have changed or added.
func touchedIndexes(delta any, oldLength, length int) (indexes []int) {
	changes, byItem := delta.(object)
	if !byItem {
		oldLength = 0
	}
	for key := range changes {
		index, err := strconv.Atoi(key)
		if err == nil && index >= 0 && index < min(oldLength, length) {
			indexes = append(indexes, index)
		}
	}
	for index := oldLength; index < length; index++ {
		indexes = append(indexes, index)
	}
	return indexes
}
