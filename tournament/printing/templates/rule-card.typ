#import "parts.typ": *
#import "one-page.typ": rest-of-page

// A language leaves either out by translating it as a hyphen.
#let reminders(face) = (
  if face.yiddish != "-" { text(style: slanted, face.yiddish) },
  if face.memory_aid != "-" { quote(face.memory_aid) },
).filter(words => words != none).join[ · ]

#let with-italics(words) = for (index, piece) in words.split("_").enumerate() {
  if calc.odd(index) { text(style: slanted, piece) } else [#piece]
}

#let face-card(face) = grid.cell(fill: cream, inset: (x: 2.5mm, y: 4mm), stack(
  spacing: 3mm,
  box(height: 30mm, align(horizon, text(
    130pt, blue, weight: "bold", top-edge: "bounds", bottom-edge: "bounds", face.letter,
  ))),
  text(21pt, blue, weight: "bold", face.name),
  text(12pt, grey)[#reminders(face)],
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
    text(13pt, with-italics(sheet.motto.explanation)),
  )))
  rest-of-page((15pt, 13pt, 12pt, 11pt, 10pt, 9pt, 8pt), grid(
    columns: (auto, 1fr),
    inset: (x: 0.4em, y: 0.55em),
    stroke: (top: hairline),
    ..sheet.details.map(((heading, sentence)) => (text(blue)[*#heading*], sentence)).flatten(),
  ))
})
