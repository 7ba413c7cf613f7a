// The school's logo, if it has one. Drawn by itself, it shows whether Typst can draw it at all.

#let logo = if "logo" in sys.inputs {
  let content = bytes(json(bytes(sys.inputs.logo)))
  // A PNG starts with the first of these and a JPEG with the second.
  let format = if content.at(0) in (0x89, 0xff) { auto } else { "svg" }
  image(content, format: format, width: 90mm, height: 28mm, fit: "contain")
}

#let draw(sheet) = logo
