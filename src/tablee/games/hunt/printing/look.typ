// The hunt's colours and signs, and the wheel of who beats whom.

#import "/kit.typ": *

#let game = data.game
#let felt = rgb("#2f6f55")
#let hue(kind) = rgb(data.colours.at(kind))
// Dark enough for white to be read on it, whatever colour a class chose.
#let deep(kind) = {
  let (lightness, chroma, angle, ..) = oklch(hue(kind)).components()
  rgb(oklch(calc.min(lightness * 0.9, 54%), chroma * 0.9, angle))
}
#let emblem(kind, size) = art("type-" + kind, size)

#let coin(worth, size) = box(circle(
  width: size,
  inset: 0mm,
  fill: paint(if worth < 0 { ink } else { gold }),
  stroke: size / 22 + if in-colour { white } else { ink },
  place(center + horizon, bold(
    (if worth > 0 { "+" } else { "" }) + str(worth),
    size: size * (0.62 - 0.08 * str(calc.abs(worth)).len()),
    fill: if worth < 0 { on-paint } else { ink },
  )),
))

#let wheel(size) = box(width: size, height: size, {
  let kinds = game.families.keys()
  let disc = size * if kinds.len() > 3 { 0.27 } else { 0.33 }
  let reach = (size - disc) / 2
  let start = if kinds.len() == 2 { -90deg } else { 0deg }
  // A ring with an odd count has no family at its foot.
  let drop = if calc.odd(kinds.len()) { reach * (1 - calc.cos(180deg / kinds.len())) / 2 } else { 0mm }
  let middle(kind) = {
    let angle = start + 360deg * kinds.position(one => one == kind) / kinds.len()
    (size / 2 + reach * calc.sin(angle), size / 2 + drop - reach * calc.cos(angle))
  }
  for (kind, family) in game.families {
    for prey in family.prey {
      let ((x, y), (to-x, to-y)) = (middle(kind), middle(prey))
      let (across, down) = ((to-x - x) / 1mm, (to-y - y) / 1mm)
      let (from, to) = (disc / 2, calc.norm(across, down) * 1mm - disc / 2 - size / 90)
      let (shaft, head) = if kinds.len() > 3 { (size / 70, size / 26) } else { (size / 45, size / 19) }
      let aside = if kind in game.families.at(prey).prey { head * 1.2 } else { 0mm }
      let half = ((from, shaft), (to - 1.7 * head, shaft), (to - 1.7 * head, head))
      let angle = calc.atan2(across, down)
      let turned((along, off)) = (
        x + along * calc.cos(angle) - (off + aside) * calc.sin(angle),
        y + along * calc.sin(angle) + (off + aside) * calc.cos(angle),
      )
      let outline = (..half, (to, 0mm), ..half.rev().map(((along, off)) => (along, -off)))
      place(top + left, polygon(fill: pen(deep(kind)), stroke: size / 150 + white, ..outline.map(turned)))
    }
  }
  for kind in kinds {
    let (x, y) = middle(kind)
    place(top + left, dx: x - disc / 2, dy: y - disc / 2, circle(
      width: disc,
      inset: 0mm,
      fill: white,
      stroke: size / 70 + pen(hue(kind)),
      place(center + horizon, emblem(kind, disc * 0.74)),
    ))
  }
})
