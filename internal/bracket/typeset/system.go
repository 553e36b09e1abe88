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

// mostSystemBytes bounds the size of the font files that are read, which stay
// in memory. Noto's CJK is 19 MB, its emoji 11 MB, and most scripts under 1 MB.
const mostSystemBytes = 64 << 20

// preferred are the beginnings of the families to try first, best first.
var preferred = []string{"notocoloremoji", "notosanscjkjp", "notosans"}

// installed is the system's fonts.
type installed struct {
	// index is in order of preference.
	index []fontscan.Footprint
	err   error

	mu sync.Mutex
	// read has nil for a font that is broken or too large.
	read  map[fontscan.Location]*font.Font
	bytes int64
}

var system = sync.OnceValue(func() *installed {
	s := &installed{read: map[fontscan.Location]*font.Font{}}
	s.index, s.err = scan()
	rank := func(f fontscan.Footprint) int {
		// Every family begins with "", so those not named come last.
		return slices.IndexFunc(append(slices.Clip(preferred), ""), func(p string) bool { return strings.HasPrefix(f.Family, p) })
	}
	oddness := func(f fontscan.Footprint) float64 { return math.Abs(float64(f.Aspect.Weight - font.WeightNormal)) }
	slices.SortStableFunc(s.index, func(a, b fontscan.Footprint) int {
		return cmp.Or(rank(a)-rank(b), cmp.Compare(a.Aspect.Style, b.Aspect.Style), cmp.Compare(oddness(a), oddness(b)))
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

// ScanError says why All has none of the system's fonts, or is nil.
func ScanError() error { return system().err }

func (s *installed) find(r rune) *font.Font {
	for i := range s.index {
		if s.index[i].Runes.Contains(r) {
			if found := s.font(s.index[i].Location); found != nil {
				return found
			}
		}
	}
	return nil
}

func (s *installed) font(at fontscan.Location) *font.Font {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, tried := s.read[at]; !tried {
		s.read[at] = s.load(at)
	}
	return s.read[at]
}

func (s *installed) load(at fontscan.Location) *font.Font {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil || s.bytes+info.Size() > mostSystemBytes {
		return nil
	}
	// Of a collection, only the one font is read.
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
