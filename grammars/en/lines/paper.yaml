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
  signs: ["●", "▲", "■", "★"]
  start: Start
  finish: Finish
  value: "{value} points"
  slot: "{colour} · {mode}"
  open: open round
  draw: draw
  explain: explain
  mime: mime
