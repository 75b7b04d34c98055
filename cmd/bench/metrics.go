package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// metrics is one scrape of a server, by name with its labels.
type metrics map[string]float64

func (p *process) get(path string) ([]byte, error) {
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 2 * maxDuration}
	response, err := client.Get(fmt.Sprintf("http://%s%s", p.Monitor, path))
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s answered %s", path, response.Status)
	}
	return io.ReadAll(response.Body)
}

func (p *process) scrape() (metrics, error) {
	page, err := p.get("/metrics")
	m := metrics{}
	for line := range strings.Lines(string(page)) {
		if name, value, found := strings.Cut(strings.TrimSpace(line), " "); found && name != "#" {
			m[name], _ = strconv.ParseFloat(value, 64)
		}
	}
	return m, err
}

// mean is that of the times that a histogram has taken in since an earlier scrape, in milliseconds.
func (m metrics) mean(histogram string, before metrics) float64 {
	prefix := "fivefold_" + histogram + "_seconds_"
	return 1000 * (m[prefix+"sum"] - before[prefix+"sum"]) / (m[prefix+"count"] - before[prefix+"count"])
}

// worst bounds the longest time that a histogram has taken in since an earlier scrape.
func (m metrics) worst(histogram string, before metrics) string {
	prefix := "fivefold_" + histogram + "_seconds_"
	count, bound := m[prefix+"count"]-before[prefix+"count"], math.Inf(1)
	for name, value := range m {
		if limit, found := strings.CutPrefix(name, prefix+`bucket{le="`); found && value-before[name] == count {
			seconds, _ := strconv.ParseFloat(strings.TrimSuffix(limit, `"}`), 64)
			bound = min(bound, seconds)
		}
	}
	switch {
	case count == 0:
		return "none"
	case math.IsInf(bound, 1):
		return "beyond the histogram"
	}
	return fmt.Sprintf("under %g ms", bound*1000)
}

// profile starts the server's profiles of CPU and allocations, if they are wanted. Its result waits for them, and adds the heap's.
func (b *bench) profile(p *process, span time.Duration) (finish func() error) {
	if b.profiles == "" {
		return func() error { return nil }
	}
	save := func(kind, path string) error {
		data, err := p.get(path)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(b.profiles, strings.ReplaceAll(b.name, ":", "-")+"."+kind), data, 0o600)
	}
	done := make(chan error, 2)
	for kind, page := range map[string]string{"cpu": "profile", "allocs": "allocs"} {
		go func() { done <- save(kind, fmt.Sprintf("/debug/pprof/%s?seconds=%.0f", page, span.Seconds())) }()
	}
	return func() error { return errors.Join(<-done, <-done, save("heap", "/debug/pprof/heap?gc=1")) }
}
