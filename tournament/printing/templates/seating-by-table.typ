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
      text(1.2em, white, weight: "bold", phrase("Table {table}", table: table.number)),
    ),
    pad(0.6em, grid(
      columns: (1.3em, 1fr),
      row-gutter: 0.52em,
      ..table.players.map(who => (
        text(grey)[#who.seat],
        person(who, room: room),
      )).flatten(),
    )),
  ),
)

#let draw(sheet) = titled-page(sheet, {
  let players = sheet.tables.map(table => table.players).flatten()
  // A card is never split, so the tallest must fit a page. This counts its lines, roughly.
  let lines(who) = 1 + calc.ceil((who.name, ..who.members).join().clusters().len() / 50)
  let tallest = calc.max(..sheet.tables.map(table => table.players.map(lines).sum()))
  let (across, size, room) = if tallest > 30 {
    (1, 16pt, 50)
  } else if sheet.tables.len() <= 2 and players.len() <= 10 {
    (1, calc.min(26pt, 460pt / tallest), 36)
  } else if sheet.tables.len() <= 6 and tallest <= 20 { (2, 18pt, 24) } else { (2, 14.5pt, 30) }
  set par(leading: 0.35em)
  text(size, grid(
    columns: (1fr,) * across,
    gutter: 4.5mm,
    ..sheet.tables.map(table => card(table, room)),
  ))
  if sheet.bye != none {
    block(text(16pt, phrase("With a seat waiting in the final: {name}", name: person(sheet.bye))))
  }
  if sheet.byes != () {
    block(text(16pt, phrase("With a bye to the next round: {names}", names: typed-list(sheet.byes))))
  }
  place(dy: 3mm, [#text(10pt, grey, phrase("Seat 1 spins first.")) #h(4mm) #crown-key(players)])
})
