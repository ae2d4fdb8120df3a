// A tournament's official tables or its bracket as a picture. Everything in `data` is shown as text.
#import "results.typ": bracket, faint, ink, results
#let data = json(bytes(sys.inputs.data))
#set page(width: auto, height: auto, margin: 14pt, fill: white)
#set text(font: ("Libertinus Serif", "Noto Emoji"), top-edge: 0.66em, size: 11pt, fill: ink, number-width: "tabular")
#set par(leading: 0.4em, spacing: 0.6em)

#context {
  let tables = data.tables.map(own => results(own))
  block(width: calc.max(220pt, ..tables.map(own => measure(own).width), ..data.brackets.map(own => own.width * 1pt)), {
    par(text(size: 16pt, weight: "bold", data.title))
    par(text(size: 9pt, fill: faint, data.subtitle))
    for (own, shown) in data.tables.zip(tables) {
      v(4pt)
      if own.title != "" { par(strong(own.title)) }
      shown
    }
    for own in data.brackets {
      if own.medals != "" { par(own.medals) }
      v(4pt)
      bracket(own)
    }
    v(2pt)
    for line in data.notes { par(text(size: 8pt, fill: faint, line)) }
  })
}
