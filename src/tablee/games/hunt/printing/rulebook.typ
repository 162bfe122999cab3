// The hunt's one-page rulebook, pictured with the edition's own cards.

#import "/booklet.typ": *
#import "/cards.typ": *

#let mini(card, factor) = shrunk(factor, box(fill: white, radius: 5mm, stroke: 0.5mm + faint, card))

// Examples use numbers that this deck really has.
#let numbers = game.deck.map(id => id.last()).dedup()
#let low(kind) = front(kind + numbers.at(calc.quo(numbers.len() - 1, 2)))
#let high(kind) = front(kind + numbers.at(calc.quo(numbers.len(), 2)))
#let highest(kind) = front(kind + numbers.last())

#let fan = box(width: 58mm, height: 30mm, {
  for (kind, shift) in (("M", -1), ("S", 1), ("A", 0)) {
    place(center + horizon, dx: shift * 17mm, dy: calc.abs(shift) * 1.6mm - 0.6mm, rotate(
      shift * 11deg,
      mini(highest(kind), 33%),
    ))
  }
})

#let titled(name, note) = heading-in(felt, marked(name) + h(3mm) + text(
  10.5pt,
  weight: 400,
  fill: ink,
  marked(note),
))

#let steps(name, sentences) = {
  heading-in(felt, name)
  stack(spacing: 1.3mm, ..sentences.enumerate(start: 1).map(((n, body)) => step(n, felt, text(10pt, body))))
}

#let who-beats = {
  titled(say("print.hunt.who-beats"), say("print.hunt.at-least"))
  grid(columns: (1fr,) * 3, rows: 37mm, column-gutter: 3mm, ..game
    .prey
    .pairs()
    .map(((kind, prey)) => panel(hues.at(kind), inset: 2.4mm, align(center, {
      let beaten = if kind == "A" { high(prey) } else { low(prey) }
      row(mini(high(kind), 30%), arrow(8mm), mini(beaten, 30%))
      v(2mm)
      text(weight: 500, fit(57mm, 4mm, 10pt, say("print.hunt.beats.{kind}", kind: kind)))
    }))))
}

#let plays = {
  let small(card) = mini(card, 19%)
  let onto(card, pile) = row(gap: 1.5mm, small(card), arrow(5mm), pile)
  let pictures = (
    row(gap: 1.5mm, onto(high("M"), small(low("A"))), arrow(5mm), art("basket", 14mm)),
    onto(low("A"), small(high("A"))),
    onto(low("S"), art("box", 16mm)),
  )
  titled(say("print.hunt.which"), choose)
  grid(columns: (1fr,) * 3, rows: 37.5mm, column-gutter: 3mm, ..ways-to-play
    .zip(pictures)
    .map((((name, how), picture)) => panel(felt, inset: 2.4mm, align(center, {
      bold(name, size: 11.5pt)
      block(height: 21mm, align(horizon, picture))
      fit(57mm, 8.5mm, 9.5pt, how, at: center + top)
    }))))
}

#let hunters = {
  heading-in(felt, marked(say("print.hunt.hunters-title")))
  grid(columns: (1fr, 1fr), column-gutter: 3mm, row-gutter: 1.5mm, ..game.hunters.map(id => {
    row(
      portrait(id, 12.5mm, ground: tint(felt), radius: 2.5mm, stroke: rim),
      fit(78mm, 12mm, 9.5pt, at: left + horizon, [#bold(name-of(id)) · #power-text(id)]),
    )
  }))
}

#let prepare = (
  say("print.hunt.deal"),
  say("print.hunt.flip"),
  if game.with-hunters { say("print.hunt.hunter-then-first") } else { say("print.hunt.first") },
)

#let rulebook = sheet({
  let parts = (
    banner(felt, fan),
    who-beats,
    grid(columns: (1.15fr, 1fr), column-gutter: 4mm, steps(say("print.hunt.prepare-title"), prepare), steps(say("print.hunt.turn-title"), turn)),
    plays,
    if game.with-hunters { hunters },
    heading-in(felt, say("print.hunt.end-title")) + text(10pt, marked((say("print.hunt.end"), say("print.hunt.count.{score}", score: game.score), say("print.hunt.winner")).join(" "))),
    colophon(felt, game.house-rules),
  )
  parts.filter(part => part != none).map(part => block(width: 100%, part)).join(v(1fr))
})

#let how-to-make = guide(
  felt,
  ((say("print.print"), say("print.hunt.print-how.{sides}", sides: data.sides)), (say("print.cut"), say("print.hunt.cut-how")), (say("print.hunt.go"), say("print.hunt.go-how"))),
  {
    let counted(id) = stack(
      spacing: 1.8mm,
      mini(front(id), 47%),
      bold("× " + str(game.deck.filter(card => card == id).len()), size: 12pt),
    )
    let cards = game.deck.dedup()
    set align(center)
    grid(columns: (1fr,) * 6, row-gutter: 6mm, ..cards.map(counted))
    v(7mm)
    grid(columns: (1fr,) * 6, ..(..game.hunters.map(hunter), cycle-card, turn-card).map(card => mini(card, 47%)))
    v(2.5mm)
    bold(say("print.hunt.extras"), size: 12pt)
  },
)
