// Cards laid out on sheets. Every grid is centred on its page, so that backs fall on fronts.

#import "/kit.typ": *

#let card-size = (width: 63.5mm, height: 88.9mm)
#let (_scale, _side) = if is-mini { (mini-scale, 4) } else { (100%, 3) }
#let _cell = (width: card-size.width * _scale, height: card-size.height * _scale)
#let bleed = 2.5mm
#let fold-line = (paint: black, thickness: 0.7pt, dash: "dashed")

#let _marks(columns, rows, cell) = {
  let pen = 0.4pt + black
  for column in range(columns + 1) {
    for y in (-5.5mm, rows * cell.height + 0.5mm) {
      place(dx: column * cell.width, dy: y, line(angle: 90deg, length: 5mm, stroke: pen))
    }
  }
  for index in range(rows + 1) {
    for x in (-5.5mm, columns * cell.width + 0.5mm) {
      place(dx: x, dy: index * cell.height, line(length: 5mm, stroke: pen))
    }
  }
}

// It runs up the left margin, between two cut marks.
#let _note(body, cell) = place(dx: -4.4mm, dy: 3mm, rotate(-90deg, reflow: true, text(
  fill: ink.lighten(20%),
  fit(cell.height - 6mm, 3mm, 7pt, body),
)))

#let _board(columns, rows, cell, body) = page(place(center + horizon, block(
  width: columns * cell.width,
  height: rows * cell.height,
  align(top + left, body),
)))

#let _at(column, line, cell, body) = place(dx: column * cell.width, dy: line * cell.height, body)

#let _outlined(cell, body) = body + place(top + left, rect(..cell, stroke: cut-line))

#let fronts(cards, note, cell: _cell, side: _side) = _board(side, side, cell, {
  for (index, card) in cards.enumerate() {
    _at(calc.rem(index, side), calc.quo(index, side), cell, box(_outlined(cell, card)))
  }
  _marks(side, calc.ceil(cards.len() / side), cell)
  _note(note, cell)
})

// Turning a sheet on its long edge swaps left and right.
#let _backs(cards, ground) = _board(_side, _side, _cell, {
  place(rect(width: 100%, height: 100%, outset: bleed, fill: ground))
  for (index, card) in cards.enumerate() {
    _at(_side - 1 - calc.rem(index, _side), calc.quo(index, _side), _cell, card)
  }
})

// Cards lie on their sides, foot to foot with their backs, and the sheet folds down the middle.
#let _folded(cards, ground) = {
  let cell = (width: _cell.height, height: _cell.width)
  let gutter = 3mm
  let whole = (width: 2 * (cell.width + gutter), height: cell.height)
  let height = cards.len() * cell.height
  _board(1, _side + 1, whole, {
    let back-x = cell.width + 2 * gutter
    place(dx: back-x, rect(width: cell.width, height: height, outset: bleed, fill: ground))
    for (index, card) in cards.enumerate() {
      let y = index * cell.height
      place(dy: y, box(_outlined(cell, rotate(-90deg, reflow: true, card.front))))
      place(dx: back-x, dy: y, rotate(90deg, reflow: true, card.back))
    }
    place(dx: whole.width / 2, dy: -5mm, line(angle: 90deg, length: height + 10mm, stroke: fold-line))
    _marks(1, cards.len(), cell)
    _note(say("print.sides.fold"), cell)
  })
}

// Thick paper is about 0.3 mm. Glued back to back, thinner paper will do.
#let stack-size(count) = (.._cell, depth: count * if data.sides == "fold" { 0.45mm } else { 0.3mm })

// `cards` each have a front and a back; `ground` is the colour around the backs.
#let card-sheets(cards, ground) = {
  let sized(face) = if is-mini { shrunk(_scale, face) } else { face }
  let cards = cards.map(card => (front: sized(card.front), back: sized(card.back)))
  if data.sides == "duplex" { pagebreak(weak: true, to: "odd") }
  if data.sides == "fold" {
    for some in cards.chunks(_side + 1) { _folded(some, ground) }
  } else {
    for some in cards.chunks(_side * _side) {
      fronts(some.map(card => card.front), say("print.sides.{sides}", sides: data.sides))
      if data.sides == "duplex" { _backs(some.map(card => card.back), ground) }
    }
  }
}
