#import "parts.typ": *

#let draw(sheet) = titled-page(sheet, {
  let rebuy(cell) = if sheet.rebuys { (cell,) } else { () }
  listing(
    (sheet.order, phrase("Name, or names on one spin"), phrase("Table"), ..rebuy(phrase("Rebuy"))),
    range(1, sheet.lines + 1).map(n => (text(grey)[#n], none, none, ..rebuy(tick-box))),
    columns: (16mm, 1fr, 22mm, ..rebuy(18mm)),
    rows: (auto, 8.5mm),
    inset: (x: 1.5mm, y: 1.8mm),
    align: (x, _) => horizon + if x == 1 { start } else { center },
  )
})
