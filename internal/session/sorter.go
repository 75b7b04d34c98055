package session

// sorter turns one step's outputs into a share for each client. Its memory is
// used again for every step, so it stays in the processor's cache.
type sorter struct {
	items  []item
	shares []share
	copies []copyOf
	batch  []item
}

// share is a client's chain of copies.
type share struct {
	client      *client
	first, last int
}

// copyOf is an item as it goes to one client. A next of 0 ends the chain.
type copyOf struct{ item, next int }

// begin takes the next item, for those who are then addressed.
func (s *sorter) begin(it item) { s.items = append(s.items, it) }

// address ignores a nil client.
func (s *sorter) address(c *client) {
	if c == nil {
		return
	}
	at := len(s.copies)
	s.copies = append(s.copies, copyOf{item: len(s.items) - 1})
	if c.share == 0 {
		s.shares = append(s.shares, share{c, at, at})
		c.share = len(s.shares)
		return
	}
	chain := &s.shares[c.share-1]
	s.copies[chain.last].next, chain.last = at, at
}

// drain hands over each client's items, which are valid only during the call.
func (s *sorter) drain(take func(*client, []item)) {
	for _, chain := range s.shares {
		s.batch = append(s.batch[:0], s.items[s.copies[chain.first].item])
		for at := s.copies[chain.first].next; at != 0; at = s.copies[at].next {
			s.batch = append(s.batch, s.items[s.copies[at].item])
		}
		chain.client.share = 0
		take(chain.client, s.batch)
	}
	clear(s.items)
	clear(s.shares)
	s.items, s.shares, s.copies = s.items[:0], s.shares[:0], s.copies[:0]
}
