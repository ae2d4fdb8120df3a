// A tournament's tables, brackets and pairings, to print. Everything in `data` is shown as text.
#import "results.typ": bracket, faint, results
#let data = json(bytes(sys.inputs.data))
#let is-wide = (data.tables + data.brackets).any(own => own.width > 560 and own.width > own.at("height", default: 0))
#set document(title: data.title)
#set page(paper: "a4", margin: 14mm, flipped: is-wide)
#set text(font: ("Libertinus Serif", "Noto Emoji"), top-edge: 0.66em, size: 11pt, lang: data.language, number-width: "tabular")
#set par(leading: 0.4em, spacing: 0.6em)
#show heading: set text(size: 12pt)

// What the table reader takes, should this file be sent back.
#pdf.attach("tournament-games.csv", bytes(data.games), mime-type: "text/csv", relationship: "data")

#text(size: 17pt, weight: "bold", data.title)

#text(size: 9pt, fill: faint, data.subtitle)

#data.medals
#for own in data.tables {
  if own.title != "" { heading(own.title) }
  // A wide table is set smaller, so that it can still break across pages.
  context {
    let sample = results(own, shaded: false)
    set text(size: 11pt * calc.min(1, (if is-wide { 266mm } else { 179mm }) / measure(sample).width))
    sample
  }
}
#for own in data.brackets {
  let (across, down) = if is-wide { (269mm, 160mm) } else { (182mm, 245mm) }
  block(above: 1.5em, scale(calc.min(1.2, across / (own.width * 1pt), down / (own.height * 1pt)) * 100%, reflow: true, bracket(own)))
}
#for line in data.notes { par(text(size: 8pt, fill: faint, line)) }

#let heading-of-page = text(size: 9pt, fill: faint, data.title)
#let pairings(own) = results(own, columns: (2.8em, 1fr, auto, 1fr))

// The round that is due has a page of its own, for the wall.
#for own in data.due {
  set page(flipped: false)
  set text(size: 13pt)
  par(text(size: 17pt, weight: "bold", data.title))
  par(strong(own.title))
  pairings(own)
}
#if data.rounds.len() > 0 {
  set page(flipped: false, header: heading-of-page)
  for own in data.rounds {
    block(breakable: own.rows.len() > 20, {
      if own.title != "" { heading(own.title) }
      pairings(own)
    })
  }
}
