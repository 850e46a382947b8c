//go:build languages

package formula

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestLanguagesAgreeWithCompile(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var inCPP, calls, inPython strings.Builder
	inCPP.WriteString("#include <algorithm>\n#include <cassert>\n#include <cmath>\n#include <cstdlib>\n#include <numeric>\n")
	for i := range 600 {
		f := function(t, randomTree(random))
		f.Numeric = i%3 > 0
		fmt.Fprintf(&inCPP, "namespace f%d {\n%s}\n", i, f.CPP())
		inPython.WriteString(f.Python())
		for range 6 {
			v := randomValues(random)
			want, err := f.Body.Compile()(v)
			if err != nil {
				continue
			}
			if !f.Numeric {
				want = oneIf(want != 0)
			}
			fmt.Fprintf(&calls, "assert(f%d::wins(%d, %d, %d) == %dLL);\n", i, v[0], v[1], v[2], want)
			fmt.Fprintf(&inPython, "assert str(wins(%d, %d, %d)) == str(%d if %d else bool(%[4]d))\n", v[0], v[1], v[2], want, oneIf(f.Numeric))
		}
	}
	folder := t.TempDir()
	for name, text := range map[string]string{"a.cpp": inCPP.String() + "int main() {\n" + calls.String() + "}\n", "a.py": inPython.String()} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	// Random formulas compare n with n and divide by 0, which a compiler is right to point out.
	const senseless = " -Wno-tautological-compare -Wno-bool-compare -Wno-div-by-zero -Wno-shift-count-negative -Wno-shift-count-overflow -Wno-shift-overflow -Wno-overflow"
	for _, line := range []string{"g++ -std=c++17 -Wall -Werror a.cpp" + senseless, "./a.out", "python3 a.py"} {
		command := exec.CommandContext(t.Context(), "sh", "-c", line)
		command.Dir = folder
		if output, err := command.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%.3000s", line, err, output)
		}
	}
}
