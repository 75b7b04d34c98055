package recruit

// OffDuty says why the recruit can do no work for its owner, in words to follow "is", or is empty.
func (r *Recruit) OffDuty() string {
	switch {
	case r.Stabled:
		return "at the stable"
	case r.InParty:
		return "in the party"
	case r.starving():
		return "starving"
	}
	return ""
}

// TakeBoard has the recruit eat its owner's plainest food as its pay, and reports whether there was any.
func (r *Recruit) TakeBoard() bool { return r.helpItself() }
