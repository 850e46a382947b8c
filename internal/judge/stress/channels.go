package stress

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/plyscope/plyscope/internal/judge"
	"github.com/plyscope/plyscope/internal/judge/process"
)

func everyChannel() process.Channels {
	return process.Channels{Stdin: true, InputFile: true, Stdout: true, OutputFile: true}
}

func (t *Tester) chooseChannels(ctx context.Context) (process.Channels, error) {
	switch t.config.FileIO {
	case Files:
		return process.Channels{InputFile: true, OutputFile: true}, nil
	case Streams:
		return process.Channels{Stdin: true, Stdout: true}, nil
	default:
		channels, err := t.runner.detectChannels(ctx, t.result.Tests[0])
		if err == nil {
			t.update(func(result *Result) { result.Note = describeChannels(channels) })
		}
		return channels, err
	}
}

// detectChannels offers the input both ways at once, since a program that misses it may never end.
// If the trials show nothing, all channels stay open, so that no verdict rests on a guess.
func (r runner) detectChannels(ctx context.Context, test judge.Test) (process.Channels, error) {
	input, err := test.Text()
	if err != nil {
		return everyChannel(), err
	}
	try := func(channels process.Channels) (process.Result, error) {
		r.program.Channels = channels
		return r.program.Run(ctx, input)
	}
	offered, err := try(everyChannel())
	if err != nil || offered.Ending != process.Finished || !offered.Used.Stdout && !offered.Used.OutputFile {
		return everyChannel(), err
	}
	if offered.Used.Stdin {
		return offered.Used, nil
	}

	// It may need input.txt, have a mode for debugging that input.txt turns on, read standard input unseen, or read nothing.
	r.program.Limits.Time = min(r.program.Limits.Time, 4*offered.Elapsed+200*time.Millisecond)
	plain, err := try(process.Channels{Stdin: true, Stdout: true, OutputFile: true})
	if err != nil {
		return everyChannel(), err
	}
	if plain.Used.Stdin && sameWayOut(plain, offered) {
		return plain.Used, nil
	}
	if !sameAnswer(plain, offered) {
		// Standard input costs nothing, and so stays open.
		offered.Used.Stdin, offered.Used.InputFile = true, true
		return offered.Used, nil
	}
	starved, err := try(process.Channels{Stdout: true, OutputFile: true})
	if err != nil || sameAnswer(starved, plain) {
		return everyChannel(), err
	}
	plain.Used.Stdin = true
	return plain.Used, nil
}

func sameWayOut(a, b process.Result) bool {
	return a.Ending == b.Ending && a.Used.Stdout == b.Used.Stdout && a.Used.OutputFile == b.Used.OutputFile
}

func sameAnswer(a, b process.Result) bool { return sameWayOut(a, b) && bytes.Equal(a.Output, b.Output) }

func describeChannels(channels process.Channels) string {
	if channels == everyChannel() {
		return "A trial run did not show how the program reads and writes, so it may use the standard streams or input.txt and output.txt."
	}
	in, out := "standard input", "standard output"
	if channels.InputFile {
		in = "input.txt"
	}
	if channels.OutputFile {
		out = "output.txt"
	}
	if channels.OutputFile && !channels.InputFile {
		out += ", which OUTPUT_PATH also names"
	}
	return fmt.Sprintf("The program reads %s and writes %s.", in, out)
}
