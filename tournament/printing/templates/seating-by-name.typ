#import "parts.typ": *

#let draw(sheet) = {
  let long = sheet.rows.len() > 18
  titled-page(sheet, columns: if long { 2 } else { 1 }, {
    set text(if long { 15pt } else if sheet.rows.len() > 12 { 19pt } else { 26pt })
    listing(
      (sheet.noun, phrase("Table"), phrase("Seat")),
      sheet.rows.map(row => (
        person(row.person, room: if long { 22 } else { 32 }),
        text(1.15em, blue, weight: "bold")[#row.table],
        text(0.8em, grey)[#row.seat],
      )),
      rows: row-heights(sheet.rows.map(row => row.person), 1.8em, 22),
      columns: (1fr, 2.8em, 2.3em),
      align: (horizon, end + horizon, end + horizon),
      fill: (_, y) => if y > 0 and calc.even(y) { sky },
    )
    crown-key(sheet.rows.map(row => row.person))
  })
}
