// Tables of results, and brackets. A cell is a text, or a text and its share of a win.
#let (ink, faint, rule) = (rgb("#1d2733"), rgb("#66717e"), rgb("#c9ced4"))
#let shades = gradient.linear(rgb("#f6c9c2"), rgb("#f3efe2"), rgb("#b5e0c0"))

#let results(own, shaded: true, columns: none) = table(
  columns: if columns == none { own.heads.len() } else { columns },
  align: (x, y) => horizon + if own.align.at(x) == "l" { left } else { center },
  inset: (x: 0.36em, y: 0.32em),
  stroke: 0.4pt + rule,
  table.header(..own.heads.map(head => text(size: 0.85em, fill: faint, head))),
  ..for row in own.rows {
    row.enumerate().map(((x, cell)) => if type(cell) == str {
      if x == own.strong { strong(cell) } else if cell == "" { text(fill: rule, "·") } else { cell }
    } else if cell.at(1) == none {
      table.cell(fill: rule, text(fill: rule, cell.at(0)))
    } else {
      table.cell(fill: if shaded { shades.sample(cell.at(1) * 100%) }, text(size: 0.9em, cell.at(0)))
    })
  },
)

#let entrant(own) = grid(
  columns: (if own.seed == "" { 0pt } else { 13pt }, 1fr, auto),
  inset: (x, y) => (x: if x == 0 { 0pt } else { 4pt }),
  align: (horizon + right, horizon, horizon),
  rows: 100%,
  fill: if own.state == "won" { rgb("#d7efdc") },
  text(size: 8pt, fill: faint, own.seed),
  ..(own.name, own.score).map(part => text(
    size: if own.state == "awaited" { 8pt } else { 10pt },
    fill: if own.state in ("awaited", "lost") { faint } else { ink },
    weight: if own.state == "won" { "bold" } else { "regular" },
    part,
  )),
)

// Coordinates are in points, and a box's are those of the middle of its left edge.
#let bracket(own) = box(width: own.width * 1pt, height: own.height * 1pt, {
  let point(x, y) = (x * 1pt, (y - own.top) * 1pt)
  let at(x, y, body) = place(dx: x * 1pt, dy: (y - own.top) * 1pt, body)
  let (width, height) = own.box
  for (x1, y1, x2, y2) in own.lines {
    let bend = x2 - own.gap * 0.6
    let corners = (point(bend, y1), point(bend, y2), point(x2, y2))
    place(curve(stroke: 0.7pt + faint, curve.move(point(x1, y1)), ..corners.map(corner => curve.line(corner))))
  }
  for (x, y, title) in own.headings { at(x, y, text(size: 8pt, fill: faint, title)) }
  for (x, y, letter, two) in own.boxes {
    at(x + width + 1.5, y - 9, text(size: 9pt, weight: "bold", letter))
    at(x, y - height / 2, grid(
      columns: width * 1pt, rows: height / 2 * 1pt, stroke: 0.5pt + faint, fill: white, ..two.map(entrant),
    ))
  }
})
