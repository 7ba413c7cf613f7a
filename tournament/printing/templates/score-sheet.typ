#import "parts.typ": *

#let table-number(number) = box(
  width: 30mm,
  height: 21mm,
  stroke: 1.6pt + blue,
  radius: 2.5mm,
  inset: 2mm,
  {
    place(top + center, label-text(phrase("Table")))
    if number != none { place(bottom + center, dy: -1mm, text(40pt, weight: "bold")[#number]) }
  },
)

// What the helper fills in for each seat: a heading, a width, and the weight of its box.
#let fields(sheet) = if sheet.games > 1 { (
  ..range(1, sheet.games + 1).map(n => (phrase("Game {number}", number: n), 11mm, 0.6pt)),
  (phrase("Games won"), 18mm, 1.4pt),
) } else { (
  ..if sheet.timed { range(1, 4).map(n => (phrase("Spin {number}", number: n), 15mm, 0.6pt)) },
  (if sheet.timed { phrase("Best") } else { phrase("Tokens") }, 22mm, 1.4pt),
  ..if sheet.went_out { ((phrase("Went out 1st, 2nd…"), 15mm, 0.6pt),) },
  (phrase("Spin-off order"), 14mm, 0.6pt),
) }

// A row's boxes as one drawing, which Typst makes once for a whole pack. Cells it would not reuse.
#let boxes(fields, height) = block(width: 100%, height: height, {
  let x = 0mm
  for (_, width, weight) in fields {
    place(top + start, dx: if mirrored { -x } else { x }, rect(width: width, height: height, stroke: weight + blue, radius: 1mm))
    x += width + 2mm
  }
})

#let expected-total(sheet) = {
  let purse = sheet.purse
  let named = sheet.expected != none
  if named {
    phrase("Total, which should be {total}", total: strong[#sheet.expected])
  } else if sheet.teams {
    phrase("Total, which should be {tokens} for each team", tokens: strong[#purse])
  } else {
    phrase("Total, which should be {tokens} for each player", tokens: strong[#purse])
  }
  set text(10pt, grey)
  if named and sheet.spare {
    [\ #phrase("{tokens} less for each one absent, {tokens} more for the spare", tokens: purse)]
  } else if named [\ #phrase("{tokens} less for each one absent", tokens: purse)]
  if sheet.stakes [\ #phrase("and 1 more for each token from the bank")]
}

#let draw(sheet) = titled-page(sheet, aside: table-number(sheet.table), {
  let seats = sheet.players + (none,) * (sheet.empty_seats + int(sheet.spare))
  let height = calc.clamp((if sheet.timed { 135 } else { 125 }) / seats.len() - 3, 6, 14) * 1mm
  let fields = fields(sheet)
  let (headings, widths, _) = array.zip(..fields)
  let row-of-boxes = boxes(fields, height)
  // A cell for the column of next tables, which is there only when some are known.
  let onward(cell) = if sheet.players.any(who => who.next != none) { (cell,) } else { () }
  let room = (if sheet.timed { 18 } else { 30 }) - 5 * onward(none).len()
  let sum-row(words) = (
    grid.cell(colspan: 4, align: end + horizon, stroke: none, words),
    grid.cell(stroke: none, boxes(fields.slice(0, 1), height)),
    ..onward(grid.cell(stroke: none, none)),
  )

  let rows = seats.enumerate(start: 1).map(((seat, who)) => (
    if sheet.spare and seat == seats.len() { text(9pt, grey, fitted(sheet.spare_seat)) } else { text(blue, weight: "bold", str(seat)) },
    if who != none { person(who, room: room) },
    if who != none { text(9pt, grey, dir: ltr, box("#" + str(who.number))) },
    tick-box,
    row-of-boxes,
    ..onward(if who != none and who.next != none { text(19pt, weight: "bold", str(who.next)) }),
  ))
  if not sheet.timed and sheet.games == 1 {
    rows += (sum-row(phrase("Left in the pot")), sum-row(if sheet.balances { expected-total(sheet) } else { phrase("Total") }))
  }
  text(15pt, listing(
    (
      phrase("Seat"),
      sheet.heading,
      none,
      phrase("Absent"),
      grid(columns: widths, column-gutter: 2mm, align: center + horizon, ..headings.map(fitted)),
      ..onward(phrase("Next table")),
    ),
    rows,
    rows: row-heights(sheet.players, height + 3mm, 30 - 5 * onward(none).len()),
    columns: (10mm, 1fr, 9mm, 13mm, widths.sum() + 2mm * widths.len(), ..onward(14mm)),
    inset: (x: 1mm, y: 1.5mm),
    align: (center, start, end, center, start, center).map(side => side + horizon),
  ))
  v(1fr)
  gold-box(stroke: 0.8pt + gold, inset: 3.5mm, {
    let steps = sheet.instructions + onward(phrase("Before they get up, tell everyone their next table."))
    text(11.5pt, steps.enumerate(start: 1).map(((n, line)) => [#n. #line]).join[\ ])
  })
  v(3mm)
  text(11pt)[#phrase("Helper") #blank(1fr) #h(4mm) #phrase("Remarks") #blank(2fr)]
})
