#import "parts.typ": *

#let sums(lines, gap) = grid(
  columns: (1fr, auto),
  column-gutter: 4mm,
  align: (start, end),
  row-gutter: gap,
  ..lines.map(((label, amount)) => (typed(label, room: 30), strong(amount))).flatten(),
)

#let ledger(list) = {
  block(above: 7mm, below: 2mm, sticky: true, text(14pt, blue, weight: "bold", list.title))
  let figures = list.header.len() - 2
  let rows = list.rows.map(((number, name, ..rest)) => (number, typed(name, room: 34), ..rest))
  if list.total != () { rows.push(list.total.map(cell => grid.cell(fill: sky, strong(cell)))) }
  listing(
    list.header,
    rows,
    columns: (13mm, 1fr, ..(if figures == 1 { 34mm } else if figures <= 5 { 22mm } else { auto },) * figures),
    // Amounts keep to the right in every language, so that their decimals line up.
    align: (end, start, ..(right,) * figures).map(side => side + horizon),
  )
}

#let draw(sheet) = titled-page(sheet, {
  set text(11pt)
  grid(
    columns: (3fr, 2fr),
    column-gutter: 8mm,
    align: horizon,
    gold-banner(inset: 5mm, text(15pt, blue, sums(sheet.shares, 4mm))),
    sums(sheet.sums, 3.5mm),
  )
  text(9.5pt, grey, style: slanted, sheet.note)
  sheet.lists.map(ledger).join()
})
