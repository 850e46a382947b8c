package judge

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/plyscope/plyscope/analysis"
	"github.com/plyscope/plyscope/importexport"
	"github.com/plyscope/plyscope/internal/safefile"
)

// ErrOutputTooLong is the error for an output that no input within the limits calls for.
var ErrOutputTooLong = fmt.Errorf("the output is longer than %d MiB", importexport.MaxBytes>>20)

// WriteInput writes a Lister's input. The rules are in the statement, so no line names them.
func WriteInput(positions []analysis.Position) ([]byte, error) {
	var text bytes.Buffer
	err := importexport.WriteInput(&text, positions...)
	lines := slices.DeleteFunc(slices.Collect(bytes.Lines(text.Bytes())), func(line []byte) bool { return line[0] == '#' })
	return slices.Concat(lines...), err
}

// ReadTest reads one file, where importexport.ReadPaths would also take a folder.
func ReadTest(ctx context.Context, checker Checker, path string) (Test, []importexport.Notice, error) {
	file, err := os.Open(path)
	if err != nil {
		return Test{}, nil, err
	}
	defer file.Close() //nolint:errcheck // only read
	var test Test
	var input importexport.Input
	if _, isList := checker.(BoardChecker); isList {
		input = checker.Read(ctx, file, path)
	} else {
		var raw bytes.Buffer
		input = checker.Read(ctx, io.TeeReader(file, &raw), path)
		test.Input = string(Decode(raw.Bytes()))
	}
	for _, c := range input.Cases {
		test.Positions = append(test.Positions, c.Position)
	}
	return test, input.Notices, input.Err()
}

// ReadOutput reads what a program answered, from a file or, if there is no path, from stdin.
func ReadOutput(path string, stdin io.Reader) ([]byte, error) {
	output, err := ReadStart(path, stdin, importexport.MaxBytes+1)
	if len(output) > importexport.MaxBytes {
		return nil, ErrOutputTooLong
	}
	return output, err
}

// ReadStart reads up to so many bytes from a file or, if there is no path, from stdin.
func ReadStart(path string, stdin io.Reader, limit int64) ([]byte, error) {
	if path == "" {
		return io.ReadAll(io.LimitReader(stdin, limit))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // only read
	return io.ReadAll(io.LimitReader(file, limit))
}

// WriteFile replaces a file whole or not at all.
func WriteFile(path string, content []byte) error {
	return safefile.Export(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}
