package vault

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// present is a file of gen's, as it is now.
type present struct {
	record
	data []byte
}

func (p present) isUntouched() bool { return hash(string(p.data)) == p.Sum }

// lightened has a stand-in for a picture that is as gen wrote it.
func (p present) lightened() present {
	if path.Ext(p.Path) != ".png" {
		return p
	}
	if light := (present{p.record, StandIn(fmt.Sprintf("%x", sha256.Sum256(p.data)))}); light.isUntouched() {
		return light
	}
	return p
}

// isNote is false of one that an editor has saved as UTF-16, whose lines cannot be mixed with gen's.
func (p present) isNote() bool {
	return path.Ext(p.Path) == ".md" && !bytes.Contains(p.data, []byte{0})
}

// own is the referee's part of it, or nil.
func (p present) own() []byte {
	if p.isUntouched() {
		return nil
	}
	if p.isNote() {
		if own := parseNote(p.data).own(p.record).text(); len(own) > 0 {
			return own
		}
		return nil
	}
	c, err := parseCanvas(p.data)
	if err != nil {
		return p.data
	}
	if c = c.own(p.record); len(c.cards)+len(c.arrows) > 0 {
		return c.text()
	}
	return nil
}

// readPresent returns the files that a ledger lists, and that are there. After a run that was cut short it lists some
// twice, as they were and as they were to be, and the record that leaves less unexplained is the true one.
func readPresent(vault fs.FS, l ledger) (files []present, err error) {
	places := map[string]int{}
	for _, r := range l.Records {
		data, err := fs.ReadFile(vault, r.Path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		file := present{r, data}.lightened()
		if i, isListed := places[r.Path]; !isListed {
			places[r.Path], files = len(files), append(files, file)
		} else if file.isUntouched() || len(file.own()) < len(files[i].own()) {
			files[i] = file
		}
	}
	return files, nil
}

// adopted is a file that no ledger lists, where gen wants one. If it is gen's, all that a fresh one lacks counts as the referee's.
func adopted(data []byte, fresh record, hasLedger bool) (present, error) {
	file := present{fresh, data}.lightened()
	switch ext := path.Ext(fresh.Path); {
	case file.isUntouched():
	case ext == ".md" && bytes.Contains(data, []byte(Signature)):
		has := hashes(parseNote(data).lines)
		file.Sum, file.Parts = "", strings.Join(slices.DeleteFunc(strings.Fields(fresh.Parts), func(h string) bool { return !slices.Contains(has, h) }), " ")
	case ext == ".canvas" && bytes.Contains(data, []byte(CardPrefix)), ext == ".png" && !hasLedger:
		file.Sum = ""
	default:
		return file, fmt.Errorf("it holds a %s%s that gen did not write (rename or move that one)", Folder, fresh.Path)
	}
	return file, nil
}

// survey finds what the referee's own words link to, in gen's files and in theirs, and whether they have any at all.
func survey(vault fs.FS, files []present) (links linked, isUsed bool) {
	links = linked{}
	ours := map[string]bool{LedgerFile: true}
	for _, file := range files {
		own := file.own()
		links.add(own)
		ours[file.Path], isUsed = true, isUsed || own != nil
	}
	_ = fs.WalkDir(vault, ".", func(name string, entry fs.DirEntry, _ error) error { // what cannot be read has no links to honour
		switch ext := path.Ext(name); {
		case entry == nil, ours[name], name == ".":
		case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.Type().IsRegular() && (ext == ".md" || ext == ".canvas"):
			data, _ := fs.ReadFile(vault, name)
			links.add(data)
			isUsed = true
		}
		return nil
	})
	return links, isUsed
}
