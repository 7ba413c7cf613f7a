#import "parts.typ": *

#let card(sheet, one) = {
  text(10pt, grey, typed(job.event, room: 44, least: 0.5))
  v(1fr)
  grid(
    columns: (1fr, 36mm),
    column-gutter: 5mm, // The clear margin that a camera needs.
    align: center + horizon,
    if one.table == none { text(38pt, blue, weight: "bold", fitted(sheet.door)) } else {
      stack(
        spacing: 4mm,
        text(16pt, blue, weight: "bold", phrase("Table")),
        text(if one.table < 1000 { 64pt } else { 48pt }, weight: "bold", str(one.table)),
      )
    },
    image(bytes(one.qr), format: "svg", width: 100%),
  )
  v(1fr)
  align(center, text(9.5pt, font: "DejaVu Sans Mono", dir: ltr, box(one.base) + box(strong(one.path))))
  v(1fr)
  text(10pt, enum(..one.steps))
}

#let draw(sheet) = for cards in sheet.cards.chunks(6) {
  page(footer: footer(sheet), margin: (x: 9mm, top: 11mm, bottom: 17mm), {
    set block(spacing: 0pt)
    set par(spacing: 0pt)
    grid(
      columns: (1fr, 1fr),
      rows: (1fr,) * 3,
      ..cards.map(one => grid.cell(
        stroke: (paint: grey, thickness: 0.5pt, dash: "dashed"),
        block(height: 100%, inset: 5mm, {
          set enum(spacing: 0.55em)
          card(sheet, one)
        }),
      )),
    )
  })
}
