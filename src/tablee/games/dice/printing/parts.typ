// The dice game's pieces: dice, tokens and the board's rows.

#import "/kit.typ": *

#let game = data.game
#let faces = game.faces
#let night = rgb("#4a3f86")
#let hues = faces.zip(("#1fa8a0", "#7a5bc7", "#5aa53c", "#f08a24", "#d6479b", "#d93a3a").map(rgb)).to-dict()

#let face(id, size, radius: 16%) = portrait(
  id,
  size,
  ground: tint(hues.at(id)),
  radius: radius,
  stroke: if in-colour { size / 26 + hues.at(id) } else { size / 70 + ink },
)

#let golden(id, size) = box(width: size, height: size, {
  art("token-gold", size)
  place(center + horizon, portrait(id, size * 0.72, ground: none))
})

// Each colour comes with its shape, as on the screen. Outlines are in hundredths of a token.
#let _shape(size, colour, corners, softness) = {
  let at((x, y)) = (x * size / 100, y * size / 100)
  let toward(from, to) = at(from.zip(to).map(((a, b)) => a + (b - a) * softness))
  let around = corners.enumerate().map(((index, corner)) => (
    toward(corner, corners.at(index - 1)),
    at(corner),
    toward(corner, corners.at(calc.rem(index + 1, corners.len()))),
  ))
  curve(
    fill: paint(rgb(colour)),
    stroke: size / 50 + ink,
    curve.move(around.first().first()),
    ..around.map(((before, corner, after)) => (curve.line(before), curve.quad(corner, after))).flatten(),
    curve.close(mode: "straight"),
  )
}

#let _spokes(count, reach, middle: 50) = range(count).map(index => {
  let angle = 360deg * index / count
  (50 + reach(index) * calc.sin(angle), middle - reach(index) * calc.cos(angle))
})

// For each player: the shape, then the size and the height of the face inside it.
#let players = (
  (size => _shape(size, "#e2543e", _spokes(12, _ => 47), 0.5), 0.68, 0.5),
  (size => _shape(size, "#3b8fd9", ((6, 6), (94, 6), (94, 94), (6, 94)), 0.16), 0.68, 0.5),
  (size => _shape(size, "#55a845", ((50, -8), (106, 95), (-6, 95)), 0.22), 0.58, 0.62),
  (size => _shape(size, "#f2b92c", _spokes(10, i => if calc.even(i) { 53 } else { 35 }, middle: 54), 0.2), 0.6, 0.54),
)

#let token(seat, id, size) = box(width: size, height: size, {
  let (shape, share, middle) = players.at(seat)
  place(top + left, shape(size))
  place(top + center, dy: (middle - share / 2) * size, portrait(id, share * size, ground: white, stroke: rim))
})

#let cell(id, points, size) = box(
  width: size,
  height: size,
  radius: size / 7,
  fill: tint(hues.at(id), by: 92% - points * 3%),
  stroke: size / 80 + pen(hues.at(id)),
  {
    let colour = pen(hues.at(id).darken(22%))
    place(center + horizon, dy: -size / 9, bold(str(points), size: size * 0.52, fill: colour))
    place(center + bottom, dy: -size / 8, row(gap: size / 28, ..range(points).map(_ => circle(
      width: size / 8,
      fill: colour,
    ))))
  },
)

#let picture-cell(id, size) = box(width: size, height: size, {
  face(id, size, radius: size / 7)
  place(top + left, dx: size / 30, dy: size / 30, badge("0", size / 4.6, hues.at(id).darken(22%)))
})
