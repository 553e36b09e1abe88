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
	MaxBytes         = 256 << 20
	maxUnpackedBytes = 4 << 30
	maxLineBytes     = 8 << 20
	// maxTokens limits the JSON tokens in a line, and maxMembers those in one array or object, because a few bytes
	// of JSON can decode to a large value in memory. The longest list in a real export has 1,500 items. The longest
	// line is the event of a full tournament, played in one call, with the largest pools of narrative dice.
	maxTokens  = 1_000_000
	maxMembers = 10_000
	// maxCompressionRatio stops decompression bombs. A real export's ratio is 10 to 40.
	// It applies only to what is unpacked beyond maxLineBytes.
	maxCompressionRatio = 200
)

// ErrTooLarge is the error for a file that is larger than MaxBytes.
var ErrTooLarge = fault.New(fault.TooLarge, "An import may be %d MiB at most.", MaxBytes>>20)

// Refuse returns the error for a file that cannot be imported. The format tells the cause, without a full stop.
func Refuse(cause fault.ImportCause, format string, args ...any) *fault.Error {
	return fault.New(fault.InvalidArchive, "Nothing was imported: "+format+".", args...).WithImportCause(cause)
}

// Reader reads an untrusted export. Apart from io.EOF, its errors are all fault.Errors, fit to show to the caller.
type Reader struct {
	file     limitedReader
	lines    *bufio.Scanner
	checksum hash.Hash
	// Line is the number of the line that was read last.
	Line          int
	unpackedBytes int64
	// section is the position, among Record's fields, of the last record's kind. It may never go down.
	section int
}

// limitedReader counts the bytes that it reads, and fails after MaxBytes.
type limitedReader struct {
	io.Reader
	bytes int64
}

func (l *limitedReader) Read(p []byte) (int, error) {
	n, err := l.Reader.Read(p)
	l.bytes += int64(n)
	if l.bytes > MaxBytes {
		return 0, ErrTooLarge
	}
	return n, err
}

// NewReader reads a file's header. It fails if the file is not an export, or has a newer format.
func NewReader(file io.Reader) (*Reader, error) {
	r := &Reader{file: limitedReader{Reader: file}, checksum: sha256.New()}
	text, err := unpacked(&r.file)
	if err != nil {
		return nil, Refuse(fault.NotAnExport, "this is not a Croupier export")
	}
	r.lines = bufio.NewScanner(text)
	r.lines.Buffer(nil, maxLineBytes)
	line, err := r.nextLine()
	if err != nil {
		return nil, err
	}
	var h header
	err = json.Unmarshal(line, &h)
	switch {
	case err != nil || h.Format < 1:
		return nil, Refuse(fault.NotAnExport, "this is not a Croupier export")
	case h.Format > Format:
		return nil, Refuse(fault.NewerFormat,
			"the file has format %d, from a newer Croupier, and this one reads up to %d. Upgrade the server",
			h.Format, Format)
	}
	r.addToChecksum(line)
	return r, nil
}

// unpacked returns a file's text. Some browsers, such as Safari, unpack a download, so it may be text already.
func unpacked(file io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(file)
	first, err := buffered.Peek(1)
	if err != nil {
		return nil, err
	}
	if first[0] == '{' {
		return buffered, nil
	}
	return gzip.NewReader(buffered)
}

func (r *Reader) nextLine() ([]byte, error) {
	r.Line++
	more := r.lines.Scan()
	// After an error, Scan can still return true, with an incomplete line.
	if !more || r.lines.Err() != nil {
		return nil, r.readError(r.lines.Err())
	}
	line := r.lines.Bytes()
	r.unpackedBytes += int64(len(line)) + 1
	if r.unpackedBytes > min(maxUnpackedBytes, maxLineBytes+maxCompressionRatio*r.file.bytes) {
		return nil, Refuse(fault.Oversized, "the file swells when it is unpacked, past %d times its size or %d GiB",
			maxCompressionRatio, maxUnpackedBytes>>30)
	}
	// A value and its comma take at least two bytes, so a short line needs no counting.
	if len(line) > 2*maxMembers && hasTooManyValues(line) {
		return nil, Refuse(fault.Oversized, "the file swells when it is unpacked: line %d has more values than any record", r.Line)
	}
	return line, nil
}

func hasTooManyValues(line []byte) bool {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(line))
	for range maxTokens {
		if _, err := decoder.ReadToken(); err != nil {
			return false // This is the end of the line, or bad JSON, which Unmarshal will report.
		}
		_, members := decoder.StackIndex(decoder.StackDepth())
		if members > maxMembers {
			return true
		}
	}
	return true
}

// readError explains why the scanner stopped. A nil err means that the text ended before the end record.
func (r *Reader) readError(err error) error {
	switch {
	case fault.CodeOf(err) != "":
		return err
	case err == nil, errors.Is(err, io.ErrUnexpectedEOF):
		return Refuse(fault.CutShort, "the file is cut short, at about line %d. Export or send it again", r.Line)
	case errors.Is(err, bufio.ErrTooLong):
		return Refuse(fault.Oversized, "the file swells when it is unpacked: line %d is over %d MiB", r.Line, maxLineBytes>>20)
	}
	return Refuse(fault.Damaged, "the file is damaged, or stopped arriving, at about line %d: %v", r.Line, err)
}

func (r *Reader) addToChecksum(line []byte) {
	r.checksum.Write(line)
	r.checksum.Write([]byte{'\n'})
}

// Read returns the next record, or io.EOF once it has read the end record and verified the checksum.
func (r *Reader) Read() (record Record, err error) {
	line, err := r.nextLine()
	if err != nil {
		return record, err
	}
	err = json.Unmarshal(line, &record, json.RejectUnknownMembers(true))
	if errors.Is(err, json.ErrUnknownName) {
		// A release may add a field without raising the format.
		return record, Refuse(fault.NewerFormat,
			"line %d has a field from a newer Croupier, unless it has been edited. Upgrade the server: %.200s", r.Line, err.Error())
	}
	if err != nil {
		return record, Refuse(fault.Damaged, "line %d has been edited or damaged: %.200s", r.Line, err.Error())
	}
	if err := r.checkOrder(record); err != nil {
		return record, err
	}
	if record.End != nil {
		return record, r.finish(record.End)
	}
	r.addToChecksum(line)
	return record, nil
}

// checkOrder checks that a line holds exactly one record, and that the kinds come in the order of Record's fields.
// The campaign must be on line 2, and only there.
func (r *Reader) checkOrder(record Record) error {
	present := []bool{
		record.Campaign != nil, record.Event != nil, record.Character != nil,
		record.Game != nil, record.Preset != nil, record.End != nil,
	}
	section := slices.Index(present, true) // An empty record gives -1, which is out of order.
	hasSecondRecord := slices.Contains(present[section+1:], true)
	campaignMisplaced := (record.Campaign != nil) != (r.Line == 2)
	if section < r.section || hasSecondRecord || campaignMisplaced {
		return Refuse(fault.Damaged, "line %d is not the kind of record that belongs there", r.Line)
	}
	r.section = section
	return nil
}

// finish returns io.EOF if the checksum matches and nothing follows the end record.
func (r *Reader) finish(last *end) error {
	switch {
	case last.SHA256 != hex.EncodeToString(r.checksum.Sum(nil)):
		return Refuse(fault.Edited, "the file has been edited since it was exported: its checksum does not match")
	case r.lines.Scan():
		return Refuse(fault.Edited, "there is more after the file's last line")
	case r.lines.Err() != nil:
		return r.readError(r.lines.Err())
	}
	return io.EOF
}
