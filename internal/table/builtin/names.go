package builtin

import "io/fs"

// NamesIn returns the names of the tables in the files that match each pattern.
func NamesIn(files fs.FS, patterns ...string) (names []string) {
	for _, pattern := range patterns {
		paths, _ := fs.Glob(files, pattern) // Load tells of a fault in these files
		for _, path := range paths {
			excerpts, _ := Cut(files, path)
			for _, p := range excerpts {
				names = append(names, p.Name)
			}
		}
	}
	return names
}
