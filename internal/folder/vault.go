package folder

import (
	"maps"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/vault"
)

// withoutVault takes out the files of an Obsidian vault. The referee writes in those, so they are merged where others are
// replaced, and neither the manifest nor an undo has any hold on them.
func withoutVault(all Files) (files, inVault Files) {
	files, inVault = Files{}, Files{}
	for name, data := range all {
		if within, isIn := strings.CutPrefix(name, vault.Folder); isIn {
			inVault[within] = data
		} else {
			files[name] = data
		}
	}
	return files, inVault
}

// stageVault adds a vault's update to what is written aside, and returns the moves that put it in place.
func stageVault(u update, staged Files) (moves [][2]string) {
	if u.vault.Final == nil {
		return nil
	}
	staged["vault-final"] = u.vault.Final
	pictures := u.draft.all()
	for i, file := range append([]vault.File{{Path: vault.LedgerFile, Data: u.vault.Interim}}, u.vault.Write...) {
		name, place := "vault/"+strconv.Itoa(i), vault.Folder+file.Path
		if picture, isStaged := pictures[place]; !isStaged || !vault.IsStandIn(file.Data) {
			staged[name], moves = file.Data, append(moves, [2]string{name, place})
		} else if !picture.isKept {
			moves = append(moves, [2]string{"new/" + place, place})
		}
	}
	return moves
}

// finishVault removes what the vault no longer has, and then closes its ledger.
func (f *Folder) finishVault(u vault.Update, stage string) error {
	written := Files{}
	for _, file := range u.Write {
		written[vault.Folder+file.Path] = nil
	}
	for _, name := range u.Remove {
		if name = vault.Folder + name; f.isRenamed(name, maps.Keys(written)) {
			continue
		}
		if err := f.remove(name); err != nil {
			return err
		}
	}
	if u.Final == nil {
		return nil
	}
	return f.disk.move(filepath.Join(stage, "vault-final"), f.path(vault.Folder, vault.LedgerFile))
}
