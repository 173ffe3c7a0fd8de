// Package vault brings an Obsidian vault up to date, and keeps whatever the referee has written in it. A ledger says
// which lines gen wrote. All others are the referee's.
package vault

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const (
	// Folder is the vault's place in a module's folder.
	Folder = "obsidian/"
	// LedgerFile is in the vault, so that the two are copied together. Obsidian hides it.
	LedgerFile = ".delvepress.json"
	// Signature is a property of each note that gen writes.
	Signature = "generator: Delvepress"
	// CardPrefix opens the id of each card that gen lays on a canvas.
	CardPrefix = "delvepress-"
)

// File is a note, a canvas or a picture as gen writes it.
type File struct {
	Path string // in the vault
	// Subject is what it is about, which stays the same when a new name moves it.
	Subject string
	Data    []byte
}

// Notices are lines of Markdown in the module's language.
type Notices struct {
	// Gone heads a note whose subject has left the module.
	Gone string `json:"gone"`
	// Moved comes before the link from a note's old name to its new one.
	Moved string `json:"moved"`
}

type ledger struct {
	Notices Notices  `json:"notices"`
	Records []record `json:"files"`
}

// record is what gen wrote in a file, as hashes.
type record struct {
	Path       string `json:"path"`
	Subject    string `json:"subject,omitempty"`
	Sum        string `json:"sum"`
	Properties string `json:"properties,omitempty"`
	Parts      string `json:"parts,omitempty"` // a note's lines, or a canvas's cards
}

// Ledger returns the LedgerFile of a new vault.
func Ledger(files []File, notices Notices) []byte {
	l := ledger{Notices: notices}
	for _, file := range files {
		l.Records = append(l.Records, recordOf(file))
	}
	return l.text()
}

func recordOf(file File) record {
	r := record{Path: file.Path, Subject: file.Subject, Sum: hash(string(file.Data))}
	switch path.Ext(file.Path) {
	case ".md":
		n := parseNote(file.Data)
		r.Properties, r.Parts = strings.Join(hashes(n.properties), " "), strings.Join(hashes(n.lines), " ")
	case ".canvas":
		c, _ := parseCanvas(file.Data) // which gen wrote
		r.Parts = strings.Join(hashes(c.cards), " ")
	}
	return r
}

// standInMark opens a stand-in, and no picture.
const standInMark = "\x00SHA-256 "

// StandIn takes the place of a picture's bytes, given their SHA-256 in hexadecimal, so that no run holds all the pictures.
func StandIn(sum string) []byte { return []byte(standInMark + sum) }

// IsStandIn reports whether a file's bytes are elsewhere.
func IsStandIn(data []byte) bool {
	return len(data) == len(standInMark)+2*sha256.Size && bytes.HasPrefix(data, []byte(standInMark))
}

func hash(text string) string {
	if sum, found := strings.CutPrefix(text, standInMark); found && IsStandIn([]byte(text)) {
		return sum[:12]
	}
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:6])
}

func hashes[T interface{ hash() string }](parts []T) []string {
	all := make([]string, len(parts))
	for i, part := range parts {
		all[i] = part.hash()
	}
	return all
}

func (l ledger) text() []byte {
	data, _ := json.MarshalIndent(l, "", " ") // strings cannot fail
	return append(data, '\n')
}

// readLedger takes one that is damaged for one that is missing, since without it nothing is deleted.
func readLedger(vault fs.FS) (l ledger, err error) {
	data, err := fs.ReadFile(vault, LedgerFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return l, err
	}
	return parseLedger(data), nil
}

func parseLedger(data []byte) (l ledger) {
	if json.Unmarshal(data, &l) != nil {
		return ledger{}
	}
	l.Records = slices.DeleteFunc(l.Records, func(r record) bool { // folders get passed around, and stale files are deleted
		return !fs.ValidPath(r.Path) || !filepath.IsLocal(r.Path) || strings.Contains("/"+r.Path, "/.") || strings.Contains(r.Path, `\`)
	})
	return l
}

// IsWhole reports whether a vault has all that its ledger lists.
func IsWhole(vault fs.FS) bool {
	l, err := readLedger(vault)
	return err == nil && !slices.ContainsFunc(l.Records, func(r record) bool {
		_, err := fs.Stat(vault, r.Path)
		return err != nil
	})
}
