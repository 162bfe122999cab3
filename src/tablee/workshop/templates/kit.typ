// What every game's templates share: the data, the look, and text that fits its box.

#let data = json("/data.json")
#let pieces = data.pieces
#let _edges = json("/edges.json")
// People's pictures, by the name of ours or the copy that each replaces, with their edges' colour.
#let drawings = data.drawings.pairs().map(((name, path)) => (
  name,
  (file: "/" + path, edge: _edges.at(path, default: "#ffffff")),
)).to-dict()
#let in-colour = data.style in ("colour", "box")
#let is-blank = data.style.starts-with("blank")

#let is-mini = data.size == "mini"
#let mini-scale = 70%
// A copy for each pupil to take home must be cheap to print.
#let is-light = is-mini and data.sides == "single"

#let ink = rgb("#3b2a35")
#let cream = rgb("#fff6e3")
#let gold = rgb("#f6c445")
#let faint = luma(175)
#let cut-line = 0.25pt + faint

// The part of the page that both papers have, inside any printer's margins.
#let area = (width: 190mm, height: 255mm)

// Without colour, a painted shape is white with an ink outline, and text on it is ink.
#let paint(colour) = if in-colour { colour } else { white }
#let tint(colour, by: 86%) = {
  // Without its lightness, since a dark colour would lighten to grey.
  let (hue, saturation, ..) = color.hsl(colour).components()
  paint(rgb(color.hsl(hue, if saturation < 15% { 0% } else { 66% }, 52%)).lighten(by))
}
#let pen(colour) = if in-colour { colour } else { ink }
#let rim = if in-colour { none } else { 0.7pt + ink }
#let on-paint = pen(white)

#let title = if data.name == none { data.title } else { data.name }

#let setup(body) = {
  set document(title: title, date: none)
  set page(paper: if data.paper == "a4" { "a4" } else { "us-letter" }, margin: 0mm)
  set text(
    font: ("Fredoka", "Noto Sans", "DejaVu Sans"),
    size: 10.5pt,
    fill: ink,
    lang: data.language.split("-").first(),
    hyphenate: false,
    ligatures: false,
  )
  set par(leading: 0.5em, spacing: 0.7em)
  set block(spacing: 0mm)
  body
}

#let sheet(body) = page(place(center + horizon, block(..area, align(top + left, body))))

#let _fill-in(sentence, values) = {
  for (key, value) in values.named() { sentence = sentence.replace("{" + key + "}", str(value)) }
  sentence
}

// A message of the catalogue. The values fill the blanks of its id, then its own.
#let say(id, ..values) = _fill-in(data.messages.at(_fill-in(id, values)), values)

#let bold(body, ..style) = text(weight: 600, ..style, body)

#let capital(name) = upper(name.first()) + name.slice(name.first().len())

// A piece's name as a heading: ours take a capital, people's stay as typed.
#let name-of(id) = if pieces.at(id).renamed { pieces.at(id).name } else {
  capital(pieces.at(id).name)
}

#let wrapping(body) = {
  show regex("\S{28,}"): word => word.text.clusters().map(box).join()
  body
}

// Shrinks text until it fits, however long its words are. With `snug`, it takes no spare height.
#let fit(width, height, size, body, at: center + horizon, snug: false) = context {
  let breakable = wrapping(body)
  let longest = if type(body) == str { body.split().filter(w => w.clusters().len() < 28) } else { () }
  let size = size
  while size > 3pt and (
    measure(text(size, breakable), width: width).height > height
      or longest.any(word => measure(text(size, word)).width > width)
  ) { size *= 0.93 }
  block(width: width, height: if snug { auto } else { height }, align(at, text(size, breakable)))
}

// One of our pictures, or the drawing that the edition puts in its place.
#let art(name, size) = {
  let drawing = drawings.at(name, default: none)
  let file = if drawing == none { "/art/" + name + ".svg" } else { drawing.file }
  let shown = image(file, width: size, height: size, fit: "contain")
  if drawing == none { shown } else { box(radius: size / 5, clip: true, fill: rgb(drawing.edge), shown) }
}

// A drawing as the whole of an upright surface. One of another shape is never cropped: the colour
// of its edges fills the rest, and `raise` keeps it clear of what lies at the foot.
#let filling(name, width, height, raise: 0mm) = place(top + left, context {
  let (file, edge) = drawings.at(name)
  let natural = measure(image(file, width: width)).height
  let has-the-shape = calc.abs(natural / height - 1) < 0.16
  let room = if has-the-shape { height } else { height - 2 * raise }
  let shown = image(file, width: width, height: room, fit: if has-the-shape { "cover" } else { "contain" })
  box(width: width, height: height, fill: rgb(edge), align(top, shown))
})

// A piece's picture on a ground. People's pictures bring their own.
#let portrait(id, size, ground: white, radius: 50%, stroke: none) = {
  let drawing = drawings.at(id, default: none)
  let share = if radius == 50% { 84% } else if drawing != none { 100% } else { 90% }
  let file = if drawing == none { "/art/" + pieces.at(id).art + ".svg" } else { drawing.file }
  box(width: size, height: size, {
    box(
      width: size,
      height: size,
      radius: radius,
      clip: true,
      fill: if drawing == none { ground } else { rgb(drawing.edge) },
      place(center + horizon, image(file, width: size * share, height: size * share, fit: "contain")),
    )
    if stroke != none { place(top + left, rect(width: size, height: size, radius: radius, stroke: stroke)) }
  })
}

#let badge(body, size, colour) = box(circle(
  width: size,
  fill: paint(colour),
  stroke: pen(colour) + 0.6pt,
  inset: 0mm,
  place(center + horizon, bold(body, size: size * 0.72, fill: on-paint)),
))

#let arrow(size, colour: gold) = box(polygon(
  fill: paint(colour),
  stroke: (paint: ink, thickness: size / 14, join: "round"),
  ..((0, 0.26), (0.5, 0.26), (0.5, 0), (1, 0.42), (0.5, 0.84), (0.5, 0.58), (0, 0.58)).map(
    ((x, y)) => (x * size, y * size),
  ),
))

// A star, a flower or a regular polygon, in a square of this size.
#let rosette(size, points, inner: 1, turn: 0deg, ..style) = box(width: size, height: size, place(
  top + left,
  polygon(..style, ..range(points).map(index => {
    let reach = size / 2 * if calc.odd(index) { inner } else { 1 }
    let angle = turn + 360deg * index / points
    (size / 2 + reach * calc.sin(angle), size / 2 - reach * calc.cos(angle))
  })),
))

#let shrunk(factor, body) = box(scale(factor, reflow: true, body))

#let row(gap: 2mm, ..items) = grid(
  columns: items.pos().len(),
  column-gutter: gap,
  align: horizon,
  ..items,
)

#let dotted = (paint: luma(110), thickness: 0.6pt, dash: "dotted")
