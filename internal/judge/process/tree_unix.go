//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// tree is a program and all that it starts. The program leads a session and a process group of its own.
type tree struct {
	leader int
}

// relation is a running process's place in the system's tree.
type relation struct {
	pid, parent, session int
}

func startTree(cmd *exec.Cmd) (tree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return tree{}, err
	}
	return tree{leader: cmd.Process.Pid}, nil
}

// killGroup kills the processes that stayed in the program's group, which is nearly always all of them.
func (t tree) killGroup() { _ = syscall.Kill(-t.leader, syscall.SIGKILL) }

// killAll also finds those that left the group, as timeout(1) and shells with job control do, and
// daemons that still hold one of the pipes. It reads the whole process table: too slow for every run.
func (t tree) killAll(pipes ...*os.File) {
	// A stopped process starts no other, and still shows who its children are.
	_ = syscall.Kill(-t.leader, syscall.SIGSTOP)
	members := map[int]bool{t.leader: true}
	for grew := true; grew; {
		grew = false
		for _, p := range processTable() {
			// Between fork and exec, the program of another run holds our pipes too.
			ours := p.pid == os.Getpid() || p.parent == os.Getpid()
			if !members[p.pid] && !ours && (members[p.parent] || members[p.session] || holdsAny(p.pid, pipes)) {
				members[p.pid] = true
				grew = syscall.Kill(p.pid, syscall.SIGSTOP) == nil || grew
			}
		}
	}
	delete(members, t.leader)
	for pid := range members {
		_ = syscall.Kill(pid, syscall.SIGKILL)
	}
	t.killGroup()
}

func (tree) release() {}
