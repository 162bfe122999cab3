#import "/cards.typ": *
#import "/rulebook.typ": how-to-make, rulebook, special-cards
#import "/box.typ": game-box
#import "/sheets.typ": card-sheets, card-size, fronts, stack-size

#show: setup

#if data.style == "box" {
  let cards = stack-size(game.deck.len() + game.hunters.len() + 2)
  let folded-rules = 4mm
  game-box(felt, (..cards, depth: cards.depth + folded-rules), say("print.hunt.box"))
} else if is-blank {
  let (factor, side) = if data.style == "blank" { (100%, 3) } else { (145%, 2) }
  let cell = (width: card-size.width * factor, height: card-size.height * factor)
  // One of each piece, then every second copy and so on: a teacher prints as far as she has pupils.
  let later = game.deck.dedup().map(id => data.copies.at(id).slice(1)).flatten()
  let cards = (
    ..game.deck.dedup().map(front),
    ..game.hunters.map(hunter),
    blank-back,
    ..later.sorted(key: id => id.last()).map(front),
  )
  for some in cards.chunks(side * side) {
    fronts(some.map(card => shrunk(factor, card)), say("print.blank"), cell: cell, side: side)
  }
} else {
  rulebook
  special-cards
  // A deck to take home needs no guide, unless its backs must be made to fall on its fronts.
  if not is-mini or data.sides == "duplex" { how-to-make }
  card-sheets(
    (
      ..game.deck.dedup().map(id => data.copies.at(id)).flatten().map(id => (front: front(id), back: back)),
      ..game.hunters.map(id => (front: hunter(id), back: hunter-back)),
      ..(cycle-card, turn-card).map(card => (front: card, back: rules-back)),
    ),
    back-ground,
  )
}
