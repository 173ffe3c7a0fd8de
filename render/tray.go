package render

import (
	"bytes"
	"context"
	"io"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/fingerprint"
)

// Tray takes the large files as they are drawn, several at once. inputs names all that a file is drawn from, or is empty.
// A sum is the SHA-256 of a file, in hexadecimal.
type Tray interface {
	// Keep reports whether the tray has the file from the same inputs already, and so need not be given it.
	Keep(name, inputs string) (sum string, isKept bool)
	Put(name, inputs string, write func(io.Writer) error) (sum string, err error)
}

// Order says how PrintTo is to work. Any of it may be nil.
type Order struct {
	Tray Tray
	// Earlier are the books as the referee has them on paper. Pages that differ go into the ReprintFile.
	Earlier Proofs
	// Progress hears of each file, or set of files, as it is done, and of one at a time.
	Progress func(done, total int)
}

// Printed has the files that the tray was not given, and the warnings of all.
type Printed struct {
	Output
	Proofs   Proofs
	Reprints []Reprint
}

// PrintTo is Print for a folder: it holds no picture or book, and draws none that the tray has.
func PrintTo(ctx context.Context, module *adventure.Module, order Order) (Printed, error) {
	p, err := newPress(module)
	if err != nil {
		return Printed{}, err
	}
	p.Order, p.stopped = order, ctx.Err
	return p.run()
}

// large is a file that is slow to write, or too big to hold.
type large struct {
	name, warning string
	// inputs is everything that write reads, as shapes and other plain data. Without it, the file is always written.
	inputs any
	write  func(io.Writer) error
}

// deliver hands a file to the tray and returns its sum. With no tray, it is in the output.
func (p *press) deliver(file large) (_ Output, sum string, err error) {
	if err := p.stopped(); err != nil {
		return Output{}, "", err
	}
	if p.Tray == nil {
		var data bytes.Buffer
		err := file.write(&data)
		return made(File{file.name, data.Bytes(), file.warning}), "", err
	}
	warned, inputs := Output{Warnings: made(File{Name: file.name, Warning: file.warning}).Warnings}, ""
	if file.inputs != nil {
		inputs = fingerprint.Of(file.inputs)
	}
	sum, isKept := p.Tray.Keep(file.name, inputs)
	if !isKept {
		sum, err = p.Tray.Put(file.name, inputs, file.write)
	}
	return warned, sum, err
}

// deliverAll is deliver for a job.
func (p *press) deliverAll(files ...large) (whole Output, _ error) {
	for _, file := range files {
		part, _, err := p.deliver(file)
		if err != nil {
			return Output{}, err
		}
		whole.add(part)
	}
	return whole, nil
}

// writing is for what is encoded whole.
func writing(encode func() ([]byte, error)) func(io.Writer) error {
	return func(w io.Writer) error {
		data, err := encode()
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}
}
