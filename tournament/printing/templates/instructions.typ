#import "parts.typ": *
#import "one-page.typ": rest-of-page

#let bullet(number) = circle(radius: 3.6mm, fill: bright, stroke: 0.8pt + blue, inset: 0pt, {
  align(center + horizon, text(12pt, blue)[*#number*])
})

#let steps(sheet) = grid(
  columns: (auto, 1fr),
  column-gutter: 4mm,
  row-gutter: 1.15em,
  ..sheet.steps.enumerate(start: 1).map(((number, (heading, words))) => (
    bullet(number),
    [#text(1.11em, blue)[*#heading*] \ #words],
  )).flatten(),
)

#let packets(sheet) = listing(
  (phrase("Packet for"), phrase("On the list"), phrase("Handed out"), phrase("Handed back")),
  sheet.packets.map(((class, pupils)) => (typed(class), [#pupils], tick-box, tick-box)),
  columns: (1fr, 28mm, 28mm, 28mm),
  inset: 1.2mm,
  align: (x, _) => horizon + if x == 0 { start } else { center },
)

#let draw(sheet) = titled-page(sheet, {
  packet-start
  if sheet.notice != none { gold-box(inset: 4mm, sheet.notice) }
  if sheet.packets == () {
    rest-of-page((13.5pt, 12.5pt, 11.5pt, 10.5pt, 9.5pt, 8.5pt), steps(sheet))
  } else {
    text(13.5pt, steps(sheet))
    v(4mm)
    packets(sheet)
  }
})
