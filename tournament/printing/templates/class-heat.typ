#import "parts.typ": *

// Lines close up to keep a heat on one page, but never so far that they cannot be written in.
#let line-height(sheet) = {
  let fitting = (198mm / calc.ceil(sheet.tables.len() / 2) - 16mm) / (sheet.lines + 1)
  if fitting < 6mm { 8.4mm } else { calc.min(fitting, 8.4mm) }
}

#let card(sheet, table) = block(breakable: false, {
  let boxes = sheet.boxes + (phrase("Spin-off"),)
  let number = if table.number == none { blank(9mm) } else { str(table.number) }
  let seats = table.players + (none,) * (sheet.lines - table.players.len())
  let tall(body) = box(height: line-height(sheet) - 2.6mm) + body
  grid(
    columns: (1fr, ..(if boxes.len() > 2 { 9.6mm } else { 15mm },) * boxes.len()),
    stroke: 0.6pt + blue,
    inset: (x: 1mm, y: 1.7mm),
    align: (x, _) => horizon + if x == 0 { start } else { center },
    fill: (_, y) => if y == 0 { sky },
    text(14pt, blue, strong(phrase("Table {table}", table: number))),
    ..boxes.map(name => text(8pt, blue, strong(fitted(name)))),
    ..seats.map(who => (
      grid.cell(inset: (y: 1.3mm), tall(if who != none { text(11pt, person(who, room: 20)) })),
      ..(none,) * boxes.len(),
    )).flatten(),
    ..if sheet.total != none {
      (align(end, phrase("Left in the pot")), tall(none), grid.cell(stroke: none, none))
    },
  )
  if sheet.total != none { block(above: 1.5mm, text(8.5pt, grey, sheet.total)) }
})

#let draw(sheet) = titled-page(sheet, {
  block(text(10.5pt, sheet.note))
  grid(columns: (1fr, 1fr), gutter: 5mm, ..sheet.tables.map(table => card(sheet, table)))
})
