package areamap

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// canvas is a picture in the making. Its cells are pixels.
type canvas struct {
	bytes.Buffer
	used     map[string]bool // symbols, by id
	terrains [len(tints)]bool
}

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(&c.Buffer, format, args...) }

func escape(s string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(s)) // a Builder does not fail
	return b.String()
}

func (c *canvas) text(class string, at cell, s string) {
	c.printf(`<text class="%s" x="%d" y="%d">%s</text>`, class, at.x, at.y, escape(s))
}

func (c *canvas) symbol(id string, at cell) {
	c.used[id] = true
	c.printf(`<use href="#%s" x="%d" y="%d"/>`, id, at.x, at.y)
}

// group draws something that has a tooltip.
func (c *canvas) group(class, tooltip string, content func()) {
	c.printf(`<g class="%s"><title>%s</title>`, class, escape(tooltip))
	content()
	c.printf("</g>\n")
}

// wrap fits a name to a number of lines, with an ellipsis if it is too long.
func wrap(name string, columns, most int) []string {
	plain := text.Plain(strings.Join(strings.Fields(name), " "))
	lines := strings.Split(plain.Wrap(columns).Unstyled(), "\n")
	if len(lines) > most {
		lines = lines[:most]
		lines[most-1] += "…"
	}
	return lines
}

