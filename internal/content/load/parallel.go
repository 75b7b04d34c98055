package load

import (
	"runtime"
	"sync"
	"sync/atomic"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
)

// parseAll reads and parses files on every core. Results and problems come in
// the files' order. A file that cannot be read is reported, and its result is
// that of an empty file.
func parseAll[T any](files []file, problems *problem.List, parse func(source.File, *problem.List) T) []T {
	results, found := make([]T, len(files)), make([]problem.List, len(files))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(files)) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(files); i = int(taken.Add(1)) - 1 {
				results[i] = parseOne(files[i], &found[i], parse)
			}
		})
	}
	workers.Wait()
	for _, list := range found {
		*problems = append(*problems, list...)
	}
	return results
}

func parseOne[T any](f file, problems *problem.List, parse func(source.File, *problem.List) T) T {
	text, err := f.read()
	if err != nil {
		problems.Errorf(f.pos(), "%v", err)
		return parse(source.File{Name: f.shown()}, new(problem.List))
	}
	return parse(text, problems)
}
