#import "parts.typ": *

#let table-number(number) = box(
  width: 30mm,
  height: 21mm,
  stroke: 1.6pt + blue,
  radius: 2.5mm,
  inset: 2mm,
  {
    place(top + center, label-text[Table])
    if number != none { place(bottom + center, dy: -1mm, text(40pt, weight: "bold")[#number]) }
  },
)

#let draw(sheet) = titled-page(sheet, aside: table-number(sheet.table), {
  let seats = sheet.players + (none,) * (sheet.empty_seats + 1)
  let height = calc.min(14mm, 116mm / seats.len() - 3mm)
  let write-in(width, weight: 0.6pt) = box(
    width: width, height: calc.max(height, 6mm), stroke: weight + blue, radius: 1.2mm,
  )
  let score = write-in(23mm, weight: 1.4pt)
  let order = write-in(12mm)
  let boxes = (
    ("Absent", tick-box),
    ..if sheet.timed { range(1, 4).map(n => ([Spin #n], write-in(15mm))) },
    (if sheet.timed { "Best" } else { "Tokens" }, score),
    ..if sheet.went_out { (([Went out\ 1st, 2nd…], order),) },
    ([Spin-off\ order], order),
  )
  let sum-row(words) = (
    table.cell(colspan: 3, align: right + horizon, stroke: none, words),
    table.cell(stroke: none, score),
    table.cell(colspan: boxes.len() - 2, stroke: none, none),
  )

  let rows = seats.enumerate(start: 1).map(((seat, who)) => (
    if seat == seats.len() { text(9pt, grey)[spare] } else { text(15pt, blue)[*#seat*] },
    if who != none {
      set par(leading: 0.35em)
      grid(
        columns: (1fr, auto),
        column-gutter: 1mm,
        text(15pt, person(who, room: if sheet.timed { 18 } else { 30 })),
        text(9pt, grey)[\##who.number],
      )
    },
    ..boxes.map(array.last),
  ))
  if not sheet.timed {
    let expected = if sheet.expected == none [#sheet.purse for each #sheet.noun] else [
      #sheet.expected
    ]
    rows.push(sum-row(text(15pt)[Left in the *pot*]))
    rows.push(sum-row({
      text(15pt)[Total, which should be *#expected*]
      if sheet.expected != none {
        text(10pt, grey)[\ #sheet.purse less for each one absent, #sheet.purse more for the spare]
      }
      if sheet.stakes { text(10pt, grey)[\ and 1 more for each token from the bank] }
    }))
  }
  listing(
    ("Seat", if sheet.noun == "team" { "Team" } else { "Player" }, ..boxes.map(array.first)),
    rows,
    columns: (auto, 1fr, ..(auto,) * boxes.len()),
    inset: 1.5mm,
    align: (x, _) => horizon + if x == 1 { left } else { center },
  )
  v(1fr)
  block(width: 100%, fill: cream, stroke: 0.8pt + gold, radius: 2mm, inset: 3.5mm, {
    text(11.5pt, enum(spacing: 0.65em, ..sheet.instructions))
  })
  v(3mm)
  text(11pt)[Helper #blank(1fr) #h(4mm) Remarks #blank(2fr)]
})
