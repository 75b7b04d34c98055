package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"

	"fivefold/internal/record"
)

// seal puts a checksum before data, since bbolt has none for values. It covers
// the key too, so a value is good only in its own place.
func seal(key string, data []byte) []byte {
	sealed := make([]byte, 0, crc32.Size+len(data))
	return append(binary.BigEndian.AppendUint32(sealed, checksum(key, data)), data...)
}

// sealJSON is [seal] for a player, at the end of a buffer that a whole commit shares.
func sealJSON(buffer *bytes.Buffer, key string, player *record.Player) ([]byte, error) {
	start := buffer.Len()
	buffer.Write(make([]byte, crc32.Size))
	if err := json.NewEncoder(buffer).Encode(player); err != nil {
		return nil, err
	}
	sealed := bytes.TrimSuffix(buffer.Bytes()[start:], []byte("\n"))
	binary.BigEndian.PutUint32(sealed, checksum(key, sealed[crc32.Size:]))
	return sealed, nil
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
