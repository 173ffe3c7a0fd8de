// Package serve is the local page: a second front end to the workshop, for pointing and clicking. It holds no rule of
// the game, and keeps nothing but in the ordinary folders that the command line uses.
package serve

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/workshop"
)

// Server serves the modules in one folder.
type Server struct {
	dir      string   // as the referee named it, for the commands that are shown
	root     *os.Root // of all that is read or written here, and not by the workshop
	workshop workshop.Workshop
	listener net.Listener
	log      io.Writer
	token    string
	passes   passes
	voices   map[string]*voice
	desk     desk
	keeping  sync.Mutex // so that two tabs do not pick one free folder
	stop     chan struct{}
	stopOnce sync.Once
}

// Listen makes the folder if it is not there, and takes a port on loopback: any that is free, for 0. What scripts print
// goes to log.
func Listen(dir string, port int, log io.Writer) (*Server, error) {
	s := &Server{dir: dir, log: log, token: rand.Text(), passes: newPasses(), stop: make(chan struct{})}
	whole, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(whole, 0o777)
	}
	if err == nil {
		s.root, err = os.OpenRoot(whole)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot serve the folder %s: %w", dir, textfile.Cause(err))
	}
	s.workshop = workshop.Workshop{Dir: whole, Within: whole, Defers: true, Prints: log}
	if s.voices, err = loadVoices(); err != nil {
		return nil, errors.Join(err, s.root.Close())
	}
	if s.listener, err = net.Listen("tcp4", net.JoinHostPort("127.0.0.1", strconv.Itoa(port))); err != nil {
		err = fmt.Errorf("cannot use port %d (%w); choose another with --port, or leave that out", port, errors.Unwrap(err))
		return nil, errors.Join(err, s.root.Close())
	}
	return s, nil
}

// Address is that of the shelf. Whoever has it can read and change the folder.
func (s *Server) Address() string {
	return "http://" + s.listener.Addr().String() + "/" + s.token + "/"
}

// Serve answers until ctx is done, or the page asks it to stop. Work in hand is then cancelled and waited for, so each
// change is either made or not.
func (s *Server) Serve(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	server := &http.Server{
		Handler:           s.guarded(s.refereeRoutes(), s.playerRoutes()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 5 * time.Second,
		ErrorLog:          log.New(s.log, "gen: ", 0),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	case <-s.stop:
	}
	cancel()
	return errors.Join(err, server.Shutdown(context.WithoutCancel(ctx)), s.root.Close())
}

func (s *Server) quit(v visit) error {
	s.stopOnce.Do(func() { close(s.stop) })
	return v.answer(reply{Stopped: v.say("stopped")})
}
