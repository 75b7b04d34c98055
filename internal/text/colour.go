package text

import "strconv"

// Depth is how many colours a terminal has, if it has any.
type Depth uint8

// The depths, from the least.
const (
	Colours16 Depth = iota
	Colours256
	TrueColour
)

// rgb is a colour as 0xRRGGBB.
type rgb uint32

func (c rgb) channels() (r, g, b int) { return int(c >> 16), int(c >> 8 & 0xff), int(c & 0xff) }

// appendSGR appends the parameters that select the style, or its nearest likeness.
func (s style) appendSGR(dst []byte, depth Depth) []byte {
	if c, isExact := s.colour(); isExact {
		return c.appendSGR(dst, depth)
	}
	named := &styles[s]
	if depth == Colours16 || named.shade == 0 {
		return append(dst, named.sgr...)
	}
	if named.bold {
		dst = append(dst, "1;"...)
	}
	return named.shade.appendSGR(dst, depth)
}

func (c rgb) appendSGR(dst []byte, depth Depth) []byte {
	switch depth {
	case TrueColour:
		r, g, b := c.channels()
		dst = append(dst, "38;2"...)
		for _, channel := range [...]int{r, g, b} {
			dst = strconv.AppendInt(append(dst, ';'), int64(channel), 10)
		}
		return dst
	case Colours256:
		return strconv.AppendInt(append(dst, "38;5;"...), int64(c.nearestOf256()), 10)
	default:
		return strconv.AppendInt(dst, int64(c.nearestOf16()), 10)
	}
}

// nearestOf256 is an index into xterm's colour cube or its ramp of greys. The
// first 16 are left out, since every terminal has its own.
func (c rgb) nearestOf256() int {
	const cube, ramp, greys = 16, 232, 24
	levels := [...]int{0, 95, 135, 175, 215, 255}
	step := func(channel int) (i int) {
		for i+1 < len(levels) && 2*channel > levels[i]+levels[i+1] {
			i++
		}
		return i
	}
	r, g, b := c.channels()
	distance := func(r2, g2, b2 int) int { return (r-r2)*(r-r2) + (g-g2)*(g-g2) + (b-b2)*(b-b2) }
	i, j, k := step(r), step(g), step(b)
	rung := min(max((r+g+b)/3-3, 0)/10, greys-1)
	if grey := 8 + 10*rung; distance(grey, grey, grey) < distance(levels[i], levels[j], levels[k]) {
		return ramp + rung
	}
	return cube + 36*i + 6*j + k
}

// nearestOf16 is an SGR parameter. It goes by hue, since by distance every soft
// colour is grey, and is never black, which would not show.
func (c rgb) nearestOf16() int {
	const normal, bright, white = 30, 90, 7
	r, g, b := c.channels()
	most, least := max(r, g, b), min(r, g, b)
	if 5*(most-least) <= most || most < 32 {
		switch {
		case most < 160:
			return bright // grey
		case most < 232:
			return normal + white
		}
		return bright + white
	}
	hue := 0
	for bit, channel := range [...]int{r, g, b} {
		if 2*channel >= most+least {
			hue |= 1 << bit
		}
	}
	if most >= 224 {
		return bright + hue
	}
	return normal + hue
}
