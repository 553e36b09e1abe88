package archive

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"hash"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/croupier/croupier/internal/fault"
)

// The limits on an import.
const (
	MaxBytes    = 256 << 20
	maxUnpacked = 4 << 30
	maxLine     = 6 << 20
	// A few bytes of JSON can stand for a large value in memory. The longest list in an export has 1,500 items.
	maxTokens, maxMembers = 500_000, 10_000
	// maxSwelling is how many times larger than the file its text may be, past the longest line. An export's is 10 to 40.
	maxSwelling = 200
)

// ErrTooLarge refuses a file past MaxBytes.
var ErrTooLarge = fault.New(fault.TooLarge, "An import may be %d MiB at most.", MaxBytes>>20)

// Refuse returns the refusal of a file, for a cause.
func Refuse(format string, args ...any) *fault.Error {
	return fault.New(fault.InvalidArchive, "Nothing was imported: "+format+".", args...)
}

// Reader reads an export that nobody vouches for. Its errors are all refusals.
type Reader struct {
	file  counter
	lines *bufio.Scanner
	sum   hash.Hash
	// Line is the number of the last that was read.
	Line     int
	unpacked int64
	section  int
}

type counter struct {
	io.Reader
	bytes int64
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	if c.bytes += int64(n); c.bytes > MaxBytes {
		return 0, ErrTooLarge
	}
	return n, err
}

// NewReader reads the start of a file, and refuses one that is no export, or of a newer format.
func NewReader(file io.Reader) (*Reader, error) {
	r := &Reader{file: counter{Reader: file}, sum: sha256.New()}
	text, err := gzip.NewReader(&r.file)
	if err != nil {
		return nil, Refuse("this is not a Croupier export, which is a gzip file. If it has been unpacked, pack it again")
	}
	r.lines = bufio.NewScanner(text)
	r.lines.Buffer(nil, maxLine)
	line, err := r.next()
	if err != nil {
		return nil, err
	}
	var h header
	switch err := json.Unmarshal(line, &h); {
	case err != nil || h.Format < 1:
		return nil, Refuse("this is not a Croupier export")
	case h.Format > Format:
		return nil, Refuse("the file has format %d, from a newer Croupier, and this one reads up to %d. Upgrade the server", h.Format, Format)
	}
	r.add(line)
	return r, nil
}

func (r *Reader) next() ([]byte, error) {
	r.Line++
	// After an error the scanner still gives what it had, which is part of a line.
	if more := r.lines.Scan(); !more || r.lines.Err() != nil {
		return nil, r.explain(r.lines.Err())
	}
	line := r.lines.Bytes()
	if r.unpacked += int64(len(line)) + 1; r.unpacked > min(maxUnpacked, maxLine+maxSwelling*r.file.bytes) {
		return nil, Refuse("the file swells when it is unpacked, past %d times its size or %d GiB", maxSwelling, maxUnpacked>>30)
	}
	if len(line) > 2*maxMembers && crowded(line) {
		return nil, Refuse("the file swells when it is unpacked: line %d has more values than any record", r.Line)
	}
	return line, nil
}

func crowded(line []byte) bool {
	d := jsontext.NewDecoder(bytes.NewBuffer(line))
	for range maxTokens {
		if _, err := d.ReadToken(); err != nil {
			return false
		}
		if _, members := d.StackIndex(d.StackDepth()); members > maxMembers {
			break
		}
	}
	return true
}

func (r *Reader) explain(err error) error {
	switch {
	case fault.CodeOf(err) != "":
		return err
	case err == nil, errors.Is(err, io.ErrUnexpectedEOF):
		return Refuse("the file is cut short, at about line %d. Export or send it again", r.Line)
	case errors.Is(err, bufio.ErrTooLong):
		return Refuse("the file swells when it is unpacked: line %d is over %d MiB", r.Line, maxLine>>20)
	}
	return Refuse("the file is damaged, or stopped arriving, at about line %d: %v", r.Line, err)
}

func (r *Reader) add(line []byte) {
	r.sum.Write(line)
	r.sum.Write([]byte{'\n'})
}

// Read returns the next record, or io.EOF once the end has shown the file to be whole.
func (r *Reader) Read() (record Record, err error) {
	line, err := r.next()
	if err != nil {
		return record, err
	}
	if err := json.Unmarshal(line, &record, json.RejectUnknownMembers(true)); err != nil {
		return record, Refuse("line %d has been edited or damaged: %.200s", r.Line, err.Error())
	}
	has := []bool{record.Campaign != nil, record.Event != nil, record.Character != nil, record.Game != nil, record.Preset != nil, record.End != nil}
	section := slices.Index(has, true)
	if section < r.section || slices.Contains(has[section+1:], true) || has[0] != (r.Line == 2) {
		return record, Refuse("line %d is not the kind of record that belongs there", r.Line)
	}
	if r.section = section; record.End == nil {
		r.add(line)
		return record, nil
	}
	switch {
	case record.End.SHA256 != hex.EncodeToString(r.sum.Sum(nil)):
		return record, Refuse("the file has been edited since it was exported: its checksum does not match")
	case r.lines.Scan():
		return record, Refuse("there is more after the file's last line")
	case r.lines.Err() != nil:
		return record, r.explain(r.lines.Err())
	}
	return record, io.EOF
}
