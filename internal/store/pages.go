package store

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"os"
)

// The parts of bbolt's file format that say where things lie.
const (
	pageHeaderSize   = 16 // id(8) kind(2) count(2) overflow(4)
	elementSize      = 16 // leaf: flags(4) offset(4) key(4) value(4); branch: offset(4) key(4) child(8)
	bucketHeaderSize = 16 // root(8) sequence(8), then the page itself if root is 0
	pageIDSize       = 8

	branchPage, leafPage, metaPage, freelistPage = 0x01, 0x02, 0x04, 0x10

	bucketFlag   = 0x01
	metaPages    = 2
	longFreelist = math.MaxUint16 // a count that says the true one follows
	noFreelist   = math.MaxUint64

	// Offsets in a meta page.
	rootAt, freelistAt, pageCountAt, txAt, checksumAt, metaEnd = 32, 48, 56, 64, 72, 80
)

// pageFile checks that every offset and length in a bbolt file is in bounds.
// bbolt trusts them, even in Tx.Check, where a wild one faults or exhausts
// memory on a goroutine that no caller can guard.
type pageFile struct {
	file     *os.File
	pageSize uint64
	pages    uint64
	seen     map[uint64]bool
}

func checkPages(path string, pageSize int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if pageSize < metaEnd {
		return badPage(0)
	}
	f := pageFile{file: file, pageSize: uint64(pageSize), pages: metaPages, seen: map[uint64]bool{}}
	meta, err := f.newestMeta()
	if err != nil {
		return err
	}
	f.pages = u64(meta, pageCountAt)
	if held := uint64(info.Size()) / f.pageSize; held < f.pages {
		return damage(fmt.Sprintf("it is cut short, with %d pages of %d", held, f.pages))
	}
	if err := f.checkFreelist(u64(meta, freelistAt)); err != nil {
		return err
	}
	return f.checkSubtree(u64(meta, rootAt))
}

// newestMeta insists on both meta pages: with the newer one lost, bbolt would
// go back a commit without a word.
func (f *pageFile) newestMeta() (newest []byte, err error) {
	for id := range uint64(metaPages) {
		page, err := f.read(id)
		if err != nil {
			return nil, err
		}
		sum := fnv.New64a()
		_, _ = sum.Write(page[pageHeaderSize:checksumAt])
		if kindOf(page) != metaPage || sum.Sum64() != u64(page, checksumAt) {
			return nil, badPage(id)
		}
		if newest == nil || u64(page, txAt) > u64(newest, txAt) {
			newest = page
		}
	}
	return newest, nil
}

// read returns a page with its overflow. No page may be reached twice.
func (f *pageFile) read(id uint64) ([]byte, error) {
	if id >= f.pages || f.seen[id] {
		return nil, badPage(id)
	}
	f.seen[id] = true
	header := make([]byte, pageHeaderSize)
	if _, err := f.file.ReadAt(header, int64(id*f.pageSize)); err != nil {
		return nil, err
	}
	span := 1 + u32(header, 12)
	if u64(header, 0) != id || id+span > f.pages {
		return nil, badPage(id)
	}
	page := make([]byte, span*f.pageSize)
	_, err := f.file.ReadAt(page, int64(id*f.pageSize))
	return page, err
}

func (f *pageFile) checkFreelist(id uint64) error {
	if id == noFreelist {
		return nil
	}
	page, err := f.read(id)
	if err != nil {
		return err
	}
	ids, count := page[pageHeaderSize:], countOf(page)
	if count == longFreelist {
		ids, count = ids[pageIDSize:], u64(ids, 0)
	}
	if kindOf(page) != freelistPage || count > uint64(len(ids))/pageIDSize {
		return badPage(id)
	}
	for i := range count {
		if free := u64(ids, i*pageIDSize); free < metaPages || free >= f.pages {
			return badPage(id)
		}
	}
	return nil
}

func (f *pageFile) checkSubtree(id uint64) error {
	page, err := f.read(id)
	if err != nil {
		return err
	}
	return f.checkNode(id, page)
}

// checkNode checks a branch or a leaf that lies in page id, and all below it.
func (f *pageFile) checkNode(id uint64, node []byte) error {
	if len(node) < pageHeaderSize || pageHeaderSize+countOf(node)*elementSize > uint64(len(node)) {
		return badPage(id)
	}
	check := f.checkLeafElement
	if kindOf(node) == branchPage && countOf(node) > 0 {
		check = f.checkBranchElement
	} else if kindOf(node) != leafPage {
		return badPage(id)
	}
	for i := range countOf(node) {
		if err := check(id, node[pageHeaderSize+i*elementSize:]); err != nil {
			return err
		}
	}
	return nil
}

func (f *pageFile) checkBranchElement(id uint64, element []byte) error {
	if u32(element, 0)+u32(element, 4) > uint64(len(element)) {
		return badPage(id)
	}
	return f.checkSubtree(u64(element, 8))
}

func (f *pageFile) checkLeafElement(id uint64, element []byte) error {
	start := u32(element, 4) + u32(element, 8)
	end := start + u32(element, 12)
	if u32(element, 8) == 0 || end > uint64(len(element)) {
		return badPage(id)
	}
	if u32(element, 0)&bucketFlag == 0 {
		return nil
	}
	bucket := element[start:end]
	if len(bucket) < bucketHeaderSize {
		return badPage(id)
	}
	if root := u64(bucket, 0); root != 0 {
		return f.checkSubtree(root)
	}
	return f.checkNode(id, bucket[bucketHeaderSize:])
}

func badPage(id uint64) error { return damage(fmt.Sprintf("page %d is corrupt", id)) }

func kindOf(page []byte) uint16  { return binary.NativeEndian.Uint16(page[8:]) }
func countOf(page []byte) uint64 { return uint64(binary.NativeEndian.Uint16(page[10:])) }

func u32(b []byte, at uint64) uint64 { return uint64(binary.NativeEndian.Uint32(b[at:])) }
func u64(b []byte, at uint64) uint64 { return binary.NativeEndian.Uint64(b[at:]) }
