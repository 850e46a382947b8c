package sandbox

import (
	"fmt"
	"runtime/debug"
	"runtime/metrics"
)

// heapWatch holds the heap's growth to a limit. Go cannot tell whose growth it is, and one large rise could be another
// goroutine's table. So it blames a script only for two rises, or for what the script is about to allocate.
type heapWatch struct {
	limit int64
	last  int64 // the heap at the last look, and what has been reserved since
	base  int64
	risen int64 // up to the base, once the heap has grown by half the limit
	// unseen is what has been reserved without a look.
	unseen int64
	leaps  leaps
}

// leaps follows what is allocated between two looks without being reserved. A list or a dict that is filled item by item
// moves to ever larger places, each up to twice the last.
type leaps struct {
	allocated int64 // ever, at the last look; 0 before the first
	reserved  int64 // since then
	largest   int64
}

// next is how large the next leap may be, once there have been two of over so many bytes.
func (l *leaps) next(allocated, least int64) int64 {
	before := *l
	l.allocated, l.reserved = allocated, 0
	leap := allocated - before.allocated - before.reserved
	if before.allocated == 0 || leap <= least {
		return 0
	}
	l.largest = max(leap, l.largest)
	return min(2*l.largest, 4*before.largest)
}

func (h *heapWatch) reset() { *h = heapWatch{limit: h.limit, last: h.last, base: h.last} }

func (h *heapWatch) large() int64 { return h.limit / 32 }

func (h *heapWatch) fullError() error {
	return LimitError(fmt.Sprintf("the values take over %d MB", h.limit>>20))
}

func (h *heapWatch) growth() int64 { return h.risen + h.last - h.base }

func (h *heapWatch) holdsMuch() bool { return h.growth() > h.limit/3 }

// look fails if the heap has twice grown by half the limit, or if its next leap would pass that.
func (h *heapWatch) look() error {
	_, allocated := h.measure()
	leap := h.leaps.next(allocated, h.large())
	if leap > 0 && h.holdsMuch() && !h.fits(leap) && h.holdsMuch() { // fits clears the garbage away
		return h.fullError()
	}
	// Much may be garbage. The margin keeps collections far apart when little is.
	half := h.limit / 2
	if h.last-h.base < half+half/8 {
		return nil
	}
	h.collect()
	switch {
	case h.last-h.base < half:
	case h.risen > 0:
		return h.fullError()
	default:
		h.risen, h.base = h.last-h.base, h.last
	}
	return nil
}

func (h *heapWatch) reserve(bytes int64) error {
	h.unseen += bytes
	if h.unseen > h.large() {
		h.unseen = 0
		if !h.fits(bytes) {
			return h.fullError()
		}
	}
	h.last += bytes
	h.leaps.reserved += bytes
	return nil
}

func (h *heapWatch) fits(bytes int64) bool {
	idle, _ := h.measure()
	if bytes <= h.large() {
		idle = 0 // a small value fits in its gaps
	}
	if h.growth()+idle+bytes > h.limit {
		h.collect()
	}
	return h.growth()+bytes <= h.limit
}

func (h *heapWatch) collect() {
	debug.FreeOSMemory()
	h.measure()
}

// measure also gives the memory that is free, but that the process still holds, and all that was ever allocated.
func (h *heapWatch) measure() (idle, allocated int64) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/free:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples)
	h.last = int64(samples[0].Value.Uint64())
	h.base = min(h.base, h.last)
	return int64(samples[1].Value.Uint64()), int64(samples[2].Value.Uint64())
}
