//go:build linux

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

const onlyDraw = "3 4\n.XX.\n....\n.O..\n"

// BenchmarkSolve times whole runs of the real program.
func BenchmarkSolve(b *testing.B) {
	program := filepath.Join(b.TempDir(), "plyjudge")
	build := exec.Command("go", "build", "-o", program, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	for _, game := range []struct {
		name  string
		write func(w io.Writer, boards int)
	}{{"piece", writePieceBoards}, {"ttt", writeGrids}} {
		for _, boards := range []int{1, 100_000, 1_000_000} {
			b.Run(fmt.Sprintf("%s/%d", game.name, boards), func(b *testing.B) {
				input := writeInput(b, func(w io.Writer) { game.write(w, boards) })
				var cpu time.Duration
				var peakKB float64
				for b.Loop() {
					run := exec.Command(program, "solve", input)
					if err := run.Run(); err != nil {
						b.Fatal(err)
					}
					cpu += run.ProcessState.UserTime() + run.ProcessState.SystemTime()
					peakKB = max(peakKB, float64(run.ProcessState.SysUsage().(*syscall.Rusage).Maxrss))
				}
				b.ReportMetric(cpu.Seconds()*1e3/float64(b.N), "cpu-ms/op")
				b.ReportMetric(peakKB*1024/1e6, "peak-MB")
			})
		}
	}
}

func writePieceBoards(w io.Writer, boards int) {
	random := rand.New(rand.NewPCG(1, 2))
	fmt.Fprintln(w, boards, 7)
	for range boards {
		fmt.Fprintln(w, 1+random.Int64N(1e12), 1+random.Int64N(1e12))
	}
}

func writeGrids(w io.Writer, boards int) {
	for range boards {
		fmt.Fprint(w, onlyDraw)
	}
}

// writeInput streams, to keep this process small: Linux starts a child's peak memory at its parent's.
func writeInput(b *testing.B, write func(io.Writer)) string {
	b.Helper()
	file, err := os.Create(filepath.Join(b.TempDir(), "input.txt"))
	if err != nil {
		b.Fatal(err)
	}
	buffer := bufio.NewWriter(file)
	write(buffer)
	if err := errors.Join(buffer.Flush(), file.Close()); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}
