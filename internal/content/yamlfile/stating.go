package yamlfile

// Stating makes the places of a file that wrote a zero in each of these fields, given by pointer.
func Stating(fields ...any) *Places {
	p := &Places{}
	for _, field := range fields {
		p.noteZero(address{pointer: field}, false)
	}
	return p
}
