package folder

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
)

// log is what the last run left for the next. Losing it costs only time.
type log struct {
	// Stamps say what each file was drawn from.
	Stamps map[string]string `json:"stamps,omitempty"`
	Note   json.RawMessage   `json:"note,omitempty"`
}

func logName(set string) string { return history + "/" + set + "-printed.json" }

// readLog takes one that is damaged for an empty one.
func readLog(dir, set string) (l log) {
	data, err := os.ReadFile(filepath.Join(dir, logName(set)))
	if err != nil || json.Unmarshal(data, &l) != nil {
		return log{}
	}
	return l
}

// Note returns the last Revision's, or nil.
func (f *Folder) Note(set string) json.RawMessage { return readLog(f.dir, set).Note }

// logOf returns nil for a revision with no note.
func logOf(s *Stage, note json.RawMessage) []byte {
	if note == nil {
		return nil
	}
	l := log{Stamps: map[string]string{}, Note: note}
	for name, file := range s.all() {
		if file.stamp != "" {
			l.Stamps[name] = file.stamp
		}
	}
	data, _ := json.Marshal(l) // only a note that is not JSON fails, and is then not kept
	return data
}

// program names this build, since another of the same release may paint the same shapes otherwise. Go puts a hash of
// each executable near its start. It is empty if that cannot be read.
func program() string {
	path, err := os.Executable()
	if err != nil {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }() // it was only read
	start := make([]byte, 32<<10)
	if _, err := io.ReadFull(file, start); err != nil {
		return ""
	}
	return hash(start)
}
