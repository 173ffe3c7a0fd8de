package serve

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"net"
	"net/http"
	"slices"
	"strings"
)

// policy lets a page run and show only what this server sent as a file of that kind.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guarded refuses all but this machine's own browser, and gives each key its own routes.
func (s *Server) guarded(referee, players http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Content-Security-Policy": policy, "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin",
			"Cross-Origin-Resource-Policy": "same-origin", "Cross-Origin-Opener-Policy": "same-origin", "Cache-Control": "no-store",
		} {
			w.Header().Set(name, value)
		}
		key, _, _ := strings.Cut(strings.TrimPrefix(r.URL.EscapedPath(), "/"), "/")
		_, isPass := s.passes.folder(key)
		switch {
		case !s.isOwnHost(r.Host) || isCrossSite(r):
			http.Error(w, s.voiceFor(r).Say("refused-site"), http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(key), []byte(s.token)) == 1:
			referee.ServeHTTP(w, r)
		case isPass:
			players.ServeHTTP(w, r)
		default:
			http.Error(w, s.voiceFor(r).Say("refused-token"), http.StatusForbidden)
		}
	})
}

// isOwnHost is false of a name that someone else has pointed at loopback.
func (s *Server) isOwnHost(host string) bool {
	_, port, _ := net.SplitHostPort(s.listener.Addr().String()) // a listener's has one
	name := strings.TrimSuffix(host, ":"+port)
	return (name != host || port == "80") && slices.Contains([]string{"127.0.0.1", "localhost"}, name)
}

// isCrossSite is stricter than http.CrossOriginProtection, which lets any GET through.
func isCrossSite(r *http.Request) bool {
	site, origin := r.Header.Get("Sec-Fetch-Site"), r.Header.Get("Origin")
	return !slices.Contains([]string{"", "none", "same-origin"}, site) || origin != "" && origin != "http://"+r.Host
}

// passes are the players' keys. Each opens one module's players' view, and gives away neither the referee's token nor the
// folder's name, which may be the seed.
type passes struct{ seal cipher.AEAD }

func newPasses() passes {
	secret := make([]byte, 32)
	_, _ = rand.Read(secret)                       // which never fails
	block, _ := aes.NewCipher(secret)              // nor, with a key of this size, does this
	seal, _ := cipher.NewGCMWithRandomNonce(block) // or this
	return passes{seal}
}

func (p passes) to(folder string) string {
	return base64.RawURLEncoding.EncodeToString(p.seal.Seal(nil, nil, []byte(folder), nil))
}

func (p passes) folder(pass string) (string, bool) {
	sealed, err := base64.RawURLEncoding.DecodeString(pass)
	if err != nil {
		return "", false
	}
	folder, err := p.seal.Open(nil, nil, sealed, nil)
	return string(folder), err == nil
}
