// A box to cut and fold: a tray, and a lid that bears the edition's cover.

#import "/booklet.typ": *

#let _play = 1.5mm
#let _deepest-lid = 30mm

// A floor with four walls. Two of them have a tab at each end, to glue inside the corners.
#let _net(width, height, depth, ground, floor, wall) = box(width: width + 2 * depth, height: height + 2 * depth, {
  let (tab, slant) = (calc.min(depth, 18mm), 2.5mm)
  let quarter = ((0mm, depth), (depth, depth), (depth - tab, depth - slant), (depth - tab, slant), (depth, 0mm))
  let half = (..quarter, ..quarter.rev().map(((x, y)) => (width + 2 * depth - x, y)))
  let outline = (..half, ..half.rev().map(((x, y)) => (x, height + 2 * depth - y)))
  set place(top + left)
  place(polygon(fill: luma(232), ..outline))
  let walls = (
    (depth, 0mm, width, 180deg),
    (depth, depth + height, width, 0deg),
    (0mm, depth, height, 90deg),
    (depth + width, depth, height, -90deg),
  )
  for (x, y, length, angle) in walls {
    place(dx: x, dy: y, rotate(angle, reflow: true, box(
      width: length,
      height: depth,
      fill: ground,
      place(center + horizon, wall(length - 8mm, calc.min(depth - 4mm, 14mm))),
    )))
  }
  place(dx: depth, dy: depth, box(width: width, height: height, fill: ground, clip: true, floor))
  let fold = (paint: if ground == white { ink } else { luma(150) }, thickness: 0.6pt, dash: "dashed")
  for x in (depth, depth + width) { place(dx: x, line(angle: 90deg, length: height + 2 * depth, stroke: fold)) }
  for y in (depth, depth + height) { place(dx: depth, dy: y, line(length: width, stroke: fold)) }
  place(polygon(stroke: (paint: ink, thickness: 0.8pt, join: "round"), ..outline))
})

#let _cover(colour, width, height) = {
  let unit = width / 66
  let artist = data.cover-artist
  if "cover" in drawings { filling("cover", width, height, raise: 9 * unit) } else {
    place(top + left, dy: 6 * unit, image("/art/cover.svg", width: width))
  }
  place(bottom + center, dy: -3 * unit, block(fill: cream, radius: 4 * unit, inset: 2 * unit, align(center, stack(
    spacing: 2 * unit,
    bold(fit(56 * unit, 11 * unit, 7 * unit, title, snug: true), fill: colour),
    shrunk(unit / 1mm * 72%, players-and-age),
    if artist != none { fit(56 * unit, 2.5 * unit, 2.4 * unit, say("print.artist", artist: artist)) },
  ))))
}

#let _underside(colour, width, height) = {
  let unit = width / 66
  let passage(lines, size, body) = fit(56 * unit, lines * unit, size * unit, body)
  place(center + horizon, stack(
    spacing: 3 * unit,
    bold(passage(9, 6, title), fill: colour),
    passage(34, 3.8, if data.story == none { say("print.box.rules-inside") } else { data.story }),
    if data.makers != none { passage(9, 3, say("print.makers") + " " + data.makers.replace("\n", " · ")) },
    box(width: 56 * unit, text(3.4 * unit, say("print.box.owner")) + h(1mm) + box(width: 1fr, line(length: 100%, stroke: dotted))),
    passage(8, 2.2, data.credit),
  ))
}

// `inside` is the room that the game takes: its width, its height and its depth.
#let game-box(colour, inside, advice) = {
  let (width, height, depth) = (inside.width + 2mm, inside.height + 2mm, inside.depth)
  let named(fill) = (length, room) => bold(fit(length, room, 17pt, title), fill: fill)
  let tray = _net(width, height, depth, white, _underside(colour, width, height), named(colour))
  let (width, height) = (width + _play, height + _play)
  let lid = _net(width, height, calc.min(depth, _deepest-lid), colour, _cover(colour, width, height), named(white))
  let steps = (say("print.box.print"), say("print.box.cut"), say("print.box.fold"), say("print.box.glue"), advice)
  let heading = page-title(colour, say("print.box.title")) + grid(
    columns: (1fr,) * 3,
    gutter: 2mm,
    ..steps.enumerate(start: 1).map(((number, how)) => step(number, colour, text(9pt, how))),
  )
  let rest(body) = block(width: 100%, height: 1fr, align(center + horizon, body))
  let lying(net) = rotate(-90deg, reflow: true, net)
  if 2 * (width + 2 * depth) < area.height - 34mm {
    sheet(heading + rest(stack(spacing: 2mm, lying(lid), lying(tray))))
  } else {
    sheet(heading + rest(lid))
    sheet(rest(tray))
  }
}
