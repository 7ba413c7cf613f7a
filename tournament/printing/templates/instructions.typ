#import "parts.typ": *

#let bullet(number) = circle(radius: 3.6mm, fill: bright, stroke: 0.8pt + blue, inset: 0pt, {
  align(center + horizon, text(12pt, blue)[*#number*])
})

#let draw(sheet) = titled-page(sheet, {
  packet-start
  if sheet.notice != none {
    block(width: 100%, fill: cream, stroke: 1pt + gold, radius: 2mm, inset: 4mm, sheet.notice)
  }
  grid(
    columns: (auto, 1fr),
    column-gutter: 4mm,
    row-gutter: 5.5mm,
    ..sheet.steps.enumerate(start: 1).map(((number, (heading, words))) => (
      bullet(number),
      [#text(15pt, blue)[*#heading*] \ #text(13.5pt, words)],
    )).flatten(),
  )
  if sheet.packets != () {
    v(4mm)
    listing(
      ("Packet for", "On the list", "Handed out", "Back"),
      sheet.packets.map(((class, pupils)) => (typed(class), [#pupils], tick-box, tick-box)),
      columns: (1fr, 28mm, 28mm, 28mm),
      inset: 1.2mm,
      align: (x, _) => horizon + if x == 0 { left } else { center },
    )
  }
})
