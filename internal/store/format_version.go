package store

// FormatVersion is the newest data format that this build reads, and the one that it writes.
const FormatVersion = formatVersion
