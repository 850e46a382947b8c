package roles

import (
	"syscall"

	"golang.org/x/sys/windows"
)

func setApart(how string) *syscall.SysProcAttr {
	flags := map[string]uint32{"group": windows.CREATE_NEW_PROCESS_GROUP, "session": windows.DETACHED_PROCESS}
	return &syscall.SysProcAttr{CreationFlags: flags[how]}
}
