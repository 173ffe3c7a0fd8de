package vault

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// retire deals with the paths that are no longer wanted. One stays if the referee has written there, or linked to it.
func (p *planner) retire(files []present, heirs map[string]string) {
	exists := map[string]bool{}
	for _, r := range p.fresh.Records {
		exists[folded(r.Path)] = true
	}
	leaving := slices.DeleteFunc(slices.Clone(files), func(file present) bool { return p.wanted[file.Path] != nil })
	if len(leaving) == 0 {
		return
	}
	links, _ := survey(p.vault, files)
	var staying []present
	for _, file := range leaving {
		isWrittenIn := heirs[file.Path] == "" && file.own() != nil
		if isWrittenIn || links.has(file.Path) && !exists[folded(file.Path)] {
			staying, exists[folded(file.Path)] = append(staying, file), true
		} else {
			p.Remove = append(p.Remove, file.Path)
		}
	}
	for _, file := range staying {
		if heir := heirs[file.Path]; heir != "" {
			p.forward(file, heir)
		} else {
			p.keep(file, func(target string) bool { return exists[folded(target)] })
		}
	}
}

// forward leaves a signpost under a note's old name. It has the note's subject, and so follows any later name.
func (p *planner) forward(file present, heir string) {
	target := strings.TrimSuffix(heir, ".md")
	sign := File{file.Path, file.Subject, fmt.Appendf(nil, "%s [[%s|%s]]\n", p.fresh.Notices.Moved, target, path.Base(target))}
	p.rewrite(file, recordOf(sign), sign.Data)
}

// keep holds on to a file whose subject has gone. The ledger still lists it, for an undo to find.
func (p *planner) keep(file present, exists func(target string) bool) {
	if file.isNote() {
		n := parseNote(file.data)
		last := retired(n, file.record, p.fresh.Notices.Gone, exists)
		if !strings.Contains(file.Parts, line{text: p.fresh.Notices.Gone}.hash()) && file.own() != nil {
			p.Warnings = append(p.Warnings, Folder+file.Path+" is about something that has left the module; it is kept, with what you wrote")
		}
		p.rewrite(file, recordOf(File{file.Path, file.Subject, last.text()}), merged(n, file.record, last).text())
	} else if c, err := parseCanvas(file.data); err == nil {
		p.rewrite(file, file.record, mergedCanvas(c, file.record, canvas{}).text())
	} else {
		p.rewrite(file, file.record, file.data)
	}
}

func (p *planner) rewrite(file present, r record, data []byte) {
	p.final.Records = append(p.final.Records, r)
	if !slices.Equal(data, file.data) {
		p.Write = append(p.Write, File{Path: file.Path, Data: data})
	}
}
