#import "parts.typ": *

#let draw(sheet) = bordered-page(
  sheet,
  flipped: not sheet.upright,
  margin: (x: 20mm, top: 19mm, bottom: 23mm),
  {
    let digits = str(sheet.number)
    let size = calc.min(450pt, (if sheet.upright { 860pt } else { 1220pt }) / digits.len())
    place(top + left, dreidel(32mm, letter: "נ", tilt: -14deg))
    place(top + right, dreidel(32mm, tilt: 14deg))
    place(top + center, dy: 3mm, text(50pt, blue, weight: "bold", phrase("Table")))
    place(center + horizon, dy: 3mm, text(
      size, blue, weight: "bold", top-edge: "bounds", bottom-edge: "bounds", digits,
    ))
    place(bottom + center, dy: -1mm, text(30pt, weight: "semibold", {
      set par(leading: 0.2em)
      sheet.context.map(typed.with(room: 22, least: 0.4)).join[ · ]
    }))
  },
)
