#import "parts.typ": *

#let face-card(face) = grid.cell(fill: cream, inset: (x: 2.5mm, y: 4mm), stack(
  spacing: 3mm,
  box(height: 30mm, align(horizon, text(
    130pt, blue, weight: "bold", top-edge: "bounds", bottom-edge: "bounds", face.letter,
  ))),
  text(21pt, blue, weight: "bold", face.name),
  text(12pt, grey)[_#face.yiddish;_ · “#face.memory_aid”],
  text(14pt, weight: "semibold", par(leading: 0.4em, face.effect)),
))

#let draw(sheet) = titled-page(sheet, {
  if sheet.faces == () {
    align(center, pad(y: 5mm, dreidel(55mm, tilt: 14deg)))
  } else {
    grid(
      columns: (1fr,) * 4,
      column-gutter: 3mm,
      align: center,
      stroke: 1.2pt + gold,
      ..sheet.faces.map(face-card),
    )
  }
  align(center, pad(y: 1mm, stack(
    spacing: 3.5mm,
    text(26pt, blue, weight: "bold", typed(sheet.motto.hebrew)),
    text(13pt)[The letters stand for _#sheet.motto.transliteration;_: “#sheet.motto.meaning”.],
  )))
  let length = sheet.details.flatten().join().len()
  set text(if length < 750 { 15pt } else if length < 1000 { 13pt } else { 11pt })
  grid(
    columns: (auto, 1fr),
    inset: (x: 0.4em, y: 0.55em),
    stroke: (top: hairline),
    ..sheet.details.map(((heading, sentence)) => (text(blue)[*#heading*], sentence)).flatten(),
  )
})
