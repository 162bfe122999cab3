// The hunt's cards. A front keeps a white edge and a back has none, so a wobbly cut does no harm.

#import "/look.typ": *
#import "/booklet.typ": marked, step
#import "/sheets.typ": card-size

#let choose = say("print.hunt.choose.{capture}", capture: game.capture)
#let turn = (
  ..if game.hunters != () { (say("print.hunt.power"),) },
  say("print.hunt.draw"),
  say("print.hunt.play"),
)
#let ways-to-play = ("win", "follow", "discard").map(way => (
  say("print.hunt.play-name.{way}", way: way),
  say("print.hunt.play-how.{way}", way: way),
))

#let edge = 3mm
#let inner = (width: card-size.width - 2 * edge, height: card-size.height - 2 * edge)

#let is-drawn(id) = id in drawings and not is-blank

// With `drawing`, that is the whole card.
#let framed(colour, body, drawing: none) = box(..card-size, inset: edge, {
  let ground = if is-light { white } else { tint(colour, by: 80%) }
  box(..inner, radius: 3.5mm, fill: ground, clip: drawing != none, align(top + left, {
    if drawing != none { filling(drawing, inner.width, inner.height, raise: 6mm) }
    body
  }))
  place(top + left, rect(..inner, radius: 3.5mm, stroke: if in-colour { 0.9mm + colour } else { 0.4mm + ink }))
})

#let window(id, size, colour) = if is-blank {
  rect(width: size, height: size, radius: 2.5mm, stroke: 0.5pt + faint)
} else {
  portrait(id, size, ground: if is-light { none } else { tint(colour, by: 95%) }, radius: 3mm)
}

#let caption(id, colour, height) = if is-blank and not pieces.at(id).renamed {
  box(height: height, align(bottom, line(length: 48mm, stroke: dotted)))
} else {
  bold(fit(50mm, height, 13pt, name-of(id)), fill: pen(colour))
}

#let file-hint(id) = if is-blank {
  place(bottom + center, dy: 2.3mm, text(5pt, say("print.file", id: id)))
}

#let pips(count, colour, stroke) = {
  let (size, gap, columns) = if count > 4 { (3.4mm, 0.8mm, 5) } else { (4.4mm, 1.1mm, count) }
  let pip = circle(width: size, fill: pen(colour), stroke: stroke)
  grid(columns: columns, gutter: gap, ..(pip,) * count)
}

// The cards that this one beats, each with its own picture and number.
#let prey-strip(card) = {
  let thumbnail(prey) = box(width: 9.4mm, height: 10.4mm, {
    let kind = prey.first()
    if is-blank { emblem(kind, 8.6mm) } else {
      portrait(prey, 9.4mm, ground: tint(hue(kind)), radius: 1.6mm, stroke: 0.35mm + pen(hue(kind)))
    }
    place(bottom + left, dx: -0.6mm, dy: 0.2mm, badge(prey.last(), 4mm, deep(kind)))
  })
  let verb = stack(spacing: 0.9mm, arrow(6mm), if not is-mini {
    text(weight: 500, fit(10.5mm, 4.6mm, 6.5pt, game.families.at(card.first()).verb))
  })
  row(gap: 0.9mm, verb, ..game.beats.at(card).map(thumbnail))
}

// The same in less room: their families, then their numbers.
#let prey-line(card) = {
  let beaten = game.beats.at(card)
  let numbers = beaten.map(prey => prey.last()).sorted()
  let span = (numbers.first(), numbers.last()).dedup().join("–")
  let emblems = beaten.map(prey => prey.first()).dedup().map(kind => emblem(kind, 6mm))
  row(gap: 1.2mm, arrow(5mm), ..emblems, bold(span, size: 11pt))
}

#let plate-width = inner.width - 6.6mm

#let plate(..lines) = box(
  width: plate-width + 3mm,
  radius: 2.4mm,
  fill: white,
  stroke: rim,
  inset: (x: 1.5mm, top: 1.2mm, bottom: 1.6mm),
  align(center, stack(spacing: 1.2mm, ..lines.pos().filter(line => line != none))),
)

#let signature(id) = if pieces.at(id).artist != none {
  fit(plate-width, 2.2mm, 6.5pt, say("print.artist", artist: pieces.at(id).artist))
}

// What the table plays, then the class's own note.
#let power-text(id) = {
  let piece = pieces.at(id)
  (piece.power, if piece.note != none { text(fill: pen(felt), piece.note) }).filter(said => said != none).join(" ")
}

#let pictured(id, colour, head, foot) = framed(colour, drawing: if is-drawn(id) { id }, {
  let above(room) = {
    let size = calc.min(45mm, room - 15.2mm)
    place(center, dy: (room + 13.4mm - size) / 2, window(id, size, colour))
  }
  // Our picture takes the room that the foot leaves it. Measuring is slow, and most feet are alike.
  if not is-drawn(id) {
    if power-text(id) == none and signature(id) == none { above(61mm) } else {
      context above(inner.height - measure(foot).height - 1.8mm)
    }
  }
  head
  place(center + bottom, dy: -1.8mm, foot)
  file-hint(id)
})

