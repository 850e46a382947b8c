//go:build unix && !linux && !darwin

package process

import "syscall"

func dieWithParent(*syscall.SysProcAttr) {}

// processTable is empty on these systems, which leaves the process group.
func processTable() []relation { return nil }
