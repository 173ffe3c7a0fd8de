// Package textfile reads the files that referees give.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// InputLimit is the size of the largest file that a referee may give.
const InputLimit = 16 << 20

// NotUnicodeError is the refusal of a file whose encoding must be named.
type NotUnicodeError struct{ Path string }

func (e NotUnicodeError) Error() string {
	return e.Path + " is not Unicode text; save it as UTF-8, or pass --encoding windows-1252"
}

// Read returns a file as UTF-8. A file with no byte order mark is in the named encoding, or UTF-8 if none is named.
func Read(path, encodingName string, limit int64) ([]byte, error) {
	text, _, err := read(path, encodingName, limit, false)
	return text, err
}

// ReadRaw is Read, and also returns the bytes that the file holds.
func ReadRaw(path, encodingName string, limit int64) (text, raw []byte, err error) {
	return read(path, encodingName, limit, false)
}

// ReadTables is Read, but returns a workbook as it is.
func ReadTables(path, encodingName string, limit int64) ([]byte, error) {
	text, _, err := read(path, encodingName, limit, true)
	return text, err
}

func read(path, encodingName string, limit int64, takesWorkbook bool) (text, raw []byte, err error) {
	decoder := encoding.UTF8Validator
	if encodingName != "" {
		named, err := htmlindex.Get(encodingName)
		if err != nil {
			return nil, nil, fmt.Errorf("unknown encoding %q; try windows-1252, macintosh or utf-16le", encodingName)
		}
		decoder = named.NewDecoder()
	}
	raw, err = ReadUpTo(path, limit+1)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read %s: %w", path, Cause(err))
	}
	kind := kindOf(path, raw)
	// An archive lists its parts at its end, so one that is too long cannot be named.
	if int64(len(raw)) > limit && (kind == nil || bytes.HasPrefix(raw, []byte(zipMark))) {
		return nil, nil, fmt.Errorf("%s is past the limit of %d MB for a file", path, limit>>20)
	}
	if takesWorkbook && IsWorkbook(raw) {
		return raw, raw, nil
	}
	if kind != nil {
		return nil, nil, kind
	}
	text, _, err = transform.Bytes(unicode.BOMOverride(decoder), raw)
	if err != nil {
		return nil, nil, NotUnicodeError{path}
	}
	return text, raw, nil
}

// ReadUpTo returns a file's bytes, as far as a limit.
func ReadUpTo(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	raw, err := io.ReadAll(io.LimitReader(file, limit))
	return raw, errors.Join(err, file.Close())
}

// Cause strips the system call and path from a file error, for a message that names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
