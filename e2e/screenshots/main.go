//go:build linux

// Command screenshots takes the pictures in docs/images from the real window. Run it from the repository's root.
// Any arguments name the only ones to take.
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/plyscope/plyscope/e2e/desktop"
	"github.com/plyscope/plyscope/examples"
)

const module = "github.com/plyscope/plyscope"

const rules = `# Codeforces 1194D
# Take 1, 2 or k stones.
# start: 16, 6

def moves(n, k):
    return [(n - i, k)
            for i in [1, 2, k]]

def valid(n, k):
    return n >= 0 and k >= 3

def main():
    for _ in range(readln(1, 100)):
        n = read(0, 1e9)
        k = readln(3, 1e9)
        won = wins(n, k)
        print("Alice" if won else "Bob")
`

func main() {
	dir, err := os.MkdirTemp("", "plyscope")
	check(err)
	defer func() { _ = os.RemoveAll(dir) }()
	program, err := desktop.Build(dir, module)
	check(err)
	_, err = desktop.Build(dir, module+"/examples/solutions/noshrink")
	check(err)
	check(os.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH")))

	for name, arrange := range map[string]func(*desktop.App){
		"board":   func(app *desktop.App) { paste(app, "4 5 ..... ..X.. ..O.. .....") },
		"preview": func(app *desktop.App) { app.Press("j", "j") },
		"large": func(app *desktop.App) {
			app.Press("ctrl+shift+p")
			app.Enter("dark theme")
			paste(app, "# window 5x5 line 4\n"+"9 9 ......... ......... ......... ......... ....X.... ......... ......... ......... .........")
		},
		"map": func(app *desktop.App) {
			paste(app, "3 12\n1e9 1e9\n24 30\n7 7")
			app.Press("g", "minus", "minus")
		},
		"formula": func(app *desktop.App) {
			paste(app, "# piece knight\n1\n20 24")
			app.Press("ctrl+b", "v", "z", "ctrl+f")
			app.Enter("min(n, m) % 3 != 1")
		},
		"rules": func(app *desktop.App) {
			app.SetClipboard(rules)
			app.Press("ctrl+v")
			app.AwaitTitle("Codeforces 1194D")
			app.Press("v", "ctrl+f")
			app.Press("Tab", "Return", "shift+Tab") // Find the formula, and back to its field
			app.Await("the formula", func() bool {
				app.Press("ctrl+a", "ctrl+c")
				return app.Clipboard() != rules
			})
			app.Press("Right", "Escape")
		},
		"study": func(app *desktop.App) { paste(app, examples.Studies()[0].Text) },
		"failure": func(app *desktop.App) {
			app.Press("ctrl+t")
			app.Enter("noshrink")
			app.AwaitTitle("Failed test")
		},
	} {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], name) {
			photograph(filepath.Join(dir, name), program, arrange, filepath.Join("docs", "images", name+".png"))
		}
	}
}

func photograph(dir, program string, arrange func(*desktop.App), path string) {
	check(os.MkdirAll(dir, 0o700))
	screen := desktop.NewScreen(log.Default(), dir)
	defer screen.Close()
	app := screen.Launch(program)
	defer app.Kill()
	app.AwaitStill()
	arrange(app)
	var encoded bytes.Buffer
	check((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, app.AwaitStill()))
	check(os.WriteFile(path, encoded.Bytes(), 0o644))
}

func paste(app *desktop.App, text string) {
	app.SetClipboard(text)
	app.Press("ctrl+v")
	app.AwaitTitle("Clipboard")
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}
