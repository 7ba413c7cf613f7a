#import "parts.typ": *

#let gutter = 3mm
#let tallest-box = 22mm
#let tallest-row = 50mm

// On one line, in smaller type if need be. Past two thirds of its size, it takes two lines.
#let squeezed(body) = layout(room => {
  let share = calc.min(1, 0.98 * room.width / calc.max(measure(body).width, 1pt))
  if share >= 0.66 { return text(share * 1em, body) }
  let size = calc.min(0.66 * text.size, 0.56 * room.height)
  block(height: room.height, clip: true, align(horizon, text(size, par(leading: 0.15em, body))))
})

#let name-cell(line, height) = block(height: height, inset: (x: 0.8mm), align(horizon, {
  if line.place != none { text(blue)[#line.place.] }
  set text(weight: "bold") if line.outcome == "won"
  set text(grey) if line.outcome == "lost"
  if line.name != "" { squeezed({
    typed(line.name, lead: if line.defending { crown + h(0.2em) })
    if line.bye { "*" }
  }) }
}))

#let match-box(match, width, height, timed) = {
  let size = calc.min(height * 0.47, width * 0.11, 16pt)
  set text(size)
  let score(line) = text(0.9em, weight: if line.outcome == "won" { "bold" } else { "regular" }, line.score)
  grid(
    columns: (1.3 * size, width - (if timed { 3.8 } else { 3 }) * size, (if timed { 2.5 } else { 1.7 }) * size),
    rows: (height / 2,) * 2,
    align: (center + horizon, start + horizon, center + horizon),
    stroke: 0.5pt + blue,
    grid.cell(rowspan: 2, fill: cream, text(blue, weight: "bold")[#match.table]),
    ..match.lines.map(line => (name-cell(line, height / 2), score(line))).flatten(),
  )
}

#let tree(sheet, room) = {
  let count = sheet.columns.len()
  let stride = calc.min((room.width + gutter) / count, 110mm)
  let width = stride - gutter
  let margin = (room.width + gutter - count * stride) / 2
  let row = calc.min((room.height - 8mm) / (sheet.rows + if sheet.rows < 4 { 2 } else { 0 }), tallest-row)
  // Each `x` is measured from the side where reading starts.
  let from-left(x) = if mirrored { room.width - x } else { x }
  let put(x, y, body) = place(top + left, dx: from-left(x) - if mirrored { width } else { 0pt }, dy: y, body)
  let middle(at) = 8mm + (at + 0.5) * row
  let heights = sheet.columns.map(column => {
    let gaps = column.boxes.windows(2).map(((upper, lower)) => lower.row - upper.row)
    calc.min(calc.min(4, ..gaps) * row * 0.88, tallest-box, width * 0.45)
  })
  for (index, column) in sheet.columns.enumerate() {
    let (x, height) = (margin + index * stride, heights.at(index))
    put(x, 0pt, box(width: width, align(center, label-text(fitted(column.title, wrap: false)))))
    for match in column.boxes {
      let y = middle(match.row)
      put(x, y - height / 2, match-box(match, width, height, sheet.timed))
      if match.leads_to != none {
        let (to-row, side) = match.leads_to
        let goal = middle(to-row) + (side - 0.5) * heights.at(index + 1) / 2
        place(top + left, curve(
          stroke: 0.7pt + blue,
          curve.move((from-left(x + width), y)),
          curve.line((from-left(x + width + gutter / 2), y)),
          curve.line((from-left(x + width + gutter / 2), goal)),
          curve.line((from-left(x + stride), goal)),
        ))
      }
    }
  }
  let last = sheet.columns.last().boxes.first()
  put(
    margin + (count - 1) * stride,
    middle(last.row) + heights.last() / 2 + 4mm,
    gold-box(width: width, stroke: 1.2pt + gold, inset: 1.5mm, align(center, {
      label-text(fitted(sheet.prize))
      block(above: 1mm, height: 11mm, align(horizon, text(15pt, weight: "bold", squeezed(typed(sheet.winner)))))
    })),
  )
}

#let draw(sheet) = titled-page(sheet, {
  block(height: 1fr, width: 100%, layout(room => tree(sheet, room)))
  block(above: 2mm, text(10pt, grey, sheet.key))
})
