#import "/boards.typ": *
#import "/box.typ": game-box
#import "/rulebook.typ": how-to-make, rulebook

#show: setup

#if data.style == "box" {
  // The board lies folded in four, under dice of up to 25 mm.
  let folded(side) = side / 2 * (if is-mini { mini-scale } else { 100% }) + 2mm
  game-box(night, (width: folded(area.width), height: folded(area.height), depth: 30mm), say("print.dice.box"))
} else if is-blank { blanks } else {
  rulebook
  if is-mini { sheet(mini-board-and-tokens) } else { how-to-make + sheet(board) + sheet(tokens) }
  sheet(stickers)
  sheet(nets)
}
