package process

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	inputFile  = "input.txt"
	outputFile = "output.txt"
	// sizeCheckInterval bounds how much of the disk an endless writer can fill.
	sizeCheckInterval = 25 * time.Millisecond
)

// anchored returns the program so changed that it finds its own files from any folder.
func (p Program) anchored() (Program, error) {
	here, err := os.Getwd()
	if err != nil {
		return Program{}, err
	}
	for i, word := range p.words {
		if flag, value, ok := strings.Cut(word, "="); ok && strings.HasPrefix(flag, "-") {
			p.words[i] = flag + "=" + anchor(value)
		} else {
			p.words[i] = anchor(word)
		}
	}
	// "java Main" names no file, and looks for its class in the current folder.
	if os.Getenv("CLASSPATH") == "" {
		p.env = []string{"CLASSPATH=" + here}
	}
	return p, nil
}

// anchor makes a word absolute if it names a file or folder, other than the two that each run has for itself.
func anchor(word string) string {
	if name := filepath.Clean(word); name == inputFile || name == outputFile {
		return word
	}
	if _, err := os.Stat(word); err != nil {
		return word
	}
	if absolute, err := filepath.Abs(word); err == nil {
		return absolute
	}
	return word
}

func (p Program) runInFolder(ctx context.Context, cmd *exec.Cmd, input []byte) (Result, error) {
	folder, err := os.MkdirTemp("", "plyscope-run-")
	if err != nil {
		return Result{}, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // a leftover in the temporary folder is no reason to fail a run
	if err := os.WriteFile(filepath.Join(folder, inputFile), input, 0o600); err != nil {
		return Result{}, err
	}

	var pipes pipes
	defer pipes.close()
	log := &excerpt{}
	logPipe, err := pipes.into(log)
	if err != nil {
		return Result{}, err
	}
	cmd.Dir, cmd.Stdout, cmd.Stderr = folder, logPipe, logPipe
	cmd.Env = append(cmd.Environ(), p.env...)

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	path, output := filepath.Join(folder, outputFile), newAnswer()
	result, err := p.supervise(ctx, cmd, &pipes, watchSize(ctx, path))
	result.NoOutputFile = !readAnswer(path, output)
	if result.Output, result.Log = output.kept, log.bytes(); output.overflowed() {
		result.Ending = Flooded
	}
	return result, err
}

// watchSize closes the channel that it returns when a file outgrows MaxOutput.
func watchSize(ctx context.Context, path string) <-chan struct{} {
	flooded := make(chan struct{})
	go func() {
		ticker := time.NewTicker(sizeCheckInterval)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				if info, err := os.Stat(path); err == nil && info.Size() > MaxOutput {
					close(flooded)
					return
				}
			}
		}
	}()
	return flooded
}

func readAnswer(path string, output *answer) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // only read
	_, err = io.Copy(output, io.LimitReader(file, MaxOutput+1))
	return err == nil
}
