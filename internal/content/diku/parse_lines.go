package diku

import (
	"strings"

	"fivefold/internal/def"
)

// resetArguments names what follows each reset's letter and its first, idle number.
var resetArguments = map[byte][]string{
	'M': {"the M reset's mob", "the M reset's limit", "the M reset's room"},
	'O': {"the O reset's object", "the O reset's limit", "the O reset's room"},
	'P': {"the P reset's object", "the P reset's limit", "the P reset's container"},
	'G': {"the G reset's object", "the G reset's limit"},
	'E': {"the E reset's object", "the E reset's limit", "the E reset's wear location"},
	'D': {"the D reset's room", "the D reset's direction", "the D reset's state"},
	'R': {"the R reset's room", "the R reset's number of exits"},
}

func nextReset(s *scanner) (resetRecord, bool) {
	r := resetRecord{pos: s.pos(), command: s.letter("MOPGEDRS", `a reset (M, O, P, G, E, D or R) or "S"`)}
	if r.command == 'S' {
		return r, false
	}
	s.skipNumbers("the reset's first field")
	for i, what := range resetArguments[r.command] {
		r.args[i] = s.number(what)
	}
	// The dialect may not be known yet, so look ahead on a copy: in Merc this is a comment.
	if ahead := *s; (r.command == 'M' || r.command == 'P') && ahead.atNumber() {
		last, _ := ahead.term(false)
		r.last, r.hasLast = narrow(last), true
		*s = ahead
	}
	s.restOfLine()
	return r, true
}

func nextShop(s *scanner) (shopRecord, bool) {
	shop := shopRecord{pos: s.pos(), keeper: s.number(`a shopkeeper's vnum, or "0"`)}
	if shop.keeper == 0 {
		return shop, false
	}
	s.subject = subject{"shop of mob", shop.keeper}
	for i := range shop.buys {
		shop.buys[i] = s.number("an item type that it buys")
	}
	shop.sellPercent, shop.buyPercent = s.number("the selling percentage"), s.number("the buying percentage")
	shop.opens, shop.closes = s.number("the opening hour"), s.number("the closing hour")
	s.endLine(shop.pos)
	return shop, true
}

func nextSpecial(s *scanner) (specialRecord, bool) {
	special := specialRecord{pos: s.pos()}
	command := s.letter("MOS", `"M", a mob and its special, or "S"`)
	if command == 'S' {
		return special, false
	}
	special.onObject = command == 'O'
	special.vnum, special.name = s.number("the special's vnum"), s.word("the special's name")
	s.endLine(special.pos)
	return special, true
}

// nextGame passes over a line of #GAMES and returns where it was.
func nextGame(s *scanner) (def.Pos, bool) {
	pos := s.pos()
	if s.letter("MS", `"M", a mob and its game, or "S"`) != 'M' {
		return pos, false
	}
	s.skipNumbers("the mob's vnum")
	s.word("the game's name")
	s.skipNumbers("the bankroll", "the wait", "the cheating")
	s.restOfLine()
	return pos, true
}

// endLine skips the comment after a record that began at start. A record may run
// over several lines, but one that ends in the middle of a later line was too
// short, and has taken its last field from the next record.
func (s *scanner) endLine(start def.Pos) {
	spilled := s.posAt(s.offset).Line > start.Line
	if rest := strings.TrimSpace(s.restOfLine()); spilled && rest != "" && isDigit(rest[0]) {
		s.failf(s.offset, "the line lacks a field")
	}
}
