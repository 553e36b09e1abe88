package typeset

import (
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// maxSystemBytes bounds the size of the font files that are read, which stay
// in memory. Noto's CJK is 19 MB, its emoji 11 MB, and most scripts under 1 MB.
const maxSystemBytes = 64 << 20

// preferred are prefixes of the font families to try first, best first.
var preferred = []string{"notocoloremoji", "notosanscjkjp", "notosans"}

// systemFonts is an index of the installed fonts, and a cache of those that have been loaded.
type systemFonts struct {
	// index is in order of preference.
	index []fontscan.Footprint
	err   error

	mu sync.Mutex
	// loaded has nil for a font that is broken or too large.
	loaded map[fontscan.Location]*font.Font
	bytes  int64
}

var system = sync.OnceValue(func() *systemFonts {
	s := &systemFonts{loaded: map[fontscan.Location]*font.Font{}}
	s.index, s.err = scan()
	rank := func(f fontscan.Footprint) int {
		// Every family begins with "", so those not named come last.
		prefixes := append(slices.Clip(preferred), "")
		return slices.IndexFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(f.Family, prefix) })
	}
	distanceFromRegular := func(f fontscan.Footprint) float64 {
		return math.Abs(float64(f.Aspect.Weight - font.WeightNormal))
	}
	slices.SortStableFunc(s.index, func(a, b fontscan.Footprint) int {
		return cmp.Or(
			rank(a)-rank(b),
			cmp.Compare(a.Aspect.Style, b.Aspect.Style),
			cmp.Compare(distanceFromRegular(a), distanceFromRegular(b)),
		)
	})
	return s
})

// scan lists the system's fonts. The library insists on writing its list to a folder.
func scan() ([]fontscan.Footprint, error) {
	folder, err := os.MkdirTemp("", "croupier-fonts")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	return fontscan.SystemFonts(log.New(io.Discard, "", 0), folder)
}

// ScanError returns the error from listing the system's fonts, if there was one.
func ScanError() error { return system().err }

func (s *systemFonts) find(r rune) *font.Font {
	for i := range s.index {
		if s.index[i].Runes.Contains(r) {
			found := s.font(s.index[i].Location)
			if found != nil {
				return found
			}
		}
	}
	return nil
}

func (s *systemFonts) font(at fontscan.Location) *font.Font {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, tried := s.loaded[at]
	if !tried {
		s.loaded[at] = s.load(at)
	}
	return s.loaded[at]
}

func (s *systemFonts) load(at fontscan.Location) *font.Font {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil || s.bytes+info.Size() > maxSystemBytes {
		return nil
	}
	// A file may be a collection of fonts, and only one of them is needed.
	loaders, err := opentype.NewLoaders(file)
	if err != nil || int(at.Index) >= len(loaders) {
		return nil
	}
	loaded, err := font.NewFont(loaders[at.Index])
	if err != nil {
		return nil
	}
	s.bytes += info.Size()
	return loaded
}
