#import "parts.typ": *

#let heat-cell(known) = if known != none {
  place(top + left, dx: -0.3em, dy: -0.35em, text(7pt, grey)[T#known.table])
  if known.absent { "A" } else { known.score }
}

#let draw(sheet) = titled-page(sheet, {
  let sums = (sheet.total, "Tables won", "Place")
  let heats = range(1, sheet.heats + 1).map(n => if sheet.heats > 10 [H#n] else [#sheet.round #n])
  let boxes = heats.len() + sums.len()
  let width = calc.min(if sheet.heats > 3 { 15mm } else { 19mm }, 125mm / boxes)
  let spare = (box(height: 3mm), ..(none,) * (boxes + 1))
  set text(if sheet.heats > 10 { 8pt } else { 11.5pt })
  block(text(10.5pt, grey)[
    Ring each table’s top score.
    #if sheet.rows.any(row => row.heats.first() != none) [A small T3 stands for table 3.]
  ])
  listing(
    ("No.", sheet.noun, ..heats, ..sums).map(name => text(calc.min(9.5pt, width / 3.6), name)),
    sheet.rows.map(row => (
      text(grey)[#row.person.number],
      person(row.person, room: 32),
      ..row.heats.map(heat-cell),
      ..(none,) * sums.len(),
    )) + (spare,) * if sheet.rows == () { 22 } else { 3 },
    rows: row-heights(sheet.rows.map(row => row.person), 7.2mm, room: 32),
    columns: (3em, 1fr, ..(width,) * boxes),
    inset: (x: 0.45em, y: 2.2mm),
    stroke: (_, y) => (rest: hairline) + if y == 1 { (top: 1pt + blue) },
    align: (x, _) => horizon + if x == 1 { left } else { center },
    fill: (x, _) => if x == 2 + sheet.heats { sky },
  )
})
