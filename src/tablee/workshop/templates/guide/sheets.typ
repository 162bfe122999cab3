// The four pupil's sheets. They are drawn in ink alone, to be photocopied.

#import "look.typ": *

#let pen = 0.9pt + ink
#let dotted = (paint: soft, thickness: 0.7pt, dash: "dotted")

#let words(name, ..values) = say("guide.sheet.{part}", part: name, ..values)

#let framed(body, width, height, radius: 2.5mm) = box(
  width: width,
  height: height,
  radius: radius,
  stroke: pen,
  align(center + horizon, body),
)

#let blank(size) = framed(none, size, size)

#let lines(count) = stack(..range(count).map(_ => block(width: 100%, height: 10mm, stroke: (bottom: dotted))))

#let inline(gap: 2.5mm, ..items) = grid(
  columns: items.pos().len(),
  column-gutter: gap,
  align: center + horizon,
  ..items,
)

#let task(number, name, body) = block(width: 100%, stack(
  spacing: 3.5mm,
  grid(
    columns: (auto, 1fr),
    column-gutter: 3mm,
    align: horizon,
    circle(width: 7mm, inset: 0mm, fill: ink, align(center + horizon, bold(str(number), fill: white))),
    bold(words(name)),
  ),
  body,
))

#let play = {
  let by-round(row) = grid(
    columns: (25mm, 1fr),
    row-gutter: 5mm,
    align: horizon,
    ..(1, 2).map(round => (say("class.round", round: round), row)).flatten(),
  )
  let sum = range(6).map(_ => blank(14mm)).intersperse(bold("+", size: 16pt))
  task(1, "play-add", by-round(inline(gap: 2mm, ..sum, bold("=", size: 16pt), framed(none, 22mm, 16mm))))
  v(1fr)
  let ten(last) = stack(
    spacing: 1.5mm,
    grid(columns: (4.9mm,) * 10, rows: 10mm, stroke: 0.6pt + ink),
    align(right, text(str(last), size: 9pt)),
  )
  task(2, "play-colour", by-round(inline(gap: 2mm, ..(10, 20, 30).map(ten))))
  v(1fr)
  let term(name) = stack(spacing: 2.5mm, framed(none, 30mm, 17mm), words(name))
  let sign(sign) = move(dy: -3mm, bold(sign, size: 18pt))
  task(3, "play-compare", align(center, inline(
    gap: 7mm,
    term("play-best"),
    sign("−"),
    term("play-worst"),
    sign("="),
    term("play-gap"),
  )))
  v(1fr)
  let thought(name) = stack(words(name), lines(3))
  task(4, "play-think", grid(columns: (1fr, 1fr), column-gutter: 10mm, thought("play-choose"), thought("play-luck")))
}

#let chance = {
  let event(letter) = bold(upper(letter)) + h(2mm) + words("chance-" + letter)
  let places = ("impossible", "unlikely", "even", "likely", "certain")
  task(1, "chance-guess", stack(
    spacing: 6mm,
    grid(columns: (auto, auto), column-gutter: 10mm, row-gutter: 3.2mm, .."abcde".clusters().map(event)),
    block({
      place(dx: 10%, dy: 6mm, line(length: 80%, stroke: 1mm + ink))
      grid(
        columns: (1fr,) * 5,
        row-gutter: 2.5mm,
        align: center,
        ..places.map(_ => box(width: 12mm, height: 12mm, radius: 2.5mm, stroke: pen, fill: white)),
        ..places.map(place => text(say("lab.chance.answer-{place}", place: place), size: 10.5pt)),
      )
    }),
  ))
  v(1fr)
  let row = inline(gap: 2.6mm, blank(14mm), none, ..range(12).map(_ => circle(width: 8.4mm, stroke: 0.6pt + ink)), bold("="), framed(none, 15mm, 11mm))
  task(2, "chance-try", stack(spacing: 2.4mm, ..(row,) * 6))
  v(1fr)
  task(3, "chance-notice", lines(2))
}

