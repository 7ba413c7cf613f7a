#import "parts.typ": *

#let draw(sheet) = page(
  margin: (x: 24mm, top: 21mm, bottom: 26mm),
  background: border,
  footer: footer(sheet),
  footer-descent: 5mm,
  {
    align(center, stack(
      spacing: 4.5mm,
      pad(bottom: 2mm, hanukkiah(28mm)),
      text(36pt, blue, weight: "bold", sheet.title),
      text(15pt, grey, dotted((job.event, ..sheet.context), room: 55)),
      double-rule,
    ))
    set text(if sheet.rows.len() <= 12 { 18pt } else { 13pt })
    let has-contests = sheet.rows.any(row => row.contest != none)
    listing(
      ("Year", "Champion", if has-contests { "Division" }, none),
      sheet.rows.map(row => (
        [#text(blue)[*#row.year*] #text(0.7em, grey)[#row.civil_year]],
        person(row.person, room: 26),
        if row.contest != none { text(0.8em, typed(row.contest, room: 14)) },
        text(0.7em, grey, style: "italic")[#row.remark],
      )),
      columns: (auto, 1fr, if has-contests { 36mm } else { 0mm }, auto),
      align: horizon,
    )
    text(10pt, grey)[#crown holds the title]
    if sheet.record != none {
      let (seconds, name, year) = sheet.record
      let by = if name != none [ by #typed(name)]
      align(center, block(
        fill: cream,
        stroke: 1pt + gold,
        radius: 2mm,
        inset: 4mm,
        text(14pt)[The longest spin of all: *#seconds seconds*,#by in #year],
      ))
    }
  },
)
