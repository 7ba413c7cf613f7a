// Draws each sheet with the template that it names. Names arrive as JSON, never as source.

#import "parts.typ": in-batches, job, mark, mirrored, right-to-left

#set document(title: job.title + ": " + job.event)
#set page(
  paper: (a4: "a4", letter: "us-letter").at(job.paper),
  margin: (x: 15mm, top: 14mm, bottom: 19mm),
  foreground: if in-batches { mark("page") },
)
#set text(lang: job.language.code.split("_").first(), dir: if mirrored { rtl } else { ltr })
#set text(font: "Libertinus Serif", size: 12pt, number-width: "tabular", ligatures: false)
#set par(leading: 0.5em)
// Hebrew has no italics, and reads badly when spaced out.
#show right-to-left: set text(style: "normal", tracking: 0pt)

#for sheet in job.sheets {
  import sheet.template + ".typ": draw
  draw(sheet)
}
