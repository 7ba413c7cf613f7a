#import "logo.typ": logo
#import "parts.typ": *

#let corners(letters) = {
  let places = (top + start, top + end, bottom + start, bottom + end)
  for (corner, letter) in places.zip(letters) {
    let tilt = if (corner.x == start) != mirrored { -16deg } else { 16deg }
    place(corner, pad(x: 19mm, y: 17mm, dreidel(21mm, letter: letter, tilt: tilt)))
  }
}

#let quietly(words) = text(16pt, grey, style: slanted, words)

#let awarded(award) = (
  text(46pt, weight: "bold", typed(
    award.name, room: 26, least: 0.5, lead: if award.crown { crown + h(0.3em) },
  )),
  ..if award.class_line != none {
    (text(18pt, typed(award.class_line, room: 60)),)
  },
  ..if award.team != none {
    let members = typed-list(award.members, room: 220)
    // Translators: Under the name on a certificate: their team, and who is in it.
    (text(14pt, phrase("of {team}: {members}", team: strong(typed(award.team)), members: members)),)
  },
  quietly(award.deed),
)

#let draw(sheet) = page(
  flipped: true,
  margin: (x: 40mm, top: 18mm, bottom: 20mm),
  background: place(border) + corners(sheet.letters),
  {
    let award = sheet.award
    let champion = award != none and award.champion
    set align(center)
    set par(leading: 0.35em)
    let lines = (
      if logo != none { logo } else { hanukkiah(if champion { 36mm } else { 28mm }) },
      text(if champion { 42pt } else { 36pt }, blue, weight: "bold", fitted(sheet.title, wrap: false)),
      quietly(sheet.presented),
      ..if award == none {
        // Translators: On a blank certificate, above the event's name. {deed} is a line to write on.
        (pad(top: 10mm, blank(160mm)), quietly(phrase("for {deed} at", deed: blank(120mm))))
      } else {
        awarded(award)
      },
      text(22pt, blue, weight: "semibold", dotted((job.event, ..sheet.context), room: 45)),
      ..if award != none and award.spin != none {
        (quietly(award.spin),)
      },
      ..if award != none and award.days_won != none {
        (text(18pt, blue, award.days_won),)
      },
      ..if sheet.wording != "" { (text(16pt, typed(sheet.wording, room: 75)),) },
      // In Hebrew, the two ways of writing the Hebrew date are one.
      text(14pt, dotted(sheet.dates.dedup())),
      pad(top: 8mm, stack(
        spacing: 2mm,
        line(length: 70mm, stroke: 0.7pt + grey),
        text(11pt, grey, typed(sheet.signer, room: 80)),
      )),
    )
    block(height: 100%, stack(spacing: 1fr, ..lines))
  },
)
