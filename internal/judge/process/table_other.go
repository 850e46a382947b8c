//go:build unix && !linux && !darwin

package process

import (
	"os"
	"syscall"
)

func dieWithParent(*syscall.SysProcAttr) {}

// processTable is empty on these systems, which leaves the process group.
func processTable() []relation { return nil }

func holdsAny(int, []*os.File) bool { return false }
