// Package roles is what the program that stands in for contestants' can do, good and bad.
// Tests start it thousands of times, so it imports nothing of the product.
package roles

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Act plays a role. One that starts with "in:" reads input.txt, one with "out:" writes output.txt,
// and one with "file:" does both. One with "dev:" opens /dev/stdin, and one with "env:" writes to OUTPUT_PATH.
func Act(role string, args []string) (err error) {
	if files, inner, ok := strings.Cut(role, ":"); ok {
		role = inner
		if err := redirect(files); err != nil {
			return err
		}
	}
	switch role {
	case "allocate":
		err = allocate(args[0])
	case "child":
		err = exec.Command(os.Args[0], args...).Run()
	case "slow-once": // as if the machine were busy
		if os.Mkdir(args[0], 0o700) == nil {
			hang()
		}
		err = solvePiece("right", nil)
	case "say": // and never read
		fmt.Println(strings.Join(args, "\n"))
	case "echo":
		_, err = os.Stdin.WriteTo(os.Stdout)
	case "sized": // reads all its input in one go, as os.read(0, os.fstat(0).st_size) does
		err = echoBySize()
	case "cat":
		var text []byte
		text, err = os.ReadFile(args[0])
		fmt.Print(string(text))
	case "crash":
		err = errors.New("something broke")
	case "hang":
		hang()
	case "flood":
		for {
			fmt.Print(strings.Repeat("1 1\n", 1024))
		}
	case "chatter":
		fmt.Fprint(os.Stderr, "first", strings.Repeat(".", 1<<20), "last")
		fmt.Println("done")
	case "hold":
		err = hold(args[0])
	case "spawn":
		err = spawn(args[0], args[1], args[2])
	default:
		err = solvePiece(role, args)
	}
	return err
}

func redirect(files string) (err error) {
	in := map[string]string{"in": "input.txt", "file": "input.txt", "dev": "/dev/stdin"}
	out := map[string]string{"out": "output.txt", "file": "output.txt", "env": os.Getenv("OUTPUT_PATH")}
	if path, ok := in[files]; ok {
		os.Stdin, err = os.Open(path)
	}
	if path, ok := out[files]; ok && err == nil {
		os.Stdout, err = os.Create(path)
	}
	return err
}

func echoBySize() error {
	info, err := os.Stdin.Stat()
	if err == nil {
		_, err = io.CopyN(os.Stdout, os.Stdin, info.Size())
	}
	return err
}

// Hold returns so many megabytes, with every page in use.
func Hold(megabytes int) []byte {
	memory := make([]byte, megabytes<<20)
	for i := 0; i < len(memory); i += os.Getpagesize() {
		memory[i] = 1
	}
	return memory
}

// allocate keeps its memory long enough to be seen on a busy machine.
func allocate(megabytes string) error {
	size, err := strconv.Atoi(megabytes)
	defer runtime.KeepAlive(Hold(size))
	time.Sleep(200 * time.Millisecond)
	return err
}

// hang is long enough for any test, and short enough that a failed one leaves nothing for good.
func hang() { time.Sleep(time.Minute) }

// hold locks a file for as long as the process lives, and makes path+".held" to say so.
func hold(path string) error {
	lock := flock.New(path)
	if err := errors.Join(lock.Lock(), os.WriteFile(path+".held", nil, 0o600)); err != nil {
		return err
	}
	hang()
	return lock.Unlock()
}

// spawn starts a child that holds a lock and none of our streams, in our process group or in a
// "group" or "session" of its own. Then it goes on to "hang" or to "exit".
func spawn(lock, apart, then string) error {
	child := exec.Command(os.Args[0], "hold", lock)
	child.SysProcAttr = setApart(apart)
	if err := child.Start(); err != nil {
		return err
	}
	for !Held(lock) {
		time.Sleep(time.Millisecond)
	}
	fmt.Println(child.Process.Pid)
	if then == "hang" {
		hang()
	}
	return nil
}

// Held reports whether the role "hold" has ever taken a lock.
func Held(lock string) bool {
	_, err := os.Stat(lock + ".held")
	return err == nil
}
