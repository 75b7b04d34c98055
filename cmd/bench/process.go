package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

const anyLoopbackPort = "127.0.0.1:0"

// process is a server that the bench has started.
type process struct {
	cmd   *exec.Cmd
	data  string
	ended chan struct{} // closed when its log ends
	boot  time.Duration

	// From its "ready" line.
	Telnet, SSH, Monitor netip.AddrPort
}

// serve starts Fivefold on a new data folder, which prepare may fill first.
func (b *bench) serve(prepare func(data string) error, flags ...string) (*process, error) {
	data, err := os.MkdirTemp("", "fivefold-bench-")
	if err != nil {
		return nil, err
	}
	if prepare != nil {
		err = prepare(data)
	}
	var p *process
	if err == nil {
		p, err = b.start(b.server, append([]string{
			"serve", "--data", data, "--telnet", anyLoopbackPort, "--ssh", anyLoopbackPort, "--monitor", anyLoopbackPort,
			"--web", "off", "--seed", "1", "--max-per-address", "0", "--password-cost", "test",
		}, flags...)...)
	}
	if err != nil {
		_ = os.RemoveAll(data)
		return nil, err
	}
	p.data = data
	return p, nil
}

// floor starts the bare server.
func (b *bench) floor(replySize int) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return b.start(self, "-floor", strconv.Itoa(max(replySize, 1)))
}

func (b *bench) start(program string, args ...string) (*process, error) {
	p := &process{cmd: exec.CommandContext(b.ctx, program, args...), ended: make(chan struct{})}
	stderr, err := p.cmd.StderrPipe()
	if err != nil {
		return nil, err
	}
	began := time.Now()
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	log, last := bufio.NewReader(stderr), ""
	for {
		line, err := log.ReadString('\n')
		if err != nil {
			return nil, fmt.Errorf("%s ended (%w) before it was ready: %s", program, p.cmd.Wait(), last)
		}
		if last = line; strings.Contains(line, `"message":"ready"`) {
			break
		}
	}
	p.boot = time.Since(began)
	go p.relayErrors(log)
	if err := json.Unmarshal([]byte(last), p); err != nil {
		p.stop()
		return nil, fmt.Errorf("cannot read %s: %w", last, err)
	}
	return p, nil
}

// relayErrors keeps a fault in the server from passing unseen.
func (p *process) relayErrors(log *bufio.Reader) {
	defer close(p.ended)
	for {
		line, err := log.ReadString('\n')
		if err != nil {
			return
		}
		if strings.Contains(line, `"level":"error"`) || !strings.HasPrefix(line, "{") {
			_, _ = io.WriteString(os.Stderr, line)
		}
	}
}

func (p *process) stop() {
	_ = p.cmd.Process.Kill()
	<-p.ended
	_ = p.cmd.Wait()
	if p.data != "" {
		_ = os.RemoveAll(p.data)
	}
}

// The readers below use Linux's /proc, and give 0 elsewhere.

func (p *process) residentKiB() int {
	return int(procField(p.cmd.Process.Pid, "statm", 1)) * os.Getpagesize() / 1024
}

// cpuMeter returns a function that gives the share of one core, in percent, that the process has used since.
func (p *process) cpuMeter() func() float64 { return cpuMeter(p.cmd.Process.Pid) }

func cpuMeter(pid int) func() float64 {
	const utime, stime = 11, 12 // in hundredths of a second
	used := func() float64 { return procField(pid, "stat", utime) + procField(pid, "stat", stime) }
	before, began := used(), time.Now()
	return func() float64 { return (used() - before) / time.Since(began).Seconds() }
}

// procField counts from 0, after the command's name in brackets if there is one.
func procField(pid int, file string, n int) float64 {
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	fields := strings.Fields(string(data[strings.LastIndexByte(string(data), ')')+1:]))
	if n >= len(fields) {
		return 0
	}
	x, _ := strconv.ParseFloat(fields[n], 64)
	return x
}
