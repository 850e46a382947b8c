package process

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strconv"
	"syscall"
)

// dieWithParent ends the program even when we are killed with no chance to do so.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

func processTable() []relation {
	entries, _ := os.ReadDir("/proc") // without it, the process group is all that we can reach
	var table []relation
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, err := os.ReadFile("/proc/" + entry.Name() + "/stat")
		if err != nil {
			continue
		}
		// The line is "pid (name) state parent group session ...", and a name may hold anything.
		p, state, group := relation{pid: pid}, "", 0
		afterName := bytes.NewReader(stat[bytes.LastIndexByte(stat, ')')+1:])
		if _, err := fmt.Fscan(afterName, &state, &p.parent, &group, &p.session); err == nil {
			table = append(table, p)
		}
	}
	return table
}

// holdsAny reports whether a process has either end of one of the pipes open.
func holdsAny(pid int, pipes []*os.File) bool {
	var names []string
	for _, pipe := range pipes {
		if info, err := pipe.Stat(); err == nil {
			names = append(names, fmt.Sprintf("pipe:[%d]", info.Sys().(*syscall.Stat_t).Ino))
		}
	}
	if len(names) == 0 {
		return false
	}
	folder := fmt.Sprintf("/proc/%d/fd/", pid)
	descriptors, _ := os.ReadDir(folder) // another user's process is none of ours
	return slices.ContainsFunc(descriptors, func(descriptor os.DirEntry) bool {
		target, _ := os.Readlink(folder + descriptor.Name())
		return slices.Contains(names, target)
	})
}
