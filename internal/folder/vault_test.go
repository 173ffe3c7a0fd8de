package folder

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/vault"
)

// withVault is a module with a room, whose text changes, and a person, whose name does.
func withVault(name string) Files {
	notes := []vault.File{{Path: "Rooms/1.md", Subject: "room", Data: []byte("# 1\n" + name + " is here\n## Mine\n")}, {Path: name + ".md", Subject: "person", Data: []byte("# " + name + "\n## Mine\n")}}
	files := Files{ModuleFile: []byte(name), vault.Folder + vault.LedgerFile: vault.Ledger(notes, vault.Notices{})}
	for _, note := range notes {
		files[vault.Folder+note.Path] = note.Data
	}
	return files
}

func TestAFaultAtAnyStepLeavesAVaultToBeMended(t *testing.T) {
	eachFault(t, func(t *testing.T, d disk) {
		dir := filepath.Join(t.TempDir(), "1")
		_, err := Write(t.Context(), dir, "module", withVault("Ann"))
		check(t, err)
		check(t, disk{}.writeAll(dir, Files{"obsidian/Rooms/1.md": []byte("# 1\nAnn is here\n## Mine\nlooted\n"), "obsidian/Ann.md": []byte("# Ann\n## Mine\nlied\n")}))
		_, _ = d.write(t.Context(), dir, "module", giving(withVault("Bea"))) // which may fail anywhere
		_, err = Write(t.Context(), dir, "module", withVault("Bea"))
		check(t, err)
		_, err = Write(t.Context(), dir, "hoards", Files{"hoards.pdf": nil})
		check(t, err)
		got, _ := contents(t, dir)
		notes := string(got["obsidian/Rooms/1.md"]) + string(got["obsidian/Bea.md"]) + string(got["obsidian/Ann.md"])
		if notes != "# 1\nBea is here\n## Mine\nlooted\n# Bea\n## Mine\nlied\n" || !IsWhole(dir, "module") {
			t.Errorf("the notes are %q", strings.Split(notes, "\n"))
		}
	})
}
