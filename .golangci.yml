version: "2"

run:
  # Fyne's software driver stands in for the real one, so linting needs no C headers.
  build-tags: [ci, e2e, languages, z3]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errname
    - errorlint
    - exhaustive
    - gochecknoinits
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        fyne:
          files: ["!**/gui/**", "!**/e2e/bare/**"]
          deny:
            - {pkg: fyne.io, desc: only gui may use Fyne}
        reader:
          # What the reader may import is held to the same list, so no game or app comes in indirectly.
          files: ["**/importexport/**", "**/analysis/**", "**/internal/{background,number,runner,studyfile,testfiles,words}/**"]
          list-mode: lax
          allow:
            - github.com/plyscope/plyscope/internal/background
            - github.com/plyscope/plyscope/internal/number
            - github.com/plyscope/plyscope/internal/runner
            - github.com/plyscope/plyscope/internal/studyfile
            - github.com/plyscope/plyscope/internal/testfiles
            - github.com/plyscope/plyscope/internal/words
          deny:
            - {pkg: github.com/plyscope/plyscope/internal/, desc: the public packages lie below the games and the app}
        games:
          files:
            - "!$test"
            - "!**/analysis/**"
            - "!**/importexport/**"
            - "!**/internal/game/tictactoe/**"
            - "!**/internal/game/chesspiece/**"
            - "!**/internal/game/rulegame/**"
            # The only two others that may know a game: the list, and the dialogs for rules.
            - "!**/internal/game/games/**"
            - "!**/gui/internal/dialogs/**"
          list-mode: lax
          allow: # these know no game
            - github.com/plyscope/plyscope/analysis/formula
            - github.com/plyscope/plyscope/analysis/guarded
            - github.com/plyscope/plyscope/analysis/proof
          deny:
            - {pkg: github.com/plyscope/plyscope/analysis/, desc: ask game.Board}
            - {pkg: github.com/plyscope/plyscope/internal/game/tictactoe, desc: ask game.Board}
            - {pkg: github.com/plyscope/plyscope/internal/game/chesspiece, desc: ask game.Board}
            - {pkg: github.com/plyscope/plyscope/internal/game/rulegame, desc: ask game.Board}
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/plyscope/plyscope]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
