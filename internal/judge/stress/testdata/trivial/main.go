// Trivial answers 1 1 to anything, as quickly as a Go program can.
package main

import "os"

func main() { _, _ = os.Stdout.WriteString("1 1\n") }
