#import "parts.typ": *

#let banner(champion) = gold-banner(
  inset: 5mm,
  align(center, stack(
    spacing: 3.5mm,
    text(15pt, blue, smallcaps(champion.title)),
    text(28pt, blue, weight: "bold", par(leading: 0.35em, person(champion.person, room: 32))),
    text(12pt, style: slanted, typed(champion.story)),
  )),
)

#let cut-line(span) = grid.cell(colspan: span, inset: (x: 0pt, y: 1.5mm), stroke: none, {
  let dashes = line(length: 100%, stroke: (paint: blue, thickness: 1.4pt, dash: "dashed"))
  grid(
    columns: (1fr, auto, 1fr),
    column-gutter: 2mm,
    align: horizon,
    dashes, label-text(phrase("the cut")), dashes,
  )
})

// A heading over figures, in lines about as narrow as they are.
#let stacked(name) = {
  let lines = ("",)
  for word in name.matches(regex("[^ -]+-? *")).map(found => found.text) {
    if lines.last() != "" and (lines.last() + word).trim().clusters().len() > 7 { lines.push("") }
    lines.last() += word
  }
  lines.map(str.trim).join(linebreak())
}

#let score-cell(score, decided) = {
  let figure = if score.absent { text(0.75em, grey, score.text) } else if score.won {
    box(text(gold)[★] + strong(score.text))
  } else { score.text }
  if decided { grid.cell(fill: sky, strong(figure)) } else { figure }
}

#let draw(sheet) = titled-page(sheet, flipped: sheet.columns.len() > 8, {
  let scores = sheet.columns.len()
  let has-classes = class-column(sheet.rows) != ()
  let roomy = sheet.rows.len() <= 16 and scores <= 5
  set text(if scores > 16 { 8pt } else if roomy { 14pt } else { 11pt })
  if sheet.champion != none { banner(sheet.champion) }

  let rows = sheet.rows.map(row => (
    strong[#row.place],
    text(weight: if row.through { "bold" } else { "regular" }, person(row.person, room: 30)),
    ..if has-classes { (if row.class != none { typed(row.class, room: 10) },) },
    ..row.scores.zip(row.decided).map(pair => score-cell(..pair)),
    text(0.78em, grey, style: slanted, row.remarks.join(",\n", default: "")),
  ))
  if sheet.cut != none { rows.insert(sheet.cut, cut-line(rows.first().len())) }
  let wording = if has-classes { 2 } else { 1 }
  let headings = sheet.columns.map(stacked)
  listing(
    (sheet.words.place, sheet.words.name, ..if has-classes { (phrase("Class"),) }, ..headings, "").map(name => {
      if scores > 16 { text(7pt, name) } else { name }
    }),
    rows,
    inset: (x: if scores > 12 { 0.3em } else { 0.45em }, y: 0.5em),
    columns: (auto, 1fr, ..class-column(sheet.rows), ..(auto,) * (scores + 1)),
    // Figures line up by their last digit, whichever way the page reads.
    align: (center, ..(start,) * wording, ..(right,) * scores, start).map(side => side + horizon),
  )
  if sheet.key != none { block(text(10pt, grey, sheet.key)) }
  crown-key(sheet.rows.map(row => row.person))
})
