//go:build !linux

package e2e

import (
	"os"
	"os/exec"
	"testing"
)

func givePty(t *testing.T, _ *exec.Cmd) (ours, theirs *os.File) {
	t.Skip("this test needs a Linux pseudo-terminal")
	return nil, nil
}
