package engine

// recordsPerStep is how many players' records are made in one step, unless their commit is overdue.
const recordsPerStep = 24

// draftSome makes a few of the records of a commit that is too big for one step. Whoever
// changes again loses the draft, so the commit still shows everyone at one instant.
func (e *Engine) draftSome() {
	if !e.commitDue || e.underWay != nil {
		return
	}
	defer func() { e.overdue = e.logPanic(recover()) || e.overdue }()
	e.collectChanged()
	enough := e.drafts + recordsPerStep
	for a := range e.unsaved.All {
		if a.draft == nil && e.drafts < enough {
			a.draft = new(a.snapshot())
			e.drafts++
		}
	}
}

func (e *Engine) discardDraft(a *account) {
	if a.draft != nil {
		a.draft = nil
		e.drafts--
	}
}
