#import "parts.typ": *

#let draw(sheet) = {
  let long = sheet.rows.len() > 18
  let has-classes = class-column(sheet.rows) != ()
  titled-page(sheet, columns: if long { 2 } else { 1 }, {
    set text(if long { 11.5pt } else { 14pt })
    if sheet.rows != () {
      listing(
        (sheet.here, phrase("Name"), ..if has-classes { (phrase("Class"),) }, phrase("No.")),
        sheet.rows.map(row => (
          tick-box,
          person(row.person, room: if long { 26 } else { 60 }),
          ..if has-classes { (if row.class != none { text(0.85em, typed(row.class, room: 10)) },) },
          text(0.85em, grey)[#row.person.number],
        )),
        rows: row-heights(sheet.rows.map(row => row.person), 8.2mm, 26),
        columns: (11mm, 1fr, ..class-column(sheet.rows), 12mm),
        align: (x, _) => horizon + if x == 0 { center } else { start },
        inset: (x: 1.5mm, y: 1.8mm),
      )
      crown-key(sheet.rows.map(row => row.person))
    }
    if not goes-on(sheet) {
      let lines = if long { 10 } else { calc.max(20 - sheet.rows.len(), 4) }
      block(above: 7mm, sticky: true, text(14pt, blue, weight: "bold", phrase("Walk-ins")))
      listing(
        (sheet.here, phrase("Name"), phrase("Class or family")),
        ((tick-box, none, none),) * lines,
        columns: (11mm, 1fr, if long { 27mm } else { 45mm }),
        rows: (auto, 9mm),
        inset: (x: 1.5mm, y: 1.8mm),
        align: (center + horizon, horizon, horizon),
      )
    }
  })
}
