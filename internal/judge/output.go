package judge

import (
	"fmt"
	"io"

	"github.com/plyscope/plyscope/importexport"
)

// ErrOutputTooLong is the error for an output that no input within the limits calls for.
var ErrOutputTooLong = fmt.Errorf("the output is longer than %d MiB", importexport.MaxBytes>>20)

// ReadOutput reads what a program answered, for Check.
func ReadOutput(r io.Reader) ([]byte, error) {
	output, err := io.ReadAll(io.LimitReader(r, importexport.MaxBytes+1))
	if len(output) > importexport.MaxBytes {
		return nil, ErrOutputTooLong
	}
	return output, err
}
