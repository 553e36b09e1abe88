package tournament

import (
	"slices"
	"strings"

	"github.com/croupier/croupier/internal/dice"
)

// Together these make more names than a tournament has seats, twice over, so
// there are enough even if every listed seat has taken one.
var (
	givenNames = strings.Fields(`Ada Alba Ansel Basil Bram Bruna Cato Celia Cyrus Dara Dov Edda
		Emeric Esme Faro Fenna Gideon Greta Hollis Ida Ilya Isolde Jasper Juno Kasimir Kit Leda Lucan
		Mabel Milo Nadia Niles Odile Orrin Pia Quill Rafe Rosalind Sable Silas Thea Tobias Una Vesper
		Wilder Xenia Yusuf Zora`)
	familyNames = strings.Fields(`Ashgrove Barlowe Blackwater Brandt Calloway Corvin Crane Dace
		Delacour Dunmore Eastwick Fairlie Farrow Finch Galloway Grimsby Hale Harrow Ingram Jessop
		Kestrel Lacroix Larkin Lovell Marlowe Mercer Moreau Nightingale Novak Okoro Pell Pike Quarry
		Rook Salazar Sato Sorrel Sterling Tallis Thorne Underhill Vane Voss Wick Winslow Wren Yarrow Zeller`)
)

// madeUpNames returns names that differ from each other and from the listed seats'.
func madeUpNames(seed dice.Seed, count int, listed []Seat) []string {
	taken := map[string]bool{}
	for _, seat := range listed {
		taken[seat.Name] = true
		for word := range strings.FieldsSeq(seat.Name) {
			taken[word] = true
		}
	}
	// Walking two shuffled lists in step keeps a small field from repeating either half of a name.
	stream := seed.Stream(0, 0, "names")
	given, family := shuffled(stream, givenNames), shuffled(stream, familyNames)
	// A Silas Eastwick beside a PC called Silas would muddle every summary.
	unused := func(words []string) []string {
		return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return taken[word] })
	}
	unusedGiven, unusedFamily := unused(given), unused(family)
	if len(unusedGiven)*len(unusedFamily) >= count {
		given, family = unusedGiven, unusedFamily
	}
	names := make([]string, 0, count)
	for i := 0; len(names) < count; i++ {
		name := given[i%len(given)] + " " + family[(i%len(given)+i/len(given))%len(family)]
		if !taken[name] {
			names = append(names, name)
		}
	}
	return names
}

func shuffled(stream *dice.Stream, words []string) []string {
	words = slices.Clone(words)
	dice.Shuffle(stream, words)
	return words
}
