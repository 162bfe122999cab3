#import "/boards.typ": *
#import "/rulebook.typ": how-to-make, rulebook

#show: setup

#if is-blank { blanks } else {
  rulebook
  how-to-make
  for part in (board, tokens, stickers, nets) { sheet(part) }
}
