// The parts of a rulebook and of the page that says how to make the game.

#import "/kit.typ": *

#let ruling-mark = box(baseline: 0.08em, rosette(0.75em, 4, fill: pen(rgb("#2d6fb8"))))
#let ours-mark = box(baseline: 0.1em, rosette(0.9em, 10, inner: 0.5, fill: pen(rgb("#d9730d"))))

// In our own sentences, [ruling] and [ours] stand for their marks.
#let marked(sentence) = {
  show " [ruling]": sym.space.nobreak + ruling-mark
  show " [ours]": sym.space.nobreak + ours-mark
  sentence
}

#let chip(body) = box(
  fill: paint(gold),
  stroke: rim,
  radius: 3mm,
  inset: (x: 3mm, y: 1.7mm),
  bold(body, size: 10pt),
)

#let players-and-age = row(chip(data.seats), chip(say("print.age", age: data.age)))

#let banner(colour, illustration) = block(
  width: 100%,
  height: 38mm,
  fill: paint(colour),
  stroke: rim,
  radius: 6mm,
  inset: (x: 7mm, y: 4.5mm),
  {
    let kicker = if data.name == none { say("print.rules") } else { say("print.edition-of") + " " + data.title }
    place(right + horizon, illustration)
    text(11pt, fill: pen(gold.lighten(35%)), weight: 500, kicker)
    v(1.6mm)
    bold(fit(116mm, 16mm, 27pt, title, at: left + horizon), fill: on-paint)
    place(bottom + left, players-and-age)
  },
)

#let heading-in(colour, body) = block(below: 2.4mm, bold(body, size: 14pt, fill: pen(colour)))

#let panel(colour, body, height: 100%, inset: 3mm) = block(
  width: 100%,
  height: height,
  fill: tint(colour, by: 89%),
  stroke: rim,
  radius: 4mm,
  inset: inset,
  body,
)

#let step(number, colour, body) = grid(
  columns: (6mm, 1fr),
  column-gutter: 2mm,
  align: horizon + left,
  badge(str(number), 6mm, colour), body,
)

// House rules and makers, when there are some, then the credit that every edition keeps.
#let colophon(colour, house-rules) = {
  let notes = ()
  if house-rules != () { notes.push((say("print.house-rules"), marked(house-rules.join(" · ")))) }
  if data.makers != none { notes.push((say("print.makers"), data.makers.replace("\n", " · "))) }
  if notes != () {
    let letters = (..house-rules, data.makers).join(default: "").len()
    let height = calc.min(15mm, 4.2mm * (notes.len() + calc.quo(letters, 130)))
    block(width: 100%, below: 2.5mm, stroke: 1pt + pen(gold), radius: 4mm, inset: (x: 3.5mm, y: 2mm), {
      let lines = notes.map(((label, body)) => bold(label + " ", fill: pen(colour)) + h(1mm) + body)
      fit(area.width - 7mm, height, 10pt, lines.join(linebreak()), at: left + horizon)
    })
  }
  set text(7.2pt, fill: ink.lighten(15%))
  [#ruling-mark #say("print.ruling") #h(3mm) #ours-mark #say("print.ours") #h(1fr) #say("print.made-with") \ #data.credit]
}

// The parts share out the spare height, or shrink together if the class's rules need more.
#let one-page(parts) = sheet(context {
  let blocks = parts.filter(part => part != none).map(part => block(width: area.width, part))
  let needed = blocks.map(part => measure(part).height + 2mm).sum()
  let factor = calc.min(1, area.height / needed) * 100%
  align(center, scale(factor, reflow: true, block(height: area.height / (factor / 100%), align(left, blocks.join(v(1fr))))))
})

#let ruler = box(width: 100mm, height: 9mm, fill: tint(gold, by: 55%), stroke: 0.6pt + ink, {
  for tick in range(1, 20) {
    let length = if calc.even(tick) { 3.4mm } else { 2mm }
    place(top + left, dx: tick * 5mm, line(angle: 90deg, length: length, stroke: 0.6pt + ink))
    if calc.even(tick) {
      place(top + center, dx: tick * 5mm - 50mm, dy: 4.6mm, text(8pt, str(calc.quo(tick, 2))))
    }
  }
})

#let page-title(colour, body, note: none) = block(below: 5mm, {
  grid(
    columns: (1fr, auto),
    align: horizon,
    bold(body, size: 22pt, fill: pen(colour)),
    text(fill: ink.lighten(15%), fit(70mm, 7mm, 10pt, title, at: right + horizon)),
  )
  if note != none { v(2.5mm) + note }
})

// What the class adds to the rules, on as many pages as it takes. `entries` are pairs of a picture
// and words, for the pieces that have something special.
#let own-pages(colour, entries, advice: none) = if (data.story, data.paper_rules) != (none, none) or entries != () {
  let margins = if data.paper == "a4" { (x: 10mm, y: 21mm) } else { (x: 13mm, y: 12mm) }
  let section(name, body) = if body != none {
    block(above: 6mm, sticky: true, below: 2.4mm, heading-in(colour, name))
    body
  }
  let lines(passage) = passage.split("\n").map(par).join()
  let artists = pieces.values().map(piece => piece.artist).filter(name => name != none).dedup()
  page(margin: margins, wrapping({
    if data.story == none { page-title(colour, say("print.own-rules")) } else {
      page-title(colour, say("print.story"))
      grid(
        columns: (if "cover" in drawings { 45mm } else { 0mm }, 1fr),
        align: horizon,
        if "cover" in drawings { box(width: 40mm, height: 56mm, radius: 4mm, clip: true, filling("cover", 40mm, 56mm)) },
        text(if data.story.len() < 450 { 13pt } else { 11pt }, lines(data.story)),
      )
    }
    section(say("print.special"), if entries != () {
      if advice != none { block(below: 3mm, advice) }
      let entry((picture, words)) = grid.cell(breakable: false, row(gap: 3mm, picture, text(10pt, words)))
      grid(columns: (1fr, 1fr), column-gutter: 5mm, row-gutter: 3mm, ..entries.map(entry))
    })
    section(say("print.paper-rules"), if data.paper_rules != none {
      panel(colour, height: auto, inset: 4mm, text(11.5pt, lines(data.paper_rules)))
    })
    section(say("print.artists"), artists.join(" · "))
  }))
}

// `steps` are pairs of a verb and how to do it. `contents` pictures what the box holds.
#let guide(colour, steps, contents) = sheet({
  let steps = steps
  if not in-colour { steps.insert(1, (say("print.colour"), say("print.colour-how"))) }
  page-title(colour, say("print.make"))
  grid(
    columns: (1fr,) * steps.len(),
    rows: 39mm,
    column-gutter: 3mm,
    ..steps
      .enumerate(start: 1)
      .map(((number, (verb, how))) => panel(colour, inset: 3.5mm, {
        step(number, colour, bold(verb, size: 14pt))
        v(2.5mm)
        text(if in-colour { 11pt } else { 9.5pt }, how)
      })),
  )
  v(7mm)
  heading-in(colour, say("print.inside"))
  v(1mm)
  contents
  place(bottom, row(gap: 5mm, ruler, box(width: 84mm, text(9.5pt, say("print.ruler")))))
})