func draw(area *def.Area, panels []*panel) []byte {
	sizes := make([]cell, len(panels))
	for i, p := range panels {
		sizes[i] = cell{p.size.x*pitchX + 2*panelSide + stairOverhang(p), p.size.y*pitchY + panelHead + panelSide/2}
	}
	corners, whole := shelve(sizes, minPageWidth, panelGap)
	width := max(whole.x, minPageWidth)
	fill(corners, sizes, cell{width, whole.y})

	body := &canvas{used: map[string]bool{}}
	title := wrap(area.Name.Unstyled(), width/titleColumnWidth, 1)[0]
	body.text("title", cell{margin, margin + 20}, title)
	body.text("note", cell{margin, margin + 43}, wrap(subtitle(area), width/(legendColumnWidth+1), 1)[0])
	for i, p := range panels {
		body.panel(p, corners[i].plus(cell{margin, titleHeight}), sizes[i])
	}
	height := body.legend(titleHeight+whole.y+margin, width) + margin

	var page canvas
	page.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`+"\n", width+2*margin, height)
	page.printf("<title>%s</title>\n<style>\n%s</style>\n<defs>\n", escape(title), styleSheet)
	for _, s := range symbols {
		if body.used[s.id] {
			page.printf("<g id=%q>%s</g>\n", s.id, s.shape)
		}
	}
	page.printf("</defs>\n<rect class=\"page\" width=\"100%%\" height=\"100%%\"/>\n%s</svg>\n", body.Bytes())
	return page.Bytes()
}

// stairOverhang is the extra width for the labels of stairs in the last column.
func stairOverhang(p *panel) int {
	if slices.ContainsFunc(p.places, func(q *place) bool { return q.cell.x == p.size.x-1 && len(q.stairs) > 0 }) {
		return alley / 2
	}
	return 0
}

// fill makes the panels of a row equally tall, and widens the last to the edge.
func fill(corners, sizes []cell, whole cell) {
	next := cell{whole.x + panelGap, whole.y + panelGap}
	for i, corner := range slices.Backward(corners) {
		sizes[i] = cell{next.x - panelGap - corner.x, next.y - panelGap - corner.y}
		if next.x = corner.x; corner.x == 0 {
			next = cell{whole.x + panelGap, corner.y}
		}
	}
}

func subtitle(area *def.Area) string {
	parts := []string{text.Count(len(area.Rooms), "room")}
	if area.MaxLevel > 0 {
		parts = append(parts, fmt.Sprintf("for levels %d to %d", area.MinLevel, area.MaxLevel))
	}
	if area.Credits != "" {
		parts = append(parts, "by "+area.Credits)
	}
	return strings.Join(append(parts, "north is at the top"), " · ")
}

func (s storey) heading() string {
	rise := text.Count(abs(s.height), "level") + " up"
	if s.height < 0 {
		rise = text.Count(-s.height, "level") + " down"
	}
	switch {
	case s.apart && s.height == 0:
		return "Not joined to the rest"
	case s.apart:
		return "Not joined, " + rise
	case s.height == 0:
		return "Main level"
	}
	return rise
}

func (c *canvas) panel(p *panel, corner, size cell) {
	c.printf("\n"+`<rect class="panel" x="%d" y="%d" width="%d" height="%d" rx="10"/>`, corner.x, corner.y, size.x, size.y)
	c.text("heading", corner.plus(cell{16, 25}), p.heading())
	inset := cell{(size.x - p.size.x*pitchX - stairOverhang(p)) / 2, (size.y - p.size.y*pitchY + panelHead - panelSide/2) / 2}
	c.printf("\n"+`<g transform="translate(%d %d)">`+"\n", corner.x+inset.x+pitchX/2, corner.y+inset.y+pitchY/2)
	for _, from := range p.places {
		for _, l := range from.links {
			if l.stub() && (l.from == from || !l.oneWay) {
				c.stub(l, from)
			} else if l.from == from {
				c.line(l)
			}
		}
	}
	for _, place := range p.places {
		c.place(place)
		for _, l := range place.stairs {
			c.stair(l)
		}
	}
	c.printf("</g>\n")
}

func (p *place) centre() cell { return cell{p.cell.x * pitchX, p.cell.y * pitchY} }

// half is the reach of a place's box from its centre.
func (p *place) half() cell {
	if p.room == nil {
		return cell{boxWidth / 2, boxHeight/2 - 8}
	}
	return cell{boxWidth / 2, boxHeight / 2}
}

func (c *canvas) place(p *place) {
	centre, half := p.centre(), p.half()
	class, tint, radius, most := "elsewhere", "none", half.y, nameLines-1
	if p.room == nil {
		c.used["elsewhere"] = true
	} else {
		class, tint, radius, most = "room", tints[p.room.Terrain], 7, nameLines
		c.terrains[p.room.Terrain] = true
	}
	if p.start {
		class += " start"
	}
	c.group(class, fmt.Sprintf("%s (%s)", p.name, p.id), func() {
		c.printf(`<rect class="box" x="%d" y="%d" width="%d" height="%d" rx="%d" fill="%s"/>`,
			centre.x-half.x, centre.y-half.y, 2*half.x, 2*half.y, radius, tint)
		lines := wrap(p.name, nameColumns, most)
		for i, line := range lines {
			c.text("name", centre.plus(cell{0, 4 + (2*i+1-len(lines))*lineHeight/2}), line)
		}
		for i, mark := range p.marks() {
			c.symbol(mark, centre.plus(cell{-half.x + 2 + 17*i, -half.y - 1}))
		}
		if p.number > 0 {
			c.number(p.number, centre.plus(cell{-half.x + 2, half.y}))
		}
	})
}

func (p *place) marks() (ids []string) {
	if p.room == nil {
		return nil
	}
	if p.start {
		ids = append(ids, "start")
	}
	if p.shop {
		ids = append(ids, "shop")
	}
	if p.room.Flags.Has(def.Safe) {
		ids = append(ids, "safe")
	}
	if p.room.Shuffle > 0 {
		ids = append(ids, "maze")
	}
	return ids
}

func (c *canvas) number(n int, at cell) {
	c.symbol("number", at)
	c.text("number", at.plus(cell{0, 3}), fmt.Sprint(n))
}

// legend explains what has been drawn, and returns where it ends.
func (c *canvas) legend(top, width int) (bottom int) {
	at := cell{margin, top}
	entry := func(meaning string, picture func(centre cell)) {
		length := 48 + len(meaning)*(legendColumnWidth-1)
		if at.x+length > margin+width {
			at = cell{margin, at.y + 26}
		}
		picture(at.plus(cell{10, 0}))
		c.text("legend", at.plus(cell{26, 4}), meaning)
		c.printf("\n")
		at.x += length
	}
	for terrain, used := range c.terrains {
		if used {
			entry(strings.ReplaceAll(def.Terrain(terrain).String(), "_", " "), func(centre cell) {
				c.printf(`<rect class="box" x="%d" y="%d" width="20" height="14" rx="3" fill="%s"/>`, centre.x-10, centre.y-7, tints[terrain])
			})
		}
	}
	at.x += width // the symbols start a new row
	for _, s := range symbols {
		if c.used[s.id] {
			entry(s.meaning, func(centre cell) { c.symbol(s.id, centre) })
		}
	}
	return at.y
}
