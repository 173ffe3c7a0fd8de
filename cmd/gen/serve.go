package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/pkg/browser"

	"github.com/delvepress/delvepress/internal/serve"
)

type serveCommand struct {
	Dir    string `arg:"" optional:"" default:"out" help:"The folder that has your modules. Without one, out."`
	Port   int    `help:"The port to listen on. Without one, any that is free." placeholder:"N"`
	NoOpen bool   `help:"Print the address, but do not open the browser."`
}

func (serveCommand) Help() string {
	return `The page runs on this computer alone, and needs no network. Whatever you do there is kept in ordinary folders, which
the other commands can carry on with.

Examples:

	gen serve
	gen serve my-campaigns --port 8074 --no-open`
}

func (cmd serveCommand) Run(c console) error {
	const lastPort = 65535
	if cmd.Port < 0 || cmd.Port > lastPort {
		return fmt.Errorf("port must be from 1 to %d, not %d", lastPort, cmd.Port)
	}
	server, err := serve.Listen(cmd.Dir, cmd.Port, c.log)
	if err != nil {
		return err
	}
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer release()
	context.AfterFunc(ctx, release) // so that a second Ctrl-C does not wait
	c.say("%s", server.Address())
	if err := c.out.Flush(); err != nil {
		return err
	}
	c.note("Delvepress is at the address above, with the modules in %s. Leave this window open, and press Ctrl-C in it to stop.", cmd.Dir)
	if !cmd.NoOpen {
		go openBrowser(c, server.Address()) // which, on some systems, returns only when the browser closes
	}
	return server.Serve(ctx)
}

func openBrowser(c console, address string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(address) != nil {
		c.note("No browser could be opened. Copy the address into yours.")
	}
}
