package store

import (
	"encoding/binary"
	"hash/crc32"
)

// seal puts a checksum before data, since bbolt has none for values. It covers
// the key too, so a value is good only in its own place.
func seal(key string, data []byte) []byte {
	sealed := make([]byte, 0, crc32.Size+len(data))
	return append(binary.BigEndian.AppendUint32(sealed, checksum(key, data)), data...)
}

func unseal(key string, sealed []byte) (data []byte, intact bool) {
	if len(sealed) < crc32.Size {
		return nil, false
	}
	data = sealed[crc32.Size:]
	return data, binary.BigEndian.Uint32(sealed) == checksum(key, data)
}

func checksum(key string, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(key)), crc32.IEEETable, data)
}
