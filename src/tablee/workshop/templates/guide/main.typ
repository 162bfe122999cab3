// The teacher's guide: a page of advice, then each lesson on one page, followed by its sheet.

#import "look.typ": *
#import "sheets.typ": sheet

#set document(title: say("guide.title"), date: none)
#set page(
  paper: if data.paper == "a4" { "a4" } else { "us-letter" },
  margin: (x: 16mm, top: 13mm, bottom: 16mm),
  footer: align(center, text(size: 8pt, fill: soft, "Tablée · " + say("guide.title"))),
)
#set text(
  font: ("Fredoka", "Noto Sans", "DejaVu Sans"),
  size: 10.5pt,
  fill: ink,
  lang: data.language.split("-").first(),
  ligatures: false,
)
#set par(leading: 0.56em)
#set block(spacing: 5mm)
#show heading: it => bold(it.body, size: 21pt)

#let note(title, body, ..values) = stack(
  spacing: 2mm,
  bold(say(title, ..values), size: 11.5pt),
  par(say(body, ..values)),
)

#let notes(..items) = grid(columns: (1fr, 1fr), column-gutter: 7mm, row-gutter: 5mm, ..items)

#let front-page = {
  align(center, {
    art("class", 34mm)
    block(bold(say("guide.title"), size: 30pt))
    block(width: 80%, text(say("guide.subtitle"), size: 14pt))
  })
  grid(
    columns: (1fr,) * data.lessons.len(),
    column-gutter: 4mm,
    ..data.lessons.enumerate(start: 1).map(((number, lesson)) => block(
      width: 100%,
      inset: 3mm,
      radius: 4mm,
      stroke: 0.8mm + rgb(lesson.colour),
      align(center, stack(
        spacing: 2mm,
        art(lesson.picture, 16mm),
        text(say("guide.lesson", number: number), size: 9pt, fill: soft),
        bold(say("guide.{id}.title", id: lesson.id)),
      )),
    )),
  )
  block(say("guide.audience"))
  block(width: 100%, inset: 5mm, radius: 4mm, fill: cream, stack(
    spacing: 4.5mm,
    bold(say("guide.before"), size: 15pt),
    ..data.advice.map(id => note("guide.advice.{id}.title", "guide.advice.{id}.text", id: id)),
  ))
}

#let lesson-page(number, lesson) = {
  set text(size: 11pt)
  let (note, colour) = (note.with(id: lesson.id), rgb(lesson.colour))
  let length = bold(say("guide.minutes", count: lesson.minutes.sum()), size: 13pt)
  let above = say("guide.lesson", number: number)
  banner(lesson.picture, above, say("guide.{id}.title", id: lesson.id), colour, beside: length)
  notes(note("guide.aim", "guide.{id}.aim"), note("guide.materials", "guide.{id}.materials"))
  block(width: 100%, inset: 5mm, radius: 4mm, fill: cream, grid(
    columns: (18mm, 1fr),
    column-gutter: 4mm,
    row-gutter: 5mm,
    grid.cell(colspan: 2, bold(say("guide.steps"), size: 13pt)),
    ..lesson.minutes.enumerate(start: 1).map(((step, count)) => (
      block(
        width: 100%,
        inset: (y: 2mm),
        radius: 4mm,
        fill: white,
        stroke: 0.6mm + colour,
        align(center, bold(say("guide.minutes", count: count))),
      ),
      note("guide.{id}.step-{step}.title", "guide.{id}.step-{step}.text", step: step),
    )).flatten(),
  ))
  notes(note("guide.expected", "guide.{id}.expected"), note("guide.further", "guide.{id}.further"))
  if lesson.at("has_curriculum", default: false) { block(note("guide.curriculum", "guide.{id}.curriculum")) }
}

#if data.part == "all" { page(front-page) }
#for (number, lesson) in data.lessons.enumerate(start: 1) {
  if data.part == "all" { page(lesson-page(number, lesson)) }
  page(sheet(number, lesson))
}
