// What the sheets share: the data, names, the page and its furniture.

#import "art.typ": *

#let job = json(bytes(sys.inputs.document))

#let right-to-left = regex("^\\P{L}*[\\p{Hebrew}\\p{Arabic}]")
#let endless-word = regex("\\S{19,}")

// Typed text, in a box with its own direction so that it never swaps places with its neighbours.
// Past `room` characters it shrinks, and at `least` of its size it wraps.
#let typed(words, room: 100, least: 0.7, lead: none) = {
  let scale = calc.clamp(room / calc.max(words.clusters().len(), 1), least, 1)
  let direction = if words.contains(right-to-left) { rtl } else { ltr }
  let body = if words.contains(endless-word) {
    show endless-word: word => word.text.clusters().chunks(5).map(array.join).join(h(0pt))
    words
  } else { words }
  box(text(size: scale * 1em, dir: direction, lead + body))
}

#let dotted(parts, room: 100) = parts.map(typed.with(room: room)).join[ · ]

// Names with commas between, shrinking together once they pass `room` characters.
#let typed-list(names, room: 120) = text(
  calc.clamp(room / names.join(", ").clusters().len(), 0.7, 1) * 1em,
  names.map(typed).join[, ],
)

#let person(who, room: 100) = {
  typed(who.name, room: room, lead: if who.crown { crown + h(0.3em) })
  if who.members != () {
    linebreak()
    text(0.75em, grey, weight: "regular", typed-list(who.members))
  }
}

#let crown-key(people) = if people.any(who => who.crown) {
  text(10pt, grey)[#crown defending champion]
}

#let label-text(words) = text(9.5pt, blue, weight: "bold", words)
#let tick-box = box(width: 4.5mm, height: 4.5mm, stroke: 0.9pt + blue, radius: 0.8mm)
#let blank(width) = box(width: width, stroke: (bottom: 0.7pt + grey))

#let footer(sheet) = text(8pt, grey, grid(
  columns: (1fr, auto),
  column-gutter: 6mm,
  align: (left, right),
  dotted((job.event, sheet.title, ..sheet.context), room: 40),
  [#job.printed · page #context here().page()],
))

#let masthead(sheet, aside: hanukkiah(17mm)) = {
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 5mm,
    align: (horizon, left + horizon, horizon),
    dreidel(18mm, tilt: -12deg),
    stack(
      spacing: 2.8mm,
      text(11.5pt, grey, dotted((job.event, job.occasion), room: 50)),
      text(27pt, blue, weight: "bold", sheet.title),
      ..if sheet.context != () { (text(14pt, weight: "semibold", dotted(sheet.context, room: 40)),) },
    ),
    aside,
  )
  block(above: 3.5mm, double-rule)
}

#let titled-page(sheet, aside: hanukkiah(17mm), body, ..options) = page(
  footer: footer(sheet),
  ..options,
  {
    place(top, float: true, scope: "parent", clearance: 5mm, masthead(sheet, aside: aside))
    body
  },
)

// A list whose header repeats on every page, and whose rows are never split between two.
#let listing(header, rows, ..options) = {
  set table.cell(breakable: false)
  table(
    stroke: (_, y) => (bottom: if y == 0 { 1pt + blue } else { hairline }),
    inset: (x: 0.45em, y: 0.5em),
    ..options,
    table.header(..header.map(label-text)),
    ..rows.flatten(),
  )
}
