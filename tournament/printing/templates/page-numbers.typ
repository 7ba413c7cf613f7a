// For a document set in batches: each page's number alone, to be laid over the gap in its footer.

#import "parts.typ": *

#let draw(sheet) = for gap in sheet.gaps {
  page(flipped: gap.flipped, margin: 0pt, place(
    top + left,
    dx: gap.x * 1pt,
    dy: gap.y * 1pt,
    block(width: gap.width * 1pt, align(end, footer-text(page-of(gap.page, gap.pages)))),
  ))
}
