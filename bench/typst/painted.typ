// bench/painted.hbs, nine to a page.
#import "marks.typ": garamond, marked
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.5mm))

#let filling(name) = place(image("art/" + name, width: 63mm, height: 88mm, fit: "cover"))
#let card(row) = box(width: 63mm, height: 88mm, {
  filling(row.art)
  filling("frame.png")
  place(dx: 5mm, dy: 5mm, garamond(11pt, text(fill: white, weight: "bold", row.title)))
  place(dx: 5mm, dy: 54mm, box(width: 53mm, garamond(7pt, marked(row.body))))
})

#for rows in yaml("painted.yaml").chunks(9) { page(grid(columns: 3, ..rows.map(card))) }
