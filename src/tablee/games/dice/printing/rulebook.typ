// The dice game's one-page rulebook, pictured with the edition's own faces.

#import "/booklet.typ": *
#import "/boards.typ": board
#import "/parts.typ": *

#let die(id, size: 12mm) = box(radius: 2.4mm, fill: white, stroke: 0.5mm + ink, inset: 0.9mm, face(
  id,
  size - 1.8mm,
))

#let enchanted(id) = box(die(id) + place(top + right, dx: 2.6mm, dy: -3mm, art("sparkle", 7.5mm)))

#let tossed = box(width: 60mm, height: 29mm, {
  for (index, (x, y, angle)) in ((0, 8, -14deg), (20, 0, 6deg), (40, 8, 16deg)).enumerate() {
    place(dx: x * 1mm, dy: y * 1mm, rotate(angle, die(faces.at(2 * index), size: 19mm)))
  }
})

// One turn, followed through the four pictures: `wild` is enchanted, and `aim`'s row is scored.
#let (wild, aim) = (faces.at(1), faces.at(3))

#let slide = {
  let size = 13mm
  let holding(points, seat) = box(cell(aim, points, size) + place(center + horizon, token(seat, aim, size - 1mm)))
  box({
    row(gap: 0.6mm, picture-cell(aim, size), cell(aim, 1, size), cell(aim, 2, size), holding(3, 0), holding(4, 1), cell(aim, 5, size))
    place(top + left, dx: 4 * (size + 0.6mm) - 4mm, dy: -5.4mm, rotate(180deg, arrow(7mm)))
  })
}

#let turn = (
  (say("print.dice.enchant"), say("print.dice.enchant-how"), row(gap: 3mm, art("wand", 18mm), golden(wild, 21mm), arrow(7mm), enchanted(wild))),
  (
    say("print.dice.throw"),
    say("print.dice.throw-how"),
    row(
      gap: 1.4mm,
      die(aim),
      die(aim),
      enchanted(wild),
      pad(left: 1.5mm, art("cup", 15mm)),
      rotate(-14deg, die(faces.at(0), size: 10mm)),
      rotate(12deg, die(faces.at(4), size: 10mm)),
    ),
  ),
  (
    say("print.dice.row"),
    say("print.dice.row-how.{scoring}", scoring: game.scoring) + " " + say("print.dice.count-how"),
    row(gap: 1.6mm, die(aim), die(aim), die(aim), enchanted(wild), pad(left: 2mm, arrow(7mm)), cell(aim, 4, 15mm)),
  ),
  (say("print.dice.place"), say("print.dice.place-how"), slide),
)

#let turns-table = table(
  columns: (auto,) + (7.5mm,) * game.turns.len(),
  align: (x, _) => horizon + if x == 0 { left } else { center },
  inset: 2mm,
  stroke: 0.6pt + pen(night.lighten(40%)),
  fill: (_, y) => if y == 0 { tint(night) },
  say("print.dice.players"), ..range(game.turns.len()).map(index => str(index + 1)),
  marked(say("print.dice.turns")), ..game.turns.map(count => bold(str(count))),
)

#let rulebook = {
  let section(name, body) = heading-in(night, name) + marked(body)
  let parts = (
    banner(night, tossed),
    grid(columns: (1fr, auto), column-gutter: 6mm, align: horizon, section(say("print.dice.prepare-title"), say("print.dice.prepare")), turns-table),
    {
      heading-in(night, say("print.dice.turn-title"))
      let panels = turn.enumerate(start: 1).map(((number, (name, how, picture))) => panel(night, {
        step(number, night, bold(name, size: 12.5pt))
        block(width: 100%, height: 24mm, align(center + horizon, picture))
        fit(87mm, 13mm, 10.5pt, marked(how), at: left + top)
      }))
      grid(columns: (1fr, 1fr), rows: 49mm, gutter: 3mm, ..panels)
    },
    section(say("print.dice.five-title"), say("print.dice.five")),
    section(say("print.dice.nothing-title"), say("print.dice.nothing")),
    section(say("print.dice.end-title"), say("print.dice.end")),
    colophon(night, game.house-rules),
  )
  one-page(parts)
  let noted = faces.filter(id => pieces.at(id).note != none)
  own-pages(night, noted.map(id => (die(id, size: 16mm), bold(name-of(id)) + linebreak() + pieces.at(id).note)))
}

#let how-to-make = guide(
  night,
  ((say("print.print"), say("print.dice.print-how")), (say("print.cut"), say("print.dice.cut-how")), (say("print.dice.make-dice"), say("print.dice.make-dice-how"))),
  {
    let labelled(body, label) = align(center, stack(spacing: 3mm, body, bold(label, size: 12pt)))
    let coloured = range(players.len()).map(seat => faces.map(id => token(seat, id, 13.5mm)))
    grid(
      columns: (1fr, 1fr),
      column-gutter: 4mm,
      labelled(shrunk(48%, board), say("print.dice.board")),
      stack(
        spacing: 11mm,
        labelled(row(gap: 0.4mm, ..faces.map(id => golden(id, 15mm))), say("print.dice.golden")),
        labelled(grid(columns: 6, gutter: 1mm, ..coloured.flatten()), say("print.dice.coloured")),
        labelled(row(..faces.slice(0, 5).map(id => die(id, size: 14.5mm))), say("print.dice.dice")),
      ),
    )
  },
)
