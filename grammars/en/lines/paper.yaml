# What is printed. All of `steps` and `signs` are used, in order.

paper:
  board: Board
  cards: Cards
  card: Card {number}

activity_paper:
  title: Activity on paper
  steps:
    - Cut out the cards. Shuffle them into three piles, face down, by their points. Put a piece for each team on start.
    - "Start the host (add --deck if you printed your own):\nvoice-host play activity --paper"
    - The presenter draws from any pile and reads out the card's number, digit by digit.
    - The colour of your team's space picks the term, and whether to draw, explain or mime it. On start, choose any term and say "one" to "six".
    - Say "ready". If your team guesses in time, it moves by the card's points. The host says where each piece goes.
    - A term marked "open round" is red. Show that card to nobody, because everybody guesses.
    - The first piece to reach the finish wins.
  notice: This printout is not affiliated with the game's publisher.
  pieces: "Pieces: cut out, and fold in the middle."
  signs: ["●", "▲", "⭘", "◊"]
  start: Start
  finish: Finish
  value: "{value} points"
  slot: "{colour} · {mode}"
  open: open round
  draw: draw
  explain: explain
  mime: mime

abstratus_paper:
  title: Abstratus on paper
  steps:
    - Cut out the cards, and shuffle each pile face down. Everybody needs building blocks, a voting slip and a pen.
    - "Start the host (add --deck if you printed your own):\nvoice-host play abstratus --paper"
    - The host names a pile. In turn, draw a card, keep its word secret, and read out its number, digit by digit.
    - Build your word in two minutes, with no letters or symbols. To stop early, say "game master, we're done".
    - The host reads six words by number. On your slip, give each sculpture a different one, your own too. When all have, say "ready".
    - Show your slips. The host asks each builder who got their word. Answer with names, "everyone" or "nobody".
    - You get a point for each other player's word that you matched, and for each who matched yours. A full set counts double. The highest total after four rounds wins.
    - Two players need no slips. They draw two cards each, or one from each pile in the hard game, and guess aloud. They win together if every word is guessed.
  notice: This printout is not affiliated with the game's publisher.
  pile: Pile {level}
  slips: Voting slips
  slip: "Votes of:"
  slip_rule: Write in the builders' names. In each round's column, give each the number of a different word, 1 to {words}.
  builder: Builder
  tie: Tie
