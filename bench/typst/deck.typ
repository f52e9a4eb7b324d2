// The card of bench/deck.hbs, nine to a page.
#import "marks.typ": garamond, marked
#show: garamond.with(9pt)

#let at(x, y, body) = place(dx: x * 1mm, dy: y * 1mm, body)

// Drawn once for each icon, so that Typst can reuse it.
#let grounds = (:)
#for icon in json("icons.json") {
  let ink = rgb(icon.color)
  grounds.insert(icon.name, {
    at(2, 2, rect(stroke: 1pt, radius: 3mm, width: 59mm, height: 84mm))
    at(4, 4, rect(fill: ink, width: 55mm, height: 9mm))
    at(51, 5, circle(fill: white, radius: 3.5mm))
    at(19.5, 17, polygon(fill: ink, ..icon.points.map(point => point.map(length => length * 0.24mm))))
  })
}

#let shrunk(body) = context {
  let fitting = none
  for half-points in range(18, 9, step: -1) {
    fitting = block(width: 53mm, text(size: half-points * 0.5pt, body))
    if measure(fitting).height <= 24mm { break }
  }
  fitting
}

#let face(row) = block(width: 63mm, height: 88mm, {
  grounds.at(row.icon)
  at(6, 6.4, text(size: 10pt, weight: "bold", fill: white, row.title))
  at(51, 6, block(width: 7mm, align(center, text(size: 11pt, weight: "bold", str(row.cost)))))
  at(5, 46, text(size: 8pt, style: "italic", row.type))
  at(5, 52, shrunk(marked(row.body)))
})

#let tick(x, y, angle) = at(x, y, line(length: 5mm, angle: angle, stroke: 0.25pt))
#set page(paper: "a4", margin: 0pt, background: for cut in range(4) {
  tick(10.5 + 63 * cut, 10.5, 90deg) + tick(10.5 + 63 * cut, 281.5, 90deg)
  tick(4.5, 16.5 + 88 * cut, 0deg) + tick(200.5, 16.5 + 88 * cut, 0deg)
})

// A page of its own for each nine lets Typst lay them out on every core.
#for nine in yaml("cards.yaml").chunks(9) {
  page(nine.enumerate().map(((slot, row)) => at(10.5 + 63 * calc.rem(slot, 3), 16.5 + 88 * calc.div-euclid(slot, 3), face(row))).join())
}
