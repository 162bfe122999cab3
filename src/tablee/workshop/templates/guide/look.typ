// What the guide's pages and its sheets share.

#let data = json("/data.json")
#let ink = rgb("#3b2a35")
#let soft = rgb("#65505c")
#let cream = rgb("#fff6e3")

#let fill-in(sentence, values) = {
  for (key, value) in values.named() { sentence = sentence.replace("{" + key + "}", str(value)) }
  sentence
}

// A message of the catalogue. The values fill the blanks of its id, then its own.
#let say(id, ..values) = fill-in(data.words.at(fill-in(id, values)), values)

#let bold(body, ..style) = text(weight: 600, ..style, body)

#let art(name, size) = image("/art/" + name + ".svg", width: size, height: size, alt: "")

#let banner(picture, above, title, colour, beside: none) = block(
  width: 100%,
  inset: (bottom: 2.5mm),
  stroke: (bottom: (paint: colour, thickness: 1.4mm, cap: "round")),
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 4mm,
    align: horizon,
    art(picture, 18mm),
    stack(spacing: 2.6mm, text(above, size: 11pt, fill: soft), heading(title)),
    beside,
  ),
)
