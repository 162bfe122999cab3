// The hunt's cards. A front keeps a white edge and a back has none, so a wobbly cut does no harm.

#import "/kit.typ": *
#import "/booklet.typ": marked, step
#import "/sheets.typ": card-size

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
  let verb = stack(spacing: 0.9mm, arrow(6mm), text(6.5pt, weight: 500, say("print.hunt.verb.{kind}", kind: id.first())))
  box(width: inner.width - 3.6mm, height: 12.6mm, radius: 2.4mm, fill: white, stroke: rim, align(
    center + horizon,
    row(gap: 1.2mm, verb, ..game.beats.at(id).map(thumbnail)),
  ))
}

#let front(id) = {
  let (kind, number) = id.clusters()
  framed(hues.at(kind), {
    place(center, dy: 14.6mm, window(id, 45mm, hues.at(kind)))
    place(dx: 1.8mm, dy: 1.8mm, row(badge(number, 11.6mm, deep(kind)), pips(int(number), deep(kind))))
    place(right, dx: -2mm, dy: 2mm, emblem(kind, 11mm))
    place(center, dy: 60.6mm, caption(id, deep(kind).darken(15%), 6.8mm))
    place(center + bottom, dy: -1.8mm, prey-strip(id))
    file-hint(id)
  })
}

#let hunter(id) = framed(felt, {
  let piece = pieces.at(id)
  place(center, dy: 2.4mm, caption(id, felt, 7.4mm))
  place(center, dy: 11.2mm, window(id, 42mm, felt))
  place(center + bottom, dy: -1.8mm, box(
    width: inner.width - 3.6mm,
    height: 26mm,
    radius: 2.4mm,
    fill: white,
    stroke: rim,
    inset: 2mm,
    fit(inner.width - 7.6mm, 22mm, 10.5pt, piece.note),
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
      text(8.5pt, say("print.hunt.beats.{kind}", kind: kind))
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

#let back-ground = if pieces.back.redrawn { rgb(pieces.back.edge) } else { paint(rgb("#2d5fa6")) }

#let on-back(body) = box(..card-size, fill: back-ground, place(center + horizon, body))

#let back = on-back(if pieces.back.redrawn {
  image(pieces.back.picture, ..inner, fit: "contain")
} else {
  // The crop leaves out the half leaves at the picture's edges.
  box(width: card-size.width - 6.4mm, height: card-size.height - 6.4mm, clip: true, place(
    center + horizon,
    image(pieces.back.picture, ..card-size),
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
