package circle

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/content/diku"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

const (
	shopMessages = 7
	lastHour     = 23
	// maxFactor bounds what a shop multiplies a cost by.
	maxFactor = 1000
	// oldListLength is that of the products and the types before Circle 3, whose lists end in -1.
	oldListLength = 5
)

func (p *parser) shops() []*shop {
	modern := strings.Contains(p.peek(), "v3.0")
	if title := p.peek(); title != "" && title[0] != '#' && title[0] != '$' {
		p.advance()
	}
	return readRecords(p, "a shop", func(head diku.Head) *shop { return p.shop(head, modern) })
}

func (p *parser) shop(head diku.Head, modern bool) *shop {
	s := &shop{Shop: def.Shop{Pos: head.Pos}}
	p.list("the shop's products", modern, oldListLength, func(line *row) { s.products = append(s.products, line.number("a product")) })
	s.SellPercent, s.BuyPercent = p.percent("the selling factor"), p.percent("the buying factor")
	p.list("the types that the shop buys", modern, oldListLength, func(line *row) {
		// To buy the catch-all kind would be to buy far more than the file says.
		if kind := p.typeBought(line); kind != def.KindOther && !slices.Contains(s.Buys, kind) {
			s.Buys = append(s.Buys, kind)
		}
	})
	for range shopMessages {
		p.phrase("each of the shop's seven messages")
	}
	p.number("the keeper's temper")
	p.number("the shop's flags")
	p.noteIf(true, unusedShopTalk, head.Pos)
	s.keeper = p.number("the keeper")
	p.noteIf(p.number("whom the shop refuses") != 0, unusedShopRules, head.Pos)
	p.list("the shop's rooms", modern, 1, func(line *row) { line.number("a room") })
	p.hours(s)
	return s
}

// list reads each entry of a list that ends in -1, or of an old one of fixed length.
func (p *parser) list(what string, modern bool, oldLength int, read func(*row)) {
	for i := 0; modern || i < oldLength; i++ {
		switch line := p.row(what); {
		case !p.ok(), modern && line.words[0] == "-1":
			return
		case line.words[0] != "-1":
			read(line)
		}
	}
}

// percent is at least 1, as 0 would stand for the game's own rate.
func (p *parser) percent(what string) int {
	word := p.row(what).word()
	factor, err := strconv.ParseFloat(word, 64)
	if inRange := factor >= 0 && factor <= maxFactor; err != nil || !inRange {
		p.expected("a number from 0 to "+strconv.Itoa(maxFactor)+" for "+what, word)
		return 0
	}
	return max(1, int(math.Round(factor*100)))
}

// typeBought reads a type's number or name, which keywords may follow.
func (p *parser) typeBought(line *row) def.ItemKind {
	written := strings.Join(line.words, " ")
	number := slices.IndexFunc(itemTypes, func(t itemType) bool { return text.HasPrefixFold(written, t.word) })
	keywords := strings.TrimLeft(written, "0123456789")
	if number >= 0 {
		keywords = written[len(itemTypes[number].word):]
	} else {
		number = p.integer("an item type", cmp.Or(strings.TrimSuffix(written, keywords), written))
	}
	keywords, _, _ = strings.Cut(keywords, ";")
	p.noteIf(strings.TrimSpace(keywords) != "", unusedShopRules, p.pos())
	t, known := at(itemTypes, number)
	p.noteIf(!known, unusedItemTypes, p.pos())
	return t.kind
}

// hours joins a shop's two spells of trade into one.
func (p *parser) hours(s *shop) {
	opens, closes := p.number("the opening hour"), p.number("the closing hour")
	if reopens, recloses := p.number("the second opening hour"), p.number("the second closing hour"); recloses > closes {
		p.noteIf(reopens > closes+1, unusedShopBreaks, s.Pos)
		closes = recloses
	}
	if opens > 0 || closes < lastHour {
		s.Opens, s.Closes = min(max(opens, 0), lastHour), min(max(closes, 0), lastHour)
	}
}
