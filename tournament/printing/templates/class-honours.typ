#import "parts.typ": *

#let banner(winners) = gold-banner(
  inset: 4mm,
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 4mm,
    align: center + horizon,
    dreidel(18mm, tilt: -12deg),
    stack(
      spacing: 3.5mm,
      text(15pt, blue, smallcaps(winners.title)),
      text(38pt, blue, weight: "bold", par(leading: 0.35em, typed-list(winners.classes, room: 14))),
    ),
    dreidel(18mm, tilt: 12deg),
  ),
)

#let medal(place) = box(
  width: 1.35em,
  height: 1.35em,
  radius: 50%,
  ..if place <= 3 { (fill: if place == 1 { bright } else { cream }, stroke: 0.8pt + gold) },
  align(center + horizon, text(blue, weight: "bold")[#place]),
)

#let champions(row) = {
  row.champions.map(person.with(room: 28)).join(linebreak())
  if row.others != none { text(0.75em, grey)[ #row.others] }
}

#let draw(sheet) = bordered-page(
  sheet,
  margin: (x: 22mm, top: 18mm, bottom: 25mm),
  {
    let count = sheet.rows.len()
    align(center, stack(
      spacing: 4mm,
      pad(bottom: 2.5mm, hanukkiah(if count <= 14 { 26mm } else { 14mm })),
      text(34pt, blue, weight: "bold", fitted(sheet.title, wrap: false)),
      text(14pt, grey, dotted((job.event, ..sheet.context), room: 55)),
      double-rule,
    ))
    banner(sheet.winners)
    set text(if count <= 8 { 18pt } else if count <= 14 { 14pt } else { 11pt })
    listing(
      ("place", "class", "champions", "players", "merit").map(key => sheet.headings.at(key)),
      sheet.rows.map(row => (
        medal(row.place),
        text(blue, weight: "bold", typed(row.class, room: 10)),
        champions(row),
        text(0.8em, grey)[#row.players],
        text(0.8em, row.merit),
      )),
      columns: (auto, if sheet.rows.any(row => row.class.clusters().len() > 5) { 34mm } else { 20mm }, 1fr, auto, auto),
      inset: (x: 2mm, y: if count <= 8 { 3mm } else if count <= 14 { 1.6mm } else { 0.8mm }),
      align: (center, start, start, right, right).map(side => side + horizon),
    )
    align(center, text(10pt, grey, style: slanted, sheet.method))
    crown-key(sheet.rows.map(row => row.champions).flatten())
  },
)
