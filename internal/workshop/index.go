package workshop

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/render/contactsheet"
)

// ownPage is near the start of any index.html that gen has written.
const ownPage = `<meta name="generator" content="Delvepress`

// index is a batch's index.html. Cards come in any order and wait in a file, so that memory does not grow with them.
type index struct {
	path    string
	sheet   *contactsheet.Sheet
	waiting *os.File
	end     atomic.Int64
	cards   []io.Reader // in the order of the seeds; nil for one that was not made
}

func (w Workshop) newIndex(dir string, recipe adventure.Recipe, seeds int) (x *index, err error) {
	x = &index{path: filepath.Join(dir, "index.html"), cards: make([]io.Reader, seeds)}
	if err := w.fence().Check(x.path); err != nil {
		return nil, err
	}
	if file, err := os.Open(x.path); err == nil {
		start, _ := io.ReadAll(io.LimitReader(file, 1024)) // what cannot be read is not gen's
		if _ = file.Close(); !bytes.Contains(start, []byte(ownPage)) {
			return nil, fmt.Errorf("%s holds an index.html that gen did not write; choose another folder with --out", dir)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot write the folder %s: %w; choose another with --out", dir, textfile.Cause(err))
	}
	if x.sheet, err = contactsheet.New(recipe); err != nil {
		return nil, err
	}
	if x.waiting, err = os.CreateTemp(string(w.fence()), "gen-cards-"); err == nil {
		_ = os.Remove(x.waiting.Name()) // where an open file can be, even a killed run leaves none
	}
	return x, err
}

func (x *index) close() { _, _ = x.waiting.Close(), os.Remove(x.waiting.Name()) }

// add may be called for several seeds at once.
func (x *index) add(n int, module *adventure.Module, folder string) error {
	card, err := x.sheet.Card(module, folder)
	if err != nil {
		return err
	}
	size := int64(len(card))
	start := x.end.Add(size) - size
	if _, err = x.waiting.WriteAt(card, start); err == nil {
		x.cards[n] = io.NewSectionReader(x.waiting, start, size)
	}
	return err
}

// write renames the page into place, so that it is never seen half written.
func (x *index) write() error {
	var cards []io.Reader
	for _, card := range x.cards {
		if card != nil {
			cards = append(cards, card)
		}
	}
	aside := filepath.Join(filepath.Dir(x.path), fmt.Sprintf(".gen-index-%d", os.Getpid()))
	file, err := os.Create(aside)
	if err == nil {
		buffer := bufio.NewWriter(file)
		if err = cmp.Or(x.sheet.Write(buffer, len(cards), io.MultiReader(cards...)), buffer.Flush(), file.Close()); err == nil {
			err = os.Rename(aside, x.path)
		}
	}
	if err != nil {
		_ = os.Remove(aside)
		return fmt.Errorf("cannot write %s: %w", x.path, textfile.Cause(err))
	}
	return nil
}
