// The pupils' sheets. They are drawn in ink alone, to be photocopied.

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

#let labelled(name, count) = stack(words(name), lines(count))

#let spread(..tasks) = tasks.pos().join(v(1fr))

#let chart(columns, height, ..cells) = table(
  columns: columns,
  rows: height,
  stroke: 0.6pt + ink,
  inset: 2.5mm,
  align: (x, _) => horizon + if x == 0 { left } else { center },
  ..cells,
)

#let imagine = spread(
  task(1, "imagine-theme", lines(1)),
  task(2, "imagine-wheel", block(width: 100%, height: 112mm, for index in range(5) {
    let angle = 72deg * index
    place(center + horizon, dx: 62mm * calc.sin(angle), dy: 4mm - 42mm * calc.cos(angle), circle(width: 36mm, stroke: pen))
  })),
  task(3, "imagine-say", lines(5)),
)

#let draw = grid(
  columns: (125mm, 1fr),
  column-gutter: 7mm,
  task(1, "draw-card", framed(none, 125mm, 175mm, radius: 6mm)),
  task(2, "draw-who", stack(
    spacing: 9mm,
    ..("draw-family", "draw-number", "draw-name").map(name => labelled(name, 1)),
    labelled("draw-clue", 5),
  )),
)

#let build = spread(..range(1, 4).map(number => task(number, "build-idea", stack(
  spacing: 5mm,
  lines(2),
  labelled("build-when", 1),
  inline(blank(7mm), words("build-screen"), h(6mm), blank(7mm), words("build-paper")),
))), none)

#let playtest = {
  let pair(left, right) = grid(columns: (auto, 1fr) * 2, column-gutter: 3mm, align: bottom, words(left), lines(1), words(right), lines(1))
  let watched = ("playtest-asks", "playtest-stuck", "playtest-laughs")
  let claims = ("playtest-clear", "playtest-choices", "playtest-suspense", "playtest-again")
  spread(
    pair("playtest-game", "playtest-testers"),
    task(1, "playtest-watch", stack(
      chart((1fr, 80mm), 10mm, ..watched.map(name => (words(name), none)).flatten()),
      pair("playtest-minutes", "playtest-scores"),
    )),
    task(2, "playtest-opinion", chart(
      (1fr, 24mm, 24mm, 24mm),
      9mm,
      none,
      ..("playtest-no", "playtest-somewhat", "playtest-yes").map(name => words(name)),
      ..claims.map(name => (words(name), none, none, none)).flatten(),
    )),
    task(3, "playtest-best", lines(2)),
    task(4, "playtest-advice", lines(2)),
  )
}

#let revise = {
  let questions = (
    say("lab.playtest.length.title"),
    say("lab.playtest.discard.title"),
    say("lab.playtest.lead.title"),
    say("lab.playtest.seats.title"),
    say("lab.playtest.cards.title"),
  )
  spread(
    task(1, "revise-problem", lines(2)),
    task(2, "revise-measure", chart(
      (1fr, 40mm, 40mm),
      12mm,
      none,
      say("lab.fair.before"),
      say("lab.fair.after"),
      ..questions.map(question => (question, none, none)).flatten(),
    )),
    task(3, "revise-change", lines(3)),
    task(4, "revise-decide", lines(2)),
  )
}

#let write = spread(..(
  ("write-story", 3),
  ("write-aim", 1),
  ("write-prepare", 2),
  ("write-turn", 3),
  ("write-special", 3),
  ("write-end", 2),
).enumerate(start: 1).map(((number, (name, count))) => task(number, name, lines(count))))

#let print = {
  let row(skill) = (
    bold(say("guide.rubric.{skill}.title", skill: skill)),
    ..(1, 2, 3).map(level => say("guide.rubric.{skill}.level-{level}", skill: skill, level: level)),
  )
  let levels = (1, 2, 3).map(level => bold(say("guide.rubric.level-{level}", level: level)))
  spread(
    task(1, "print-rubric", chart((28mm, 1fr, 1fr, 1fr), (11mm, 27mm), none, ..levels, ..data.rubric.map(row).flatten())),
    task(2, "print-thanks", lines(3)),
    task(3, "print-proud", lines(2)),
  )
}

#let sheet(number, lesson) = {
  set text(size: 12pt)
  let title = if lesson.id == "chance" { say("lab.chance.title") } else { words(lesson.id + "-title") }
  let name = inline(words("name"), block(width: 38mm, height: 4mm, stroke: (bottom: dotted)))
  banner(data.weeks.at(lesson.week - 1).picture, words("number", number: number), title, ink, beside: name)
  v(2mm)
  (
    play: play,
    chance: chance,
    imagine: imagine,
    draw: draw,
    build: build,
    playtest: playtest,
    revise: revise,
    write: write,
    print: print,
  ).at(lesson.id)
}
