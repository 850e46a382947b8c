//go:build unix

package roles

import "syscall"

func setApart(how string) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: how == "group", Setsid: how == "session"}
}
