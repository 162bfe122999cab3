// The hunt's cards. A front keeps a white edge and a back has none, so a wobbly cut does no harm.

#import "/kit.typ": *
#import "/booklet.typ": marked, step
#import "/sheets.typ": card-size, is-mini

#let game = data.game
#let choose = say("print.hunt.choose.{capture}", capture: game.capture)
#let turn = (
  ..if game.with-hunters { (say("print.hunt.power"),) },
  say("print.hunt.draw"),
  say("print.hunt.play"),
)
#let ways-to-play = ("win", "follow", "discard").map(way => (
  say("print.hunt.play-name.{way}", way: way),
  say("print.hunt.play-how.{way}", way: way),
))
#let felt = rgb("#2f6f55")
#let hues = (M: rgb("#8a5bd0"), A: rgb("#e09a2f"), S: rgb("#d9534a"))
#let deep(kind) = hues.at(kind).darken(if kind == "A" { 28% } else { 14% })
#let emblem(kind, size) = art("type-" + kind, size)

#let edge = 3mm
#let inner = (width: card-size.width - 2 * edge, height: card-size.height - 2 * edge)

#let framed(colour, body) = box(..card-size, inset: edge, box(
  ..inner,
  radius: 3.5mm,
  fill: tint(colour, by: 80%),
  stroke: if in-colour { 0.9mm + colour } else { 0.4mm + ink },
  align(top + left, body),
))

#let name-line(width) = line(length: width, stroke: dotted)

#let window(id, size, colour) = if is-blank {
  rect(width: size, height: size, radius: 2.5mm, stroke: 0.5pt + faint)
} else {
  portrait(id, size, ground: tint(colour, by: 95%), radius: 3mm)
}

#let caption(id, colour, height) = if is-blank and not pieces.at(id).renamed {
  box(height: height, align(bottom, name-line(48mm)))
} else {
  bold(fit(51mm, height, 13pt, name-of(id)), fill: pen(colour))
}

#let file-hint(id) = if is-blank {
  place(bottom + center, dy: 2.3mm, text(5pt, say("print.file", id: id)))
}

#let pips(count, colour) = row(gap: 1.1mm, ..range(count).map(_ => circle(
  width: 4.4mm,
  fill: pen(colour),
)))

// The cards that this one beats, each with its own picture and number.
#let prey-strip(id) = {
  let kind = game.prey.at(id.first())
  let thumbnail(prey) = box(width: 9.4mm, height: 10.4mm, {
    if is-blank { emblem(kind, 8.6mm) } else {
      portrait(prey, 9.4mm, ground: tint(hues.at(kind)), radius: 1.6mm, stroke: 0.35mm + pen(hues.at(kind)))
    }
    place(bottom + left, dx: -0.6mm, dy: 0.2mm, badge(prey.last(), 4mm, deep(kind)))
  })
  let verb = stack(spacing: 0.9mm, arrow(6mm), if not is-mini {
    text(weight: 500, fit(10.5mm, 4.6mm, 6.5pt, say("print.hunt.verb.{kind}", kind: id.first())))
  })
  box(width: inner.width - 3.6mm, height: 12.6mm, radius: 2.4mm, fill: white, stroke: rim, align(
    center + horizon,
    row(gap: 0.9mm, verb, ..game.beats.at(pieces.at(id).art).map(thumbnail)),
  ))
}

#let front(id) = {
  let (kind, number) = pieces.at(id).art.clusters()
  framed(hues.at(kind), {
    place(center, dy: 14.6mm, window(id, 45mm, hues.at(kind)))
    place(dx: 1.8mm, dy: 1.8mm, row(badge(number, 11.6mm, deep(kind)), pips(int(number), deep(kind))))
    place(right, dx: -2mm, dy: 2mm, emblem(kind, 11mm))
    place(center, dy: 60.6mm, caption(id, deep(kind).darken(15%), 6.8mm))
    place(center + bottom, dy: -1.8mm, prey-strip(id))
    file-hint(id)
  })
}

// A set of cards such as "AS4": its families, then its numbers.
#let card-set(tile) = stack(
  spacing: 0.4mm,
  ..((regex("[A-Z]"), kind => emblem(kind, 5.4mm)), (regex("\d"), digit => badge(digit, 3.8mm, felt)))
    .map(((sign, draw)) => tile.matches(sign).map(found => draw(found.text)))
    .filter(signs => signs != ())
    .map(signs => row(gap: 0.3mm, ..signs)),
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

// What the table plays, then the class's own note.
#let power-text(id) = {
  let piece = pieces.at(id)
  piece.power
  if piece.note != none { " " + text(fill: pen(felt), piece.note) }
}

#let hunter(id) = framed(felt, {
  let piece = pieces.at(id)
  let picture = if piece.note == none { 36mm } else { 27mm }
  let words = inner.height - picture - 30.4mm
  place(center, dy: 2.2mm, caption(id, felt, 7mm))
  place(center, dy: 10mm, window(id, picture, felt))
  place(center + bottom, dy: -1.8mm, box(
    width: inner.width - 3.6mm,
    radius: 2.4mm,
    fill: white,
    stroke: rim,
    inset: 1.5mm,
    stack(spacing: 1.6mm, power-tiles(piece.tiles), fit(inner.width - 6.6mm, words + 1mm, 9.5pt, power-text(id))),
  ))
  file-hint(id)
})

#let card-heading(body) = align(center, bold(body, size: 15pt, fill: pen(felt)))

#let cycle-card = framed(felt, pad(x: 3mm, y: 4mm, {
  card-heading(say("print.hunt.who-beats"))
  v(3.5mm)
  for (kind, prey) in game.prey {
    block(below: 1.6mm, width: 100%, fill: white, stroke: rim, radius: 2.4mm, inset: 1.7mm, align(center, {
      row(gap: 3mm, emblem(kind, 11mm), arrow(7mm), emblem(prey, 11mm))
      v(1.2mm)
      fit(47mm, 3.2mm, 8.5pt, say("print.hunt.beats.{kind}", kind: kind))
    }))
  }
  v(1mm)
  align(center, bold(say("print.hunt.at-least"), size: 9pt))
}))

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
  image(drawn-back.file, ..inner, fit: "contain")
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

#let hunter-back = labelled-back(say("print.hunt.hunter"), stack(
  emblem("M", 18mm),
  row(emblem("S", 18mm), emblem("A", 18mm)),
))
#let rules-back = labelled-back(title, art("box", 32mm))

#let blank-back = box(..card-size, inset: edge, box(..inner, radius: 3.5mm, stroke: 0.4mm + ink, {
  place(top + center, dy: -2.3mm, text(5pt, say("print.hunt.back")))
  file-hint("back")
}))
