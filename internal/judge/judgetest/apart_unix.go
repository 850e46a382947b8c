//go:build unix

package judgetest

import "syscall"

func setApart(how string) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: how == "group", Setsid: how == "session"}
}
