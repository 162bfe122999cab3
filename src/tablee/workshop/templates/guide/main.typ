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
  bold(say(title, ..values), size: 1.08em),
  par(say(body, ..values)),
)

#let notes(..items) = grid(columns: (1fr, 1fr), column-gutter: 7mm, row-gutter: 5mm, ..items)

#let front-page = {
  align(center, {
    art("class", 22mm)
    block(bold(say("guide.title"), size: 28pt))
    block(text(say("guide.subtitle"), size: 14pt))
  })
  grid(
    columns: (1fr,) * data.weeks.len(),
    column-gutter: 2.5mm,
    ..data.weeks.enumerate(start: 1).map(((number, week)) => block(
      width: 100%,
      height: 33mm,
      inset: (x: 1mm, y: 2.5mm),
      radius: 4mm,
      stroke: 0.8mm + rgb(week.colour),
      align(center, stack(
        spacing: 2mm,
        art(week.picture, 13mm),
        text(say("guide.week", number: number), size: 9pt, fill: soft),
        bold(say("guide.weeks.{id}", id: week.id)),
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
  set text(size: if lesson.minutes.len() > 4 { 11pt } else { 12pt })
  let week = data.weeks.at(lesson.week - 1)
  let (note, colour) = (note.with(id: lesson.id), rgb(week.colour))
  let length = bold(say("guide.minutes", count: lesson.minutes.sum()), size: 13pt)
  let above = say("guide.week", number: lesson.week) + " · " + say("guide.lesson", number: number)
  banner(week.picture, above, say("guide.{id}.title", id: lesson.id), colour, beside: length)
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