#let invent = {
  let family(number) = framed(
    block(inset: 2.5mm, height: 100%, width: 100%, align(top, text(words("invent-family", number: number), size: 10pt))),
    38mm,
    22mm,
  )
  let head(turn) = rotate(turn, polygon(fill: ink, (0mm, 0mm), (3.4mm, 1.8mm), (0mm, 3.6mm)))
  let verb = stack(spacing: 1.5mm, block(width: 26mm, height: 7mm, stroke: (bottom: dotted)), text(words("invent-verb"), size: 9pt, fill: soft))
  let arrow = stack(spacing: 1mm, verb, inline(gap: 0mm, line(length: 23mm, stroke: 1.4pt + ink), head(0deg)))
  task(1, "invent-ring", align(center, block(width: 176mm, {
    inline(gap: 2.4mm, family(1), arrow, family(2), arrow, family(3))
    block(above: 3mm, width: 138mm, height: 15mm, radius: (bottom: 6mm), stroke: (x: 1.4pt + ink, bottom: 1.4pt + ink), {
      place(top + left, dx: -1.7mm, dy: -2mm, head(-90deg))
      place(center + horizon, verb)
    })
  })))
  v(1fr)
  let card = block(width: 100%, height: 132mm, radius: 6mm, stroke: 1.6pt + ink, inset: 4mm, {
    place(bottom, stack(spacing: 1.5mm, lines(1), align(center, text(words("invent-card-name"), size: 9pt, fill: soft))))
  })
  let asked = (("hunter", 1), ("when", 2), ("does", 3), ("cards", 2))
  grid(
    columns: (98mm, 1fr),
    column-gutter: 8mm,
    task(2, "invent-draw", card),
    task(3, "invent-power", stack(spacing: 8mm, ..asked.map(((name, count)) => stack(words("invent-" + name), lines(count))))),
  )
  v(1fr)
}

#let test = {
  let hunters = range(1, 5)
  task(1, "test-guess", grid(
    columns: (1fr, 32mm, 32mm, 32mm),
    row-gutter: 2.5mm,
    align: (left + horizon,) + (center + horizon,) * 3,
    ..("hunter", "weak", "fair", "strong").map(name => words("test-" + name)),
    ..hunters.map(number => (
      grid(columns: (6mm, 1fr), align: bottom, bold(str(number)), lines(1)),
      ..(blank(8mm),) * 3,
    )).flatten(),
  ))
  v(1fr)
  let bar = block({
    grid(columns: (1fr,) * 10, rows: 8mm, stroke: 0.5pt + ink)
    place(top + left, dx: 50%, dy: -0.8mm, line(angle: 90deg, length: 9.6mm, stroke: 2pt + ink))
  })
  let scale = block(width: 100%, height: 3mm, for mark in range(11) {
    place(dx: mark * 10% - 5mm, box(width: 10mm, align(center, text(str(10 * mark), size: 9pt))))
  })
  let pair(number) = grid(
    columns: (6mm, 15mm, 17mm, 1fr),
    row-gutter: 1.4mm,
    align: horizon,
    grid.cell(rowspan: 2, bold(str(number))),
    ..("lab.fair.before", "lab.fair.after").map(time => (text(say(time), size: 10pt), framed(none, 13mm, 8mm, radius: 1.5mm), bar)).flatten(),
  )
  task(2, "test-measure", pad(right: 3mm, stack(spacing: 4mm, pad(left: 38mm, bottom: -2mm, scale), ..hunters.map(pair))))
  v(1fr)
  task(3, "test-decide", lines(3))
}

#let sheet(number, lesson) = {
  set text(size: 12pt)
  let title = if lesson.id == "chance" { say("lab.chance.title") } else { words(lesson.id + "-title") }
  let name = inline(words("name"), block(width: 38mm, height: 4mm, stroke: (bottom: dotted)))
  banner(lesson.picture, words("number", number: number), title, ink, beside: name)
  v(2mm)
  (play: play, chance: chance, invent: invent, test: test).at(lesson.id)
}
