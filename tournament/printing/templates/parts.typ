// What the sheets share: the data, names, the page and its furniture.

#import "art.typ": *

#let job = json(bytes(sys.inputs.document))

#let mirrored = job.language.direction == "rtl"
// For `style`. Hebrew stays upright, so the figures and names among it do too.
#let slanted = if mirrored { "normal" } else { "italic" }

// A whole sentence or label from the catalogue, with `{named}` values. The template must be a literal.
// It is a string, unless a value is content.
#let phrase(template, ..values) = {
  let pieces = job.language.messages.at(template, default: (template,)).first().split(regex("[{}]"))
  let shown(value) = if type(value) in (int, float) { str(value) } else { value }
  let piece((index, words)) = if calc.even(index) { words } else { shown(values.named().at(words, default: none)) }
  pieces.enumerate().map(piece).join()
}

#let right-to-left = regex("[\\p{Hebrew}\\p{Arabic}]+")
#let endless-word = regex("[^\\s-]{19,}")

// It runs the way of its own first letter, or else left to right, and cannot reorder its neighbours.
#let isolated(body) = "\u{2068}" + body + "\u{2069}"

// Text that somebody typed. Past `room` characters it shrinks, and at `least` of its size it wraps.
#let typed(words, room: 100, least: 0.7, lead: none) = {
  let body = if words.contains(endless-word) {
    // A line may break at a space, however thin.
    show endless-word: word => box(word.text.clusters().chunks(5).map(array.join).join(h(0.01pt)))
    words
  } else { words }
  body = lead + if mirrored or words.contains(right-to-left) { isolated(body) } else { body }
  let length = words.clusters().len()
  if length > room { text(calc.max(room / length, least) * 1em, body) } else { body }
}

// A label in a narrow place. It shrinks until its longest word fits or, with `wrap: false`, all of it.
#let fitted(words, wrap: true) = layout(room => {
  let pieces = if wrap { words.split(" ") } else { (words,) }
  let widest = calc.max(1pt, ..pieces.map(piece => measure(piece).width))
  if widest > room.width { text(room.width / widest * 0.99em, words) } else { words }
})

#let dotted(parts, room: 100) = parts.map(typed.with(room: room)).join[ · ]

// Names with commas between, shrinking together once they pass `room` characters.
#let typed-list(names, room: 80) = text(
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

// Typst lays out a cell twice to size an `auto` row or column, which doubles a pack's memory.
// So a list's rows, below its header, get this height unless a name may need a second line.
#let row-heights(people, height, room) = {
  let plain(who) = who.members == () and who.name.clusters().len() <= room
  if people.all(plain) { (auto, height) } else { auto }
}

// The width of a list's column of classes, as an array that is empty when nobody has one.
#let class-column(rows) = {
  let longest = calc.max(0, ..rows.map(row => if row.class == none { 0 } else { row.class.clusters().len() }))
  if longest == 0 { () } else if longest <= 5 { (3.4em,) } else { (5.8em,) }
}

#let crown-key(people) = if people.any(who => who.crown) {
  let defended = people.any(who => who.crown and who.defending)
  text(10pt, grey)[#crown #if defended { phrase("defending champion") } else { phrase("holds the title") }]
}

#let label-text(words) = text(9.5pt, blue, weight: "bold")[#words]
#let tick-box = rect(width: 4.5mm, height: 4.5mm, stroke: 0.9pt + blue, radius: 0.8mm)
#let blank(width) = box(width: width, stroke: (bottom: 0.7pt + grey))
#let gold-box = block.with(width: 100%, fill: cream, stroke: 1pt + gold, radius: 2mm)
#let gold-banner = gold-box.with(stroke: 1.2pt + gold, radius: 3mm)

// A batch of a large document cannot count the others' pages. It leaves marks for `page_numbers.py`.
#let in-batches = job.at("in_batches", default: false)
#let mark(kind, ..details) = context {
  let (page, x, y) = here().position()
  [#metadata((kind: kind, page: page, x: x.pt(), y: y.pt(), ..details.named()))<mark>]
}

// Whether this is part of a long list, and not the last.
#let goes-on(sheet) = sheet.at("goes_on", default: false)

// Pages are counted afresh from each of these, so that a teacher can tell that a packet is whole.
#let packet-start = if in-batches { mark("packet") } else [#metadata(none)<packet>]

#let page-of(page, pages) = strong(phrase("Page {page} of {pages}", page: page, pages: pages))

#let page-number = context if in-batches {
  let (width, height) = measure(page-of(8888, 8888))
  block(width: width, height: height, place(top + left, mark("gap", width: width.pt(), flipped: page.flipped)))
} else {
  let now = here().page()
  let starts = query(<packet>).map(start => start.location().page())
  let first = calc.max(1, ..starts.filter(start => start <= now))
  let next = calc.min(counter(page).final().first() + 1, ..starts.filter(start => start > now))
  if next - first > 1 { page-of(now - first + 1, next - first) }
}

#let footer-text = text.with(8pt, grey)

#let footer(sheet) = footer-text(grid(
  columns: (1fr, auto, auto),
  column-gutter: 6mm,
  align: (start, end),
  dotted((job.event, sheet.title, ..sheet.context), room: 40),
  job.printed,
  page-number,
))

#let masthead(sheet, aside: hanukkiah(17mm)) = {
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 5mm,
    align: (horizon, start + horizon, horizon),
    dreidel(18mm, tilt: -12deg),
    stack(
      spacing: 2.8mm,
      text(11.5pt, grey, [#typed(job.event, room: 50) · #box(job.occasion)]),
      text(27pt, blue, weight: "bold", fitted(sheet.title, wrap: false)),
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

#let bordered-page(sheet, ..rest) = page(background: border, footer: footer(sheet), footer-descent: 4mm, ..rest)

// A list whose header repeats on every page, and whose rows are never split between two.
#let listing(header, rows, ..options) = {
  set grid.cell(breakable: false)
  set par(leading: 0.35em)
  grid(
    stroke: (_, y) => (bottom: if y == 0 { 1pt + blue } else { hairline }),
    inset: (x: 0.45em, y: 0.5em),
    ..options,
    grid.header(..header.map(name => label-text(if type(name) == str { fitted(name) } else { name }))),
    ..rows.flatten(),
  )
}
