// The hunt's rulebook, pictured with the edition's own cards.

#import "/booklet.typ": *
#import "/cards.typ": *

#let mini(card, factor) = shrunk(factor, box(fill: white, radius: 5mm, stroke: 0.5mm + faint, card))

// Examples use cards that this deck really has.
#let cards = game.deck.dedup()
#let families = game.families.values()
#let of-a-kind = game.families.keys().map(kind => cards.filter(card => card.first() == kind)).filter(some => some != ())

#let fan = box(width: 58mm, height: 30mm, {
  for (index, shift) in ((0, -1), (2, 1), (1, 0)) {
    let card = of-a-kind.at(calc.rem(index, of-a-kind.len())).last()
    place(center + horizon, dx: shift * 17mm, dy: calc.abs(shift) * 1.6mm - 0.6mm, rotate(
      shift * 11deg,
      mini(front(card), 33%),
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
  if families.len() <= 3 and families.all(family => family.prey.len() == 1 and family.example != none) {
    let example((kind, family)) = panel(hue(kind), inset: 2.4mm, align(center, {
      let (card, beaten) = family.example.map(id => mini(front(id), 28%))
      row(card, arrow(8mm), beaten)
      v(1mm)
      text(weight: 500, fit(57mm, 6.5mm, 10pt, family.sentence))
    }))
    grid(columns: (1fr,) * families.len(), rows: 37mm, column-gutter: 3mm, ..game.families.pairs().map(example))
  } else {
    let line((kind, family)) = row(emblem(kind, 6.6mm), text(weight: 500, fit(126mm, 7mm, 11pt, at: left + horizon, family.sentence)))
    panel(felt, height: 43mm, inset: (x: 4mm, y: 1.5mm), row(gap: 7mm, wheel(40mm), stack(spacing: 0.8mm, ..game.families.pairs().map(line))))
  }
}

#let plays = {
  let small(id) = mini(front(id), 19%)
  let onto(id, pile) = row(gap: 1.5mm, small(id), arrow(5mm), pile)
  let winning = families.map(family => family.example).find(pair => pair != none)
  let ordinary = of-a-kind.map(some => some.filter(card => card not in game.effects and card not in game.worths)).filter(some => some != ())
  let (same, other) = if ordinary == () { (of-a-kind.first(),) * 2 } else { (ordinary.at(calc.quo(ordinary.len(), 2)), ordinary.last()) }
  let pictures = (
    if winning == none { art("basket", 14mm) } else {
      row(gap: 1.5mm, onto(winning.first(), small(winning.last())), arrow(5mm), art("basket", 14mm))
    },
    onto(same.first(), small(same.last())),
    onto(other.first(), art("box", 16mm)),
  )
  titled(say("print.hunt.which"), choose)
  grid(columns: (1fr,) * 3, rows: 35.5mm, column-gutter: 3mm, ..ways-to-play
    .zip(pictures)
    .map((((name, how), picture)) => panel(felt, inset: 2.4mm, align(center, {
      bold(name, size: 11.5pt)
      block(height: 20mm, align(horizon, picture))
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

#let rulebook = one-page(
  (
    banner(felt, fan),
    who-beats,
    grid(columns: (1.25fr, 1fr), column-gutter: 4mm, steps(say("print.hunt.prepare-title"), game.prepare), steps(say("print.hunt.turn-title"), turn)),
    plays,
    if game.hunters != () { hunters },
    heading-in(felt, say("print.hunt.end-title")) + text(10pt, marked(game.ending.join(" "))),
    colophon(felt, game.house-rules),
  ),
)

// A card's rule is told once. A note is told for each copy that has its own.
#let special-cards = {
  let told(id) = (pieces.at(id).art, pieces.at(id).note)
  let ids = cards.map(card => data.copies.at(card)).flatten().filter(id => power-text(id) != none).dedup(key: told)
  let entry(id) = {
    let effect = game.effects.at(pieces.at(id).art, default: none)
    let name = bold(name-of(id)) + if effect != none { bold(" · " + effect.name, fill: pen(deep(id.first()))) }
    (mini(front(id), 22%), name + linebreak() + power-text(id))
  }
  let advice = (
    if game.effects.len() > 0 { say("print.hunt.effects-when") },
    if game.effects.values().any(effect => effect.is-free) { say("print.hunt.effects-free") },
  )
  own-pages(felt, ids.map(entry), advice: advice.filter(said => said != none).join(" "))
}

#let how-to-make = guide(
  felt,
  ((say("print.print"), say("print.hunt.print-how.{sides}", sides: data.sides)), (say("print.cut"), say("print.hunt.cut-how")), (say("print.hunt.go"), say("print.hunt.count-cards", count: game.deck.len()))),
  {
    let columns = if cards.len() <= 12 { 6 } else if cards.len() <= 27 { 9 } else { 12 }
    let small(card) = mini(card, 282% / columns)
    let counted(id) = stack(
      spacing: 1.8mm,
      small(front(id)),
      bold("× " + str(game.deck.filter(card => card == id).len()), size: 12pt),
    )
    set align(center)
    grid(columns: (1fr,) * columns, row-gutter: 5mm, ..cards.map(counted))
    v(6mm)
    row(..(..game.hunters.map(hunter), cycle-card, turn-card).map(small))
    v(2.5mm)
    bold(if game.hunters == () { say("print.hunt.rule-cards") } else { say("print.hunt.extras") }, size: 12pt)
  },
)
