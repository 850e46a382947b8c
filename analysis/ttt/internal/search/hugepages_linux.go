package search

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// adviseHugePages asks the kernel to back a slab with huge pages, which makes random look-ups cheaper.
func adviseHugePages(slab []bucket) {
	const hugePage = 2 << 20
	if size := len(slab) * int(unsafe.Sizeof(bucket{})); size >= 2*hugePage {
		// It is only advice: the table works the same if the kernel declines.
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&slab[0])), size), unix.MADV_HUGEPAGE)
	}
}
