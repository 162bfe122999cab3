// The sheets to play on and to cut up.

#import "/booklet.typ": heading-in, page-title, step
#import "/parts.typ": *

#let board = block(..area, radius: 8mm, fill: if is-mini { white } else { paint(night) }, stroke: if is-mini { 1.5pt + pen(night) } else { rim }, inset: 3.5mm, {
  block(height: 23.5mm, width: 100%, align(center + horizon, row(
    gap: 5mm,
    art("wand", 19mm),
    bold(fit(128mm, 18mm, 28pt, title), fill: if is-mini { pen(night) } else { on-paint }),
    art("sparkle", 17mm),
  )))
  for id in faces {
    block(above: 1.6mm, width: 100%, height: 35.6mm, radius: 4.5mm, fill: paint(cream), stroke: rim, inset: 1.2mm, {
      row(gap: 1.1mm, picture-cell(id, 29.2mm), ..range(1, 6).map(points => cell(id, points, 29.2mm)))
      place(bottom + left, dx: 1.5mm, dy: 0.5mm, bold(
        fit(120mm, 4mm, 10pt, name-of(id), at: left + horizon),
        fill: pen(hues.at(id).darken(30%)),
      ))
      if pieces.at(id).artist != none {
        let signed = say("print.artist", artist: pieces.at(id).artist)
        place(bottom + right, dx: -1.5mm, dy: 0.5mm, fit(55mm, 4mm, 7.5pt, signed, at: right + horizon))
      }
    })
  }
})

#let tile(size, body) = rect(width: size, height: size, inset: 0mm, stroke: cut-line, place(
  center + horizon,
  body,
))

#let golden-tokens(columns) = grid(columns: columns, ..faces.map(id => tile(50mm, golden(id, 48mm))))
#let coloured-tokens = grid(
  columns: 6,
  ..range(players.len()).map(seat => faces.map(id => tile(28mm, token(seat, id, 26.5mm)))).flatten(),
)

#let tokens = {
  page-title(night, say("print.dice.tokens-title"), note: say("print.dice.tokens-how"))
  align(center, stack(spacing: 10mm, golden-tokens(3), coloured-tokens))
}

#let mini-board-and-tokens = align(center, stack(
  spacing: 8mm,
  shrunk(mini-scale, rotate(-90deg, reflow: true, board)),
  shrunk(mini-scale, row(gap: 3mm, golden-tokens(2), coloured-tokens)),
))

#let stickers = {
  page-title(night, say("print.dice.stickers-title"), note: say("print.dice.stickers-how"))
  for (label, size) in ((say("print.dice.small-dice"), 14mm), (say("print.dice.big-dice"), 22mm)) {
    v(2mm)
    heading-in(night, label)
    let one-die(number) = row(gap: 5mm, badge(str(number), 8mm, night), grid(
      columns: 6,
      ..faces.map(id => tile(size, face(id, size * 0.9))),
    ))
    align(center, stack(spacing: 2mm, ..range(1, 6).map(one-die)))
    v(6mm)
  }
}

// A cross of six squares. Each of the seven open seams has one tab.
#let net(side: 21mm, tab: 5mm) = box(width: 4 * side + tab, height: 3 * side + 2 * tab, {
  let at(x, y) = (x * side, y * side + tab)
  let squares = ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2))
  let t = tab / side
  let flap(from, to, (dx, dy)) = {
    let (along-x, along-y) = ((to.at(0) - from.at(0)) * t * 1.45, (to.at(1) - from.at(1)) * t * 1.45)
    (
      from,
      (from.at(0) + along-x + dx * t, from.at(1) + along-y + dy * t),
      (to.at(0) - along-x + dx * t, to.at(1) - along-y + dy * t),
      to,
    )
  }
  let outline = (
    (0, 1),
    ..flap((1, 1), (1, 0), (-1, 0)),
    ..flap((1, 0), (2, 0), (0, -1)),
    ..flap((2, 0), (2, 1), (1, 0)),
    ..flap((4, 1), (4, 2), (1, 0)),
    ..flap((2, 2), (2, 3), (1, 0)),
    ..flap((2, 3), (1, 3), (0, 1)),
    ..flap((1, 3), (1, 2), (-1, 0)),
    (0, 2),
  ).dedup().map(point => at(..point))
  place(polygon(fill: paint(luma(232)), ..outline))
  for (id, square) in faces.zip(squares) {
    let (x, y) = at(..square)
    place(dx: x, dy: y, rect(width: side, height: side, inset: 0mm, fill: white, stroke: dotted, place(
      center + horizon,
      face(id, side - 2.6mm),
    )))
  }
  place(polygon(stroke: (paint: ink, thickness: 0.8pt, join: "round"), ..outline))
})

#let nets = {
  page-title(night, say("print.dice.nets-title"))
  let how = stack(spacing: 4mm, ..range(1, 4).map(n => step(n, night, text(12pt, say("print.dice.nets-steps.{n}", n: n)))))
  grid(columns: (1fr, 1fr), row-gutter: 6mm, align: (left + horizon, right + horizon), ..(net(),) * 5, pad(left: 8mm, how))
}

#let blanks = {
  let (size, columns, count) = if data.style == "blank" { (63.5mm, 2, 6) } else { (92mm, 2, 4) }
  let frame(id) = align(center, stack(
    spacing: 1.6mm,
    rect(width: size, height: size, radius: 3mm, stroke: 0.5pt + faint),
    box(height: 6mm, width: size, align(bottom, if pieces.at(id).renamed {
      bold(fit(size, 6mm, 12pt, name-of(id)))
    } else { line(length: size, stroke: dotted) })),
    text(7pt, name-of(id) + " · " + say("print.file", id: id)),
  ))
  for some in faces.chunks(count) {
    sheet({
      page-title(night, say("print.dice.blank-title"), note: say("print.blank"))
      grid(columns: (1fr,) * columns, row-gutter: size / 15, ..some.map(frame))
    })
  }
}
