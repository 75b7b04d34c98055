package world

import "slices"

// Set is a set whose order depends only on what was added and removed, so that
// walking it is repeatable. Its zero value is empty.
type Set[T comparable] struct {
	list  []T
	index map[T]int
}

// Add puts v in the set, if it is not there.
func (s *Set[T]) Add(v T) {
	if s.Has(v) {
		return
	}
	if s.index == nil {
		s.index = map[T]int{}
	}
	s.index[v] = len(s.list)
	s.list = append(s.list, v)
}

// Remove takes v out of the set, if it is there.
func (s *Set[T]) Remove(v T) {
	i, found := s.index[v]
	if !found {
		return
	}
	last := len(s.list) - 1
	s.list[i] = s.list[last]
	s.index[s.list[i]] = i
	s.list = slices.Delete(s.list, last, last+1)
	delete(s.index, v)
}

// Has reports whether v is in the set.
func (s *Set[T]) Has(v T) bool {
	_, found := s.index[v]
	return found
}

// Len is the size of the set.
func (s *Set[T]) Len() int { return len(s.list) }

// All yields the members. The set must not change meanwhile.
func (s *Set[T]) All(yield func(T) bool) { slices.Values(s.list)(yield) }

// Snapshot lists the members. The set may change while the list is walked.
func (s *Set[T]) Snapshot() []T { return slices.Clone(s.list) }

// Drain empties the set and lists what was in it.
func (s *Set[T]) Drain() []T {
	list := s.list
	s.list = nil
	for _, v := range list {
		delete(s.index, v)
	}
	return list
}

func without[T comparable](list []T, v T) []T {
	if i := slices.Index(list, v); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}
