package session

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"fivefold/internal/link"
)

// says has the client's program speak between lines.
func (p *peer) says(aside Aside) *peer {
	p.asides <- aside
	synctest.Wait()
	return p
}

func (p *peer) becomes(terminal Terminal) *peer {
	p.mu.Lock()
	p.terminal = terminal
	p.mu.Unlock()
	return p.says(Aside{Described: true})
}

func (p *peer) news() (all []link.News) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, frame := range p.frames {
		all = append(all, frame.News...)
	}
	return all
}

func TestALateNegotiationReachesTheEngineAtOnce(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		r.greeted(home).becomes(Terminal{News: true}).seesExactly("")
		p := r.player("Alda").becomes(Terminal{News: true}).seesExactly("")
		want := []link.Described{{Conn: p.id, Client: link.Client{Width: defaultWidth, News: true}}}
		if got := postedOf[link.Described](r.engine); !slices.Equal(got, want) {
			t.Errorf("posted %+v, want %+v", got, want)
		}
	})
}

func TestOnlyAKeepAliveStandsInForTyping(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		alive, idle := r.player("Alda"), r.player("Brin")
		r.pass(idleTimeout - idleWarning - time.Minute)
		alive.says(Aside{Alive: true})
		idle.says(Aside{Described: true})
		r.pass(idleWarning + time.Minute)
		alive.seesExactly("")
		idle.isDismissed("idle for too long")
		if got := r.hub.Playing(); got != 1 {
			t.Errorf("%d are playing", got)
		}
	})
}

func TestASavedLoginIsAnsweredAndHasTheSameLimits(t *testing.T) {
	withHub(t, 0, func(r *rig) {
		r.register("Alda", password)
		right, wrong := Aside{Name: "account:alda", Password: password}, Aside{Name: "alda", Password: mistaken}
		p := r.greeted(home).says(wrong).sees("Wrong password", "Name: ")
		p.types("alda").sees("Password: ").says(right).isIn()
		p.says(right).seesExactly("")
		if got, want := p.news(), []link.News{LoginResult{Message: "Wrong password."}, LoginResult{Success: true}}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		r.greeted(home).says(wrong).says(wrong).says(wrong).isDismissed("too many tries")
	})
}
