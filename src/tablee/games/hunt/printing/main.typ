#import "/cards.typ": *
#import "/rulebook.typ": how-to-make, rulebook
#import "/sheets.typ": card-sheets, card-size, fronts

#show: setup

#if is-blank {
  let (factor, side) = if data.style == "blank" { (100%, 3) } else { (145%, 2) }
  let cell = (width: card-size.width * factor, height: card-size.height * factor)
  let cards = (..game.deck.dedup().map(front), ..game.hunters.map(hunter), blank-back)
  for some in cards.chunks(side * side) {
    fronts(some.map(card => shrunk(factor, card)), say("print.blank"), cell: cell, side: side)
  }
} else {
  // Two pages, so that each sheet of cards starts on the front of a leaf.
  rulebook
  how-to-make
  card-sheets(
    (
      ..game.deck.map(id => (front: front(id), back: back)),
      ..game.hunters.map(id => (front: hunter(id), back: hunter-back)),
      ..(cycle-card, turn-card).map(card => (front: card, back: rules-back)),
    ),
    back-ground,
  )
}
