package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"
)

// folderCommands are for scripts: "keep DIR COPY", "same DIR COPY", which leaves out history/, and "replace FILE OLD NEW".
func folderCommands() map[string]func(*testscript.TestScript, bool, []string) {
	return map[string]func(*testscript.TestScript, bool, []string){
		"keep": func(ts *testscript.TestScript, _ bool, args []string) {
			ts.Check(os.CopyFS(ts.MkAbs(args[1]), os.DirFS(ts.MkAbs(args[0]))))
		},
		"same": func(ts *testscript.TestScript, _ bool, args []string) {
			if diff := cmp.Diff(filesIn(ts, args[1]), filesIn(ts, args[0])); diff != "" {
				ts.Fatalf("%.2000s", diff)
			}
		},
		"insert": func(ts *testscript.TestScript, _ bool, args []string) { // a line after another
			text := strings.Replace(ts.ReadFile(args[0]), args[1]+"\n", args[1]+"\n"+args[2]+"\n", 1)
			ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o666))
		},
		"replace": func(ts *testscript.TestScript, _ bool, args []string) {
			ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(ts.ReadFile(args[0]), args[1], args[2])), 0o666))
		},
	}
}

func filesIn(ts *testscript.TestScript, dir string) map[string]string {
	files := map[string]string{}
	ts.Check(fs.WalkDir(os.DirFS(ts.MkAbs(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(name, "history/") {
			files[name] = ts.ReadFile(filepath.Join(dir, name))
		}
		return err
	}))
	return files
}