#let front(id) = {
  let card = pieces.at(id).art
  let (kind, number) = card.clusters()
  let (beaten, said) = (game.beats.at(card), power-text(id))
  let token(body) = circle(width: 11.6mm, inset: 0mm, fill: white, stroke: 0.4mm + pen(hue(kind)), place(center + horizon, body))
  let head = {
    let rank = circle(inset: 0mm, width: 12.4mm, fill: white, place(center + horizon, badge(number, 11.6mm, deep(kind))))
    place(dx: 1.4mm, dy: 1.4mm, row(gap: 1.6mm, rank, pips(int(number), deep(kind), if is-drawn(id) { 0.3mm + white })))
    place(right, dx: -2mm, dy: 2mm, emblem(kind, if is-drawn(id) { 9mm } else { 11mm }))
    if card in game.effects { place(dx: 1.8mm, dy: 15mm, token(art("effect-" + game.effects.at(card).id, 9mm))) }
    if card in game.worths { place(right, dx: -1.4mm, dy: 15mm, coin(game.worths.at(card), 12mm)) }
  }
  let has-room = not is-drawn(id) and said == none and beaten.len() <= 4
  pictured(id, hue(kind), head, plate(
    caption(id, deep(kind).darken(15%), if is-drawn(id) { 4.4mm } else { 5.6mm }),
    signature(id),
    if said != none { fit(plate-width, 17mm, 8.5pt, snug: true, said) },
    if beaten != () { if has-room { prey-strip(card) } else { prey-line(card) } },
  ))
}

// A set of cards such as "AS4": its families, then its numbers.
#let card-set(tile) = stack(
  spacing: 0.4mm,
  ..((regex("[A-Z]"), kind => emblem(kind, 5.4mm)), (regex("\d"), digit => badge(digit, 3.8mm, felt)))
    .map(((sign, draw)) => tile.matches(sign).map(found => draw(found.text)))
    .filter(signs => signs != ())
    .map(signs => shrunk(calc.min(1, 2.6 / signs.len()) * 100%, row(gap: 0.3mm, ..signs))),
)

#let power-tiles(tiles) = {
  let tile(body) = box(height: 11.4mm, inset: (x: 0.9mm), radius: 1.8mm, fill: tint(gold, by: 88%), stroke: rim, align(horizon, body))
  row(
    gap: 0.8mm,
    ..if "when" in tiles { (tile(row(gap: 0.4mm, art("tile-when", 7mm), card-set(tiles.when))),) },
    tile(art("do-" + tiles.do, 10.4mm)),
    ..if "cards" in tiles { (tile(card-set(tiles.cards)),) },
  )
}

#let hunter(id) = pictured(id, felt, place(center, dy: 1.8mm, plate(caption(id, felt, 6mm), signature(id))), plate(
  shrunk(if is-drawn(id) { 80% } else { 100% }, power-tiles(pieces.at(id).tiles)),
  fit(plate-width, 23mm, 9.5pt, snug: true, power-text(id)),
))

#let card-heading(body) = align(center, bold(body, size: 15pt, fill: pen(felt)))

#let cycle-card = framed(felt, pad(x: 3mm, y: 4mm, align(center, {
  card-heading(say("print.hunt.who-beats"))
  block(above: 1.5mm, below: 1.5mm, wheel(43mm))
  fit(51mm, 18mm, 9pt, game.families.values().map(family => family.sentence).join(linebreak()))
  place(bottom + center, dy: 2mm, bold(fit(51mm, 6mm, 8pt, say("print.hunt.at-least"))))
})))

#let turn-card = framed(felt, pad(x: 3mm, y: 4mm, {
  set text(8.5pt)
  card-heading(say("print.hunt.turn-title"))
  v(3mm)
  for (number, sentence) in turn.enumerate(start: 1) {
    block(below: 1.1mm, step(number, felt, sentence))
  }
  place(bottom, dy: 2mm, block(width: 100%, fill: white, stroke: rim, radius: 2.4mm, inset: 2mm, fit(
    47.5mm,
    43mm,
    8.5pt,
    at: left + horizon,
    {
      choose.replace(regex(" \[\w+\]"), "")
      for (name, how) in ways-to-play { parbreak() + bold(name + ". ", fill: pen(felt)) + how }
    },
  )))
}))

#let drawn-back = drawings.at("back", default: none)
#let back-ground = if drawn-back != none { rgb(drawn-back.edge) } else { paint(rgb("#2d5fa6")) }

#let on-back(body) = box(..card-size, fill: back-ground, place(center + horizon, body))

#let back = on-back(if drawn-back != none {
  box(..inner, filling("back", inner.width, inner.height))
} else {
  // The crop leaves out the half leaves at the picture's edges.
  box(width: card-size.width - 6.4mm, height: card-size.height - 6.4mm, clip: true, place(
    center + horizon,
    image("/art/back.svg", ..card-size),
  ))
})

// Hunters and rule cards have another back, so that nobody shuffles them into the deck.
#let labelled-back(label, illustration) = on-back(box(
  width: 47mm,
  height: 70mm,
  radius: 6mm,
  fill: paint(cream),
  stroke: if in-colour { 1.2mm + gold } else { rim },
  align(center + horizon, stack(
    spacing: 3mm,
    illustration,
    bold(fit(39mm, 18mm, 16pt, label), fill: pen(felt)),
  )),
))

#let hunter-back = labelled-back(
  say("print.hunt.hunter"),
  stack(..game.families.keys().map(kind => emblem(kind, 14mm)).chunks(2).rev().map(some => row(..some))),
)
#let rules-back = labelled-back(title, art("box", 32mm))

#let blank-back = box(..card-size, inset: edge, box(..inner, radius: 3.5mm, stroke: 0.4mm + ink, {
  place(top + center, dy: -2.3mm, text(5pt, say("print.hunt.back")))
  file-hint("back")
}))
