#import "parts.typ": *

#let card(table, room) = block(
  width: 100%,
  breakable: false,
  stroke: 1.2pt + blue,
  radius: 2.5mm,
  stack(
    block(
      width: 100%,
      fill: blue,
      radius: (top: 2.5mm),
      inset: (x: 0.6em, y: 0.42em),
      text(1.2em, white, weight: "bold")[Table #table.number],
    ),
    pad(0.6em, grid(
      columns: (1.3em, 1fr),
      row-gutter: 0.52em,
      ..table.players.enumerate(start: 1).map(((seat, who)) => (
        text(grey)[#seat],
        person(who, room: room),
      )).flatten(),
    )),
  ),
)

#let draw(sheet) = titled-page(sheet, {
  let players = sheet.tables.map(table => table.players).flatten()
  let (across, size, room) = if sheet.tables.len() <= 2 and players.len() <= 10 {
    (1, 26pt, 36)
  } else if sheet.tables.len() <= 6 { (2, 18pt, 24) } else { (2, 14.5pt, 30) }
  set par(leading: 0.35em)
  text(size, grid(
    columns: (1fr,) * across,
    gutter: 4.5mm,
    ..sheet.tables.map(table => card(table, room)),
  ))
  if sheet.bye != none {
    block(text(16pt)[With a seat waiting in the final: #person(sheet.bye)])
  }
  place(dy: 3mm, [#text(10pt, grey)[Seat 1 spins first.] #h(4mm) #crown-key(players)])
})
