#import "parts.typ": *

#let heat-cell(known) = if known != none {
  place(top + start, dx: if mirrored { 0.3em } else { -0.3em }, dy: -0.35em, text(7pt, grey, known.table))
  known.score
}

#let draw(sheet) = titled-page(sheet, {
  let heats = sheet.heats.len()
  let boxes = heats + sheet.sums.len()
  let width = calc.min(if heats > 3 { 15mm } else { 19mm }, 125mm / boxes)
  let spare = (box(height: 3mm), ..(none,) * (boxes + 1))
  set text(if heats > 10 { 8pt } else { 11.5pt })
  block(text(10.5pt, grey, sheet.note))
  listing(
    (phrase("No."), sheet.noun, ..sheet.heats, ..sheet.sums).map(name => text(calc.min(9.5pt, width / 3.6), fitted(name))),
    sheet.rows.map(row => (
      text(grey)[#row.person.number],
      person(row.person, room: 32),
      ..row.heats.map(heat-cell),
      ..(none,) * sheet.sums.len(),
    )) + (spare,) * if sheet.rows == () { 22 } else if goes-on(sheet) { 0 } else { 3 },
    rows: row-heights(sheet.rows.map(row => row.person), 7.2mm, 32),
    columns: (3em, 1fr, ..(width,) * boxes),
    inset: (x: 0.45em, y: 2.2mm),
    stroke: (_, y) => (rest: hairline) + if y == 1 { (top: 1pt + blue) },
    align: (x, _) => horizon + if x == 1 { start } else { center },
    fill: (x, _) => if x == 2 + heats { sky },
  )
})
