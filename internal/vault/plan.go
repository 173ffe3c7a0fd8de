package vault

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Update is what one run is to do to a vault. Done in order, it loses nothing wherever it is cut short.
type Update struct {
	// Interim is the ledger until the end, and Final after it. With no Final, the ledger goes too.
	Interim, Final []byte
	Write          []File
	Remove         []string
	Warnings       []string
}

type planner struct {
	vault  fs.FS
	wanted map[string][]byte
	fresh  ledger
	final  ledger
	Update
}

// Plan compares a vault with the files that it is to have, by their paths in it, with their ledger. If there are none,
// the vault goes, unless the referee has written in it. It fails if a file would replace one of the referee's.
func Plan(vault fs.FS, wanted map[string][]byte) (Update, error) {
	old, err := readLedger(vault)
	if wanted[LedgerFile] == nil && old.Records == nil {
		return Update{}, nil // whatever has the vault's name is none of gen's
	} else if err != nil {
		return Update{}, err
	}
	files, err := readPresent(vault, old)
	if err != nil {
		return Update{}, err
	}
	if wanted[LedgerFile] == nil {
		return withdrawal(vault, files), nil
	}
	p := planner{vault: vault, wanted: wanted, fresh: parseLedger(wanted[LedgerFile])}
	p.final.Notices = p.fresh.Notices
	if files, err = p.withUnlisted(files, old.Records != nil); err != nil {
		return Update{}, err
	}
	heirs := p.heirs(files)
	if err := p.renew(files, heirs); err != nil {
		return Update{}, err
	}
	p.retire(files, heirs)
	p.Interim, p.Final = ledger{p.final.Notices, slices.Concat(old.Records, p.final.Records)}.text(), p.final.text()
	return p.Update, nil
}

func withdrawal(vault fs.FS, files []present) (u Update) {
	if _, isUsed := survey(vault, files); isUsed {
		u.Warnings = []string{Folder + " has your own writing, so it is left as it was; to keep it up to date, render with obsidian among the --formats"}
		return u
	}
	for _, file := range files {
		u.Remove = append(u.Remove, file.Path)
	}
	u.Remove = append(u.Remove, LedgerFile)
	return u
}

// withUnlisted adds the files that stand where gen wants one, and that the ledger does not know.
func (p *planner) withUnlisted(files []present, hasLedger bool) ([]present, error) {
	listed, seen := map[string]bool{}, map[string][]byte{}
	for _, file := range files {
		listed[file.Path], seen[folded(file.Path)] = true, file.data
	}
	for _, r := range p.fresh.Records {
		if listed[r.Path] {
			continue
		}
		data, err := fs.ReadFile(p.vault, r.Path)
		if twin := seen[folded(r.Path)]; errors.Is(err, fs.ErrNotExist) || twin != nil && hash(string(twin)) == hash(string(data)) { // on a disk that is blind to capitals
			continue
		} else if err != nil {
			return nil, err
		}
		file, err := adopted(data, r, hasLedger)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// heirs gives the path at which each present file is carried on: that of its subject, or else its own, if that is wanted.
func (p *planner) heirs(files []present) map[string]string {
	bySubject, byPath, heirs := map[string]string{}, map[string]string{}, map[string]string{}
	for _, r := range p.fresh.Records {
		bySubject[r.Subject], byPath[folded(r.Path)] = r.Path, r.Path
	}
	for _, file := range files {
		if heir := bySubject[file.Subject]; heir != "" && file.Subject != "" {
			heirs[file.Path] = heir
		} else if heir := byPath[folded(file.Path)]; heir != "" {
			heirs[file.Path] = heir
		}
	}
	return heirs
}

// renew writes each wanted file that has changed. Those with new paths come first, since another may take their old ones.
func (p *planner) renew(files []present, heirs map[string]string) error {
	forebears, there := map[string][]present{}, map[string][]byte{}
	for _, file := range files {
		forebears[heirs[file.Path]], there[file.Path] = append(forebears[heirs[file.Path]], file), file.data
	}
	var replaced []File
	for _, r := range p.fresh.Records {
		data, err := p.renewed(r, forebears[r.Path])
		if err != nil {
			return err
		}
		if old, isThere := there[r.Path]; !isThere {
			p.Write = append(p.Write, File{Path: r.Path, Data: data})
		} else if hash(string(old)) != hash(string(data)) {
			replaced = append(replaced, File{Path: r.Path, Data: data})
		}
	}
	p.Write, p.final.Records = append(p.Write, replaced...), slices.Clone(p.fresh.Records)
	return nil
}

// renewed is a wanted file, with the referee's part of those that it carries on.
func (p *planner) renewed(r record, forebears []present) ([]byte, error) {
	fresh := p.wanted[r.Path]
	forebears = slices.DeleteFunc(forebears, present.isUntouched)
	if len(forebears) == 0 {
		return fresh, nil
	}
	first := forebears[0]
	switch {
	case len(forebears) == 1 && first.Sum == r.Sum:
		return first.data, nil
	case first.isNote():
		n := merged(parseNote(first.data), first.record, parseNote(fresh))
		for _, other := range forebears[1:] {
			n = n.joined(parseNote(other.data).own(other.record))
		}
		return n.text(), nil
	case path.Ext(r.Path) == ".canvas":
		if c, damaged := parseCanvas(first.data); damaged == nil {
			ours, err := parseCanvas(fresh)
			return mergedCanvas(c, first.record, ours).text(), err
		}
	}
	p.setAside(first)
	return fresh, nil
}

// setAside keeps a file that cannot be merged, such as a map that has been drawn on, under a name that is free.
func (p *planner) setAside(file present) {
	ext := path.Ext(file.Path)
	name := fmt.Sprintf("%s %s%s", strings.TrimSuffix(file.Path, ext), hash(string(file.data))[:8], ext)
	p.Write = append(p.Write, File{Path: name, Data: file.data})
	p.Warnings = append(p.Warnings, fmt.Sprintf("%s%s was changed by hand; that version is now %[1]s%[3]s", Folder, file.Path, name))
}
