#import "parts.typ": *

#let draw(sheet) = bordered-page(
  sheet,
  margin: (x: 24mm, top: 21mm, bottom: 26mm),
  footer-descent: 5mm,
  {
    align(center, stack(
      spacing: 4.5mm,
      pad(bottom: 2mm, hanukkiah(28mm)),
      text(36pt, blue, weight: "bold", fitted(sheet.title, wrap: false)),
      text(15pt, grey, dotted((job.event, ..sheet.context), room: 55)),
      double-rule,
    ))
    set text(if sheet.rows.len() <= 12 { 18pt } else { 13pt })
    let has-contests = sheet.rows.any(row => row.contest != none)
    listing(
      (phrase("Year"), phrase("Champion"), if has-contests { phrase("Division") }, none),
      sheet.rows.map(row => (
        [#text(blue)[*#row.year*] #text(0.7em, grey)[#row.civil_year]],
        person(row.person, room: 26),
        if row.contest != none { text(0.8em, typed(row.contest, room: 14)) },
        text(0.7em, grey, style: slanted)[#row.remark],
      )),
      columns: (auto, 1fr, if has-contests { 36mm } else { 0mm }, auto),
      align: horizon,
    )
    text(10pt, grey)[#crown #phrase("holds the title")]
    if sheet.record != none {
      let (seconds, name, year) = sheet.record
      let time = strong(phrase("{seconds} seconds", seconds: seconds))
      let record = if name == none {
        phrase("The longest spin of all: {time}, in {year}", time: time, year: year)
      } else {
        phrase("The longest spin of all: {time}, by {name} in {year}", time: time, name: typed(name), year: year)
      }
      align(center, gold-box(width: auto, inset: 4mm, text(14pt, record)))
    }
  },
)
