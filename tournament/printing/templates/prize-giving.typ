#import "parts.typ": *

#let sizes = (20pt, 18pt, 16pt, 15pt, 14pt, 13pt, 12pt, 11pt, 10pt, 9pt)
// What the margins, the masthead and the notice take.
#let (sides, ends) = (30mm, 76mm)

#let named(call) = {
  strong(typed(call.name))
  if call.members != () [ (#typed-list(call.members))]
}

#let prize(call) = if call.prize != none { box(strong(call.prize)) }

#let speech(step) = {
  if step.words != none { block(step.words) }
  if step.roll != () {
    let entry((label, names)) = [#typed(label): *#typed(names)*]
    grid(columns: (1fr,) * if step.roll.len() > 12 { 3 } else { 2 }, gutter: 0.6em, ..step.roll.map(entry))
  }
  for call in step.calls {
    grid(columns: (1fr, auto), gutter: 1em, [#call.words #named(call)], prize(call))
  }
  if step.champion != none {
    let call = step.champion
    block(width: 100%, fill: cream, stroke: 1pt + gold, radius: 2mm, inset: 0.7em, grid(
      columns: (1fr, auto),
      gutter: 1em,
      align: horizon,
      [#call.words #box(text(1.3em, named(call)))],
      prize(call),
    ))
  }
  if step.after != none { block(step.after) }
}

#let script(steps) = for (number, step) in steps.enumerate(start: 1) {
  block(breakable: step.roll.len() + step.calls.len() > 20, above: 1.3em, grid(
    columns: (1.7em, 1fr),
    text(0.85em, blue)[*#number*],
    {
      set block(spacing: 0.7em)
      block(sticky: true, text(0.85em, blue, strong(typed(step.cue))))
      speech(step)
    },
  ))
}

// In the largest type that keeps it to one page. What fits in none runs on, in type that is easy to read.
#let draw(sheet) = titled-page(sheet, context {
  text(11pt, blue, style: slanted, sheet.notice)
  let body = script(sheet.steps)
  let fits(size) = measure(text(size, body), width: page.width - sides).height <= page.height - ends
  text((..sizes.filter(fits), 12pt).first(), body)
})
