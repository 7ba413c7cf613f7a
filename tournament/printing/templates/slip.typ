#import "parts.typ": *

#let draw(sheet) = titled-page(sheet, {
  set text(14pt)
  block(sheet.note)
  listing(
    sheet.headings,
    range(1, sheet.places + 1).map(place => (strong[#place], none, none)),
    columns: (22mm, 1fr, 30mm),
    rows: (auto, 13mm),
    align: bottom,
  )
  v(10mm)
  [#phrase("Teacher") #blank(1fr) #h(4mm) #phrase("Where and when") #blank(1fr)]
})
