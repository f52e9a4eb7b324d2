// The pages of bench/sheets.
#import "marks.typ": garamond, marked
#set page(paper: "a4", columns: 2, margin: 15mm)
#set columns(gutter: 6mm)
#show: garamond.with(10pt)
#set par(spacing: 5pt)
#set list(body-indent: 6pt)
#set table(columns: 3 * (1fr,), inset: 2pt, stroke: 0.5pt)
#show heading: set block(spacing: 5pt, above: 5pt, below: 5pt)
#show heading.where(level: 1): set text(size: 18pt)
#show heading.where(level: 2): set text(size: 13pt)

#let draw = (
  h: words => heading(level: 2, words),
  p: words => par(marked(words)),
  list: items => list(..items.map(marked)),
  table: ((head, ..rows)) => table(table.header(..head.map(strong)), ..rows.flatten()),
)
#for sheet in yaml("sheets.yaml") {
  pagebreak(weak: true)
  heading(level: 1, sheet.title)
  for part in sheet.blocks { for (kind, value) in part { draw.at(kind)(value) } }
}
