package workspace

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"github.com/plyscope/plyscope/internal/safefile"
)

// restBetweenSaves lets a burst of changes share one write.
const restBetweenSaves = 150 * time.Millisecond

// Store is one running copy's workspace file. It writes in the background.
type Store struct {
	path    string
	lock    *flock.Flock
	onError func(error)
	latest  atomic.Pointer[Workspace]
	wake    chan struct{}
	closing chan struct{}
	closed  chan error
}

// Open claims a workspace in a folder and reads it. Each running copy gets a file of its own.
// The notices tell the user what is unusual. If the workspace cannot be kept at all, they say so
// and the store is nil, which saves nothing. onError is called, on any goroutine, when saving starts to fail.
func Open(dir string, onError func(error)) (store *Store, saved Workspace, notices []string) {
	saved = Workspace{Settings: DefaultSettings()}
	path, lock, number, err := claim(dir)
	if err != nil {
		return nil, saved, []string{fmt.Sprintf("The workspace will not be saved: %v.", err)}
	}
	if number > 1 {
		notices = append(notices, "Plyscope is already running. This window keeps a workspace of its own, which comes back whenever that many are open.")
	}
	switch read, cause := load(path); {
	case cause == nil:
		saved = read
	case !errors.Is(cause, fs.ErrNotExist):
		aside, err := setAside(path)
		if err != nil {
			_ = lock.Close()
			return nil, saved, append(notices, fmt.Sprintf("The workspace was not opened, as %v. It is left as it is, and nothing will be saved: %v.", cause, err))
		}
		notices = append(notices, fmt.Sprintf("The workspace was not opened, as %v. It is kept as %s.", cause, aside))
	}
	store = &Store{
		path: path, lock: lock, onError: onError,
		wake: make(chan struct{}, 1), closing: make(chan struct{}), closed: make(chan error, 1),
	}
	go store.keepSaving()
	return store, saved, notices
}

// claim locks the first workspace that no other copy has. The system drops the lock of a copy that is killed.
func claim(dir string) (path string, lock *flock.Flock, number int, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", nil, 0, err
	}
	for number = 1; ; number++ {
		name := "workspace"
		if number > 1 {
			name = fmt.Sprintf("workspace-%d", number)
		}
		lock = flock.New(filepath.Join(dir, name+".lock"))
		if locked, err := lock.TryLock(); locked || err != nil {
			return filepath.Join(dir, name+".json"), lock, number, err
		}
	}
}

func load(path string) (Workspace, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Workspace{}, fmt.Errorf("it cannot be read: %w", err)
	}
	return decode(data)
}

func setAside(path string) (string, error) {
	for number := 1; ; number++ {
		aside := fmt.Sprintf("%s.kept-%d", path, number)
		if _, err := os.Lstat(aside); err != nil {
			return aside, os.Rename(path, aside)
		}
	}
}

// Save has a workspace written soon. The store keeps its slices, so the caller must not change them.
func (s *Store) Save(workspace Workspace) {
	if s == nil {
		return
	}
	s.latest.Store(&workspace)
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Close writes what is still unsaved and gives up the file.
func (s *Store) Close() error {
	if s == nil {
		return nil
	}
	close(s.closing)
	return errors.Join(<-s.closed, s.lock.Close())
}

func (s *Store) keepSaving() {
	failing := false
	for {
		select {
		case <-s.closing:
			s.closed <- s.write()
			return
		case <-s.wake:
		}
		err := s.write()
		if err != nil && !failing {
			s.onError(err)
		}
		failing = err != nil
		select {
		case <-s.closing:
		case <-time.After(restBetweenSaves):
		}
	}
}

func (s *Store) write() error {
	workspace := s.latest.Swap(nil)
	if workspace == nil {
		return nil
	}
	err := safefile.Write(s.path, func(w io.Writer) error { return encode(w, *workspace) })
	if err != nil {
		s.latest.CompareAndSwap(nil, workspace) // for the next try
	}
	return err
}
