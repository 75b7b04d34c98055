package areamap

import "fivefold/internal/def"

// Sizes, in pixels.
const (
	boxWidth, boxHeight = 120, 54
	alley               = 60
	pitchX, pitchY      = boxWidth + alley, boxHeight + alley
	laneWidth           = 7
	margin              = 28
	panelGap            = 18
	panelSide           = 24 // beside the outermost alleys
	panelHead           = 34
	titleHeight         = 88
	minPageWidth        = 760
	lineHeight          = 13
	stairLineHeight     = 10
)

// The room for text, in columns and lines.
const (
	nameColumns, nameLines = 16, 3
	stairLines             = 2
	legendColumnWidth      = 7 // in pixels, as is the next
	titleColumnWidth       = 18
)

const styleSheet = `text{font-family:"DejaVu Sans",Verdana,sans-serif;font-size:11px;fill:#2b2a28}
.page{fill:#f3efe6}
.panel{fill:#fffdf8;stroke:#ddd5c4}
.title{font-size:26px;font-weight:bold}
.note{font-size:13px;fill:#6f685c}
.heading{font-size:14px;font-weight:bold;fill:#6f685c}
.name,.number{text-anchor:middle}
.box{stroke:#6f685c;stroke-width:1.2}
.start .box{stroke:#b3402e;stroke-width:2.5}
.elsewhere .box{fill:#fffdf8;stroke:#3f6f9f;stroke-dasharray:4 3}
.elsewhere text{fill:#2f5c8a;font-style:italic}
.line{fill:none;stroke:#857d6f;stroke-width:2.4;stroke-linejoin:round}
.round .line{stroke:#3d9088;stroke-width:1.8}
.stub .line{stroke:#3d9088;stroke-width:1.8}
.secret .line{stroke:#8a4fb0;stroke-dasharray:4 3}
.label{font-size:9.5px}
.secret text{fill:#8a4fb0}
.number{font-size:9px;font-weight:bold;fill:#1f5f59}
`

// A symbol is a small picture, drawn about its centre.
type symbol struct{ id, meaning, shape string }

// symbols are in the legend's order.
var symbols = []symbol{
	{"start", "start", `<circle r="9" fill="#b3402e"/><path d="M0-6.5 1.7-2.2 6.2-2 2.7.9 3.8 5.3 0 2.8-3.8 5.3-2.7.9-6.2-2-1.7-2.2Z" fill="#fff"/>`},
	{"shop", "shop", `<circle r="8" fill="#f2c23e" stroke="#94700f"/><circle r="5.2" fill="none" stroke="#94700f" stroke-width=".8"/><path d="M0-3 2 0 0 3-2 0Z" fill="#94700f"/>`},
	{"safe", "safe room", `<path d="M0-8 7-5.5V0Q7 6 0 9-7 6-7 0V-5.5Z" fill="#4d9160"/><path d="M-3 0-1 2.5 3.5-2.5" fill="none" stroke="#fff" stroke-width="1.6"/>`},
	{"maze", "maze: exits are shuffled", `<circle r="8" fill="#5c5670"/><path d="M-4 4V-4H4V4H-1V-1H1.5" fill="none" stroke="#fff" stroke-width="1.3"/>`},
	{"open", "open door", `<rect x="-5" y="-7" width="10" height="14" rx="1.5" fill="#fffdf8" stroke="#8a5a2b" stroke-width="1.6"/>`},
	{"closed", "closed door", `<rect x="-5.5" y="-7.5" width="11" height="15" rx="1.5" fill="#9c6630" stroke="#fffdf8"/><circle cx="2" cy=".5" r="1.2" fill="#ffe9b8"/>`},
	{"locked", "locked door", `<circle r="8.5" fill="#fffdf8"/><path d="M-3.2-1V-4a3.2 3.2 0 0 1 6.4 0V-1" fill="none" stroke="#b3402e" stroke-width="1.8"/><rect x="-5.5" y="-2" width="11" height="9" rx="1.5" fill="#b3402e"/><circle cy="2.3" r="1.4" fill="#fff"/>`},
	{"secret", "secret door", `<path d="M-10 0H10" stroke="#8a4fb0" stroke-width="2.4" stroke-dasharray="4 3"/>`},
	{"one-way", "one way", `<path d="M-6-5.5 6 0-6 5.5-3.5 0Z" fill="#c8691c"/>`},
	{"up", "up", `<path d="M0-5 5.5 4H-5.5Z" fill="#4a4640"/>`},
	{"down", "down", `<path d="M0 5 5.5-4H-5.5Z" fill="#4a4640"/>`},
	{"round", "exit off the grid", `<path d="M-10 5H0V-5H10" fill="none" stroke="#3d9088" stroke-width="1.8"/>`},
	{"number", "to the room with this number", `<circle r="8" fill="#e2f2ef" stroke="#3d9088"/>`},
	{"loop", "back to the same room", `<circle r="8" fill="#fffdf8"/><path d="M4.5 2.5A5 5 0 1 1 3.5-3.5" fill="none" stroke="#3d9088" stroke-width="1.8"/><path d="M6.5-.5 6-6 1-2Z" fill="#3d9088"/>`},
	{"elsewhere", "another area", `<rect x="-10" y="-7" width="20" height="14" rx="7" fill="#fffdf8" stroke="#3f6f9f" stroke-dasharray="4 3"/>`},
}

var tints = [...]string{
	def.Inside: "#f8e8cd", def.City: "#e3e1de", def.Field: "#e2efbd", def.Forest: "#b7dab0", def.Hills: "#d8d8a2",
	def.Mountain: "#cfc2b8", def.Shallows: "#cdeaf1", def.DeepWater: "#a6cbec", def.Underwater: "#92b6dd", def.Air: "#eaf0fe",
	def.Desert: "#f7dd9c", def.Ice: "#e6fafa", def.Marsh: "#bdd2be", def.Cave: "#cbc4d3", def.Road: "#e7d0b7",
}
