package build

import (
	"strings"

	"fivefold/internal/command/compose"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

// The most that the editor holds, in bytes and in lines.
const (
	maxProse = 8 << 10
	maxLines = 2000
)

// editor takes a builder's lines for one field, until they are saved or given up.
type editor struct {
	compose.Draft
	job      job
	subject  subject
	field    field
	original string
}

// lastEdited lets unsaved text that is taken up again be compared with what it began from.
type lastEdited struct{ editor *editor }

func openEditor(j job, s subject, f field) error {
	if err := mayChange(j.Actor, s.area); err != nil {
		return err
	}
	e := &editor{job: j, subject: s, field: f, original: f.encode(s.area).Text}
	e.Draft = compose.Draft{
		Author: j.Actor, Purpose: "the " + f.name() + " of " + s.title,
		MaxLines: maxLines, MaxBytes: maxProse, Save: e.save, Aborted: "You leave it as it was.",
	}
	if f.isScript() {
		e.MaxBytes = def.MaxScriptSize
	}
	if e.original != "" {
		e.Lines = strings.Split(strings.TrimRight(e.original, "\n"), "\n")
	}
	j.Actor.Sendf("You edit %s. Type <command>.</> to save, <command>.abort</> to give up, or <command>.help</>.", e.Purpose)
	last := world.Part[lastEdited](j.Actor)
	if resumed := e.Open(); resumed {
		e.original = last.editor.original
	}
	last.editor = e
	return nil
}

func (e *editor) save() error {
	j, s, f := e.job, e.subject, e.field
	if !s.root(j).isSet {
		return world.Refuse("The %s is no longer there. Type .show to copy your text, and .abort to leave.", s.title)
	}
	if now := s.current(j, f).encode(s.area).Text; now != e.original {
		e.original = now
		return world.Refusal("Someone has changed this text since you began. Type . again to replace theirs, or .abort to keep it.")
	}
	written := e.Text()
	if written == strings.Trim(e.original, "\n") {
		e.Abort()
		return nil
	}
	c := deletion(f.path)
	if written != "" {
		if f.isScript() {
			written += "\n"
		}
		c = change(link.Set, f.path, scalar(written))
	}
	return s.submit(j, f, []link.Change{c}, func(saved bool) {
		if saved {
			e.Close()
		} else {
			j.Actor.Sendf("You are still editing. Mend the text and type <command>.</> again, or <command>.abort</>.")
		}
	})
}
