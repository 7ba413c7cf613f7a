#import "parts.typ": *

#let sizes = (20pt, 18pt, 16pt, 15pt, 14pt, 13pt, 12pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt)
#let largest-in-columns = 13pt
// What the margins and the gap under the masthead take.
#let (sides, ends) = (30mm, 39mm)

#let cue(words) = text(0.85em, blue, strong(words))

// A name moves to the next line whole.
#let named(call) = {
  box(strong(typed(call.name)))
  if call.members != () [ (#typed-list(call.members))]
}

#let call-line(call, size: 1em) = grid(
  columns: (1fr, auto),
  align: bottom,
  [#call.words #text(size, named(call))],
  if call.prize != none { h(0.5em) + box(strong(call.prize)) },
)

#let speech(step, tight: false) = {
  if step.words != none { block(step.words) }
  if step.roll != () {
    let entries = step.roll.map(((label, names)) => [#typed(label): *#typed(names)*])
    if tight { block(below: 0.9em, entries.map(box).join(h(1.2em, weak: true))) } else {
      grid(columns: (1fr,) * if entries.len() > 12 { 3 } else { 2 }, gutter: 0.6em, ..entries)
    }
  }
  step.calls.map(call-line).join()
  if step.champion != none {
    let (inset, size) = if tight { (0.4em, 1.1em) } else { (0.7em, 1.3em) }
    gold-box(inset: inset, call-line(step.champion, size: size))
  }
  if step.after != none { block(step.after) }
}

#let numbered(number, steps, body) = block(
  breakable: steps.map(step => step.roll.len() + step.calls.len()).sum() > 20,
  grid(columns: (1.5em, 1fr), cue[#number], body),
)

#let in-full(number, step) = numbered(number, (step,), {
  set block(spacing: 0.7em)
  block(sticky: true, cue(typed(step.cue)))
  speech(step)
})

// One of several divisions. How to call people up is said once, in the notice.
#let in-brief(number, steps) = numbered(number, steps, {
  set block(spacing: 0.5em)
  set par(leading: 0.4em)
  for step in steps {
    if step.calls == () and step.champion == none { block(sticky: true, cue(typed(step.cue))) }
    speech(step, tight: true)
  }
})

#let script(sheet, size, across) = {
  set text(size)
  set block(spacing: 1.3em)
  sheet.steps.enumerate(start: 1).map(pair => in-full(..pair)).join()
  if sheet.divisions != () {
    block(above: 0.7em, grid(
      columns: (1fr,) * across,
      column-gutter: 1.2em,
      inset: (y: 0.6em),
      stroke: (top: hairline),
      ..sheet.divisions.enumerate(start: sheet.steps.len() + 1).map(pair => in-brief(..pair)),
    ))
  }
}

// In the largest type that keeps it to one page. What fits in none runs on, in type that is easy to read.
#let draw(sheet) = titled-page(sheet, context {
  let notice = block(below: 4mm, text(11pt, blue, style: slanted, sheet.notice))
  let width = page.width - sides
  let height = page.height - ends - measure(masthead(sheet), width: width).height
  let ways = for size in sizes {
    (notice + script(sheet, size, 1),)
    if size <= largest-in-columns { (notice + script(sheet, size, 2),) }
  }
  let fitting = ways.find(way => measure(way, width: width).height <= height)
  if fitting == none { notice + script(sheet, 12pt, 1) } else { fitting }
})
