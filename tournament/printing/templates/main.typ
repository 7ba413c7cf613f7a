// Draws each sheet with the template that it names. Names arrive as JSON, never as source.

#import "parts.typ": job

#set document(title: job.title + ": " + job.event)
#set page(
  paper: (a4: "a4", letter: "us-letter").at(job.paper),
  margin: (x: 15mm, top: 14mm, bottom: 19mm),
)
#set text(lang: job.language.code.split("_").first(), dir: (ltr: ltr, rtl: rtl).at(job.language.direction))
#set text(font: "Libertinus Serif", size: 12pt, number-width: "tabular", ligatures: false)
#set par(leading: 0.5em)

#for sheet in job.sheets {
  import sheet.template + ".typ": draw
  draw(sheet)
}
