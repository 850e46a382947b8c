// Command contestant plays the role that its first argument names.
package main

import (
	"fmt"
	"os"

	"github.com/plyscope/plyscope/internal/judge/judgetest/roles"
)

func main() {
	if err := roles.Act(os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(7)
	}
}
