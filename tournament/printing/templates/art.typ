// The colours and the drawings. Gold is never the only signal, since it prints as a pale grey.

#let blue = rgb("#16357a")
#let gold = rgb("#b8860b")
#let bright = rgb("#f2c94c")
#let cream = rgb("#fdf6e0")
#let sky = rgb("#e9effa")
#let grey = luma(80)
#let hairline = 0.5pt + luma(170)

// A polygon whose corners are counted in `unit`s.
#let shape(unit, ..corners) = place(top + left, polygon(
  ..corners.named(),
  ..corners.pos().map(((x, y)) => (x * unit, y * unit)),
))

#let crown = box(width: 0.96em, height: 0.68em, shape(
  0.08em,
  fill: bright,
  stroke: (paint: blue, thickness: 0.055em, join: "round"),
  ..((1.3, 8.5), (0, 1.5), (3.6, 4.6), (6, 0), (8.4, 4.6), (12, 1.5), (10.7, 8.5)),
))

#let dreidel(height, letter: "ג", tilt: 0deg) = {
  let unit = height / 100
  let face = shape.with(unit, stroke: (paint: blue, thickness: 2 * unit, join: "round"))
  rotate(tilt, box(width: 64 * unit, height: height, {
    face(fill: gold, (2, 26), (16, 18), (62, 18), (48, 26))
    face(fill: blue, (29, 1), (35, 1), (35, 22), (29, 22))
    face(fill: bright, (48, 26), (62, 18), (62, 64), (48, 72))
    face(fill: gold, (48, 72), (62, 64), (32, 99))
    face(fill: bright, (2, 72), (48, 72), (32, 99))
    face(fill: cream, (2, 26), (48, 26), (48, 72), (2, 72))
    place(top + left, dx: 2 * unit, dy: 26 * unit, box(
      width: 46 * unit,
      height: 46 * unit,
      align(center + horizon, text(
        52 * unit, blue, weight: "bold", top-edge: "bounds", bottom-edge: "bounds", letter,
      )),
    ))
  }))
}

#let hanukkiah(height) = {
  let unit = height / 100
  let at(x, y) = ((x + 64) * unit, y * unit)
  let draw(..parts) = place(top + left, curve(..parts))
  let metal = (paint: gold, thickness: 3.4 * unit, cap: "round")
  box(width: 128 * unit, height: height, {
    for reach in (14, 28, 42, 56) {
      let depth = 42 + 0.72 * reach
      draw(
        stroke: metal,
        curve.move(at(-reach, 42)),
        curve.cubic(at(-reach, 42 + 0.42 * reach), at(-0.55 * reach, depth), at(0, depth)),
        curve.cubic(at(0.55 * reach, depth), at(reach, 42 + 0.42 * reach), at(reach, 42)),
      )
    }
    draw(stroke: metal, curve.move(at(0, 32)), curve.line(at(0, 94)))
    draw(fill: gold, curve.move(at(-22, 100)), curve.quad(at(0, 82), at(22, 100)), curve.close())
    for x in range(-56, 57, step: 14) {
      let tip = if x == 0 { 0 } else { 10 }
      draw(stroke: 4 * unit + blue, curve.move(at(x, tip + 15)), curve.line(at(x, tip + 31)))
      draw(stroke: metal, curve.move(at(x - 3, tip + 32)), curve.line(at(x + 3, tip + 32)))
      draw(
        fill: bright,
        stroke: 0.9 * unit + gold,
        curve.move(at(x, tip)),
        curve.cubic(at(x + 5, tip + 8), at(x + 4, tip + 13), at(x, tip + 13)),
        curve.cubic(at(x - 4, tip + 13), at(x - 5, tip + 8), at(x, tip)),
      )
    }
  })
}

#let double-rule = stack(
  spacing: 2.2pt,
  line(length: 100%, stroke: 1.6pt + blue),
  line(length: 100%, stroke: 0.9pt + gold),
)

// A border for a whole page, inside what any printer can reach.
#let border = pad(9mm, rect(
  width: 100%,
  height: 100%,
  stroke: 3pt + blue,
  radius: 5mm,
  inset: 2mm,
  rect(width: 100%, height: 100%, stroke: 1.2pt + gold, radius: 3.4mm),
))
