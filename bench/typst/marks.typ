// Turns **bold** and *italic* into content without eval, which is Typst's quickest way.
#let alternate(text, mark, even, odd) = text.split(mark).enumerate().map(((at, part)) => if calc.even(at) { even(part) } else { odd(part) }).join()
#let marked(text) = alternate(text, "**", part => alternate(part, "*", plain => plain, emph), strong)

#let garamond(size, body) = {
  set text(font: "EB Garamond", fallback: false, size: size, hyphenate: false, top-edge: 0.9em, bottom-edge: -0.3em)
  set par(linebreaks: "simple", leading: 0pt)
  body
}
