# The wording of the pages for phones and the shared view. They also use the section `screen` of common.yaml.

page:
  language: en
  title: Game master
  join_heading: Join the game
  code_label: Type the code that the game master says
  join_as_player: Join with this phone
  join_as_table: Show the board on this screen
  wrong_code: That isn't the code. Please try again.
  too_many_tries: Too many wrong codes. Wait a minute, or scan the QR code.
  old_link: That link is not for this game. Type the code, or scan the QR code again.
  scan: Scan to join
  qr_code: QR code of the link for phones
  or_open: or open
  with_code: with the code
  connecting: Joining…
  offline: Looking for the game master… If the game was restarted, join again.
  ended: The game master has left. Thanks for playing!
  not_sent: That didn't get through. Please try again.
  too_late: The game had moved on, so that changed nothing.
  clock: Time left
  host: Game master
  scores: Scores
  playing: Playing
  winner: Winner
  board: "The board. {places}"
  place: "{name} on {space}."
  recap: How it went
  recap_who: Who
  recap_term: Term
  recap_result: Result
  seat: Whose phone?
  passed_round: Passed round
  secret_for_name: "Secret for {name}"
  covered: Keep the screen to yourself
  covered_for: "Pass the phone to {name}. Nobody else looks."
  covered_choice: Look, then tap the number you want
  hold: Hold to reveal
  show: Tap to show
  hide: Tap to hide
  choices: Your answer
  several: Tick all that apply
  send_ticked: Send the ticked ones
  tick_one: Tick at least one, or use a button below.
  joiner: and
  rows: Words on show
  ballot: Which word did each player build?
  voter: Who is voting?
  choose_voter: Choose your name
  choose_word: Choose a word
  numbered_word: "{number} · {text}"
  used_twice: "You have used “{text}” twice. Each sculpture needs a different word."
  vote: Lock in my vote
  vote_sentence: "{name} votes {numbers}"
  voted: Your vote is locked in. You can change it until everybody has voted.
  revote: Change my vote
  awaited: "Still to vote: {names}"
  rulings: Rulings
  commands: Tell the game master
  type_label: Type a guess or a command
  send: Send
  move_heading: Correct a position
  move_who: Piece
  move_where: Space
  move_go: Move
  score_heading: Correct a score
  score_who: Player
  score_where: Points
  score_go: Set
  move_sentence: "game master, put {name} on {space}"

# The labels of the commands that a phone keeps within reach, in this order.
page_commands:
  at_hand: [we're done, got it, give up, foul, undo, pause, carry on]

# What the pages show for a tone, where that differs from its caption in the section `tones`.
page_signals: {hit: "Got it!", buzzer: "Time's up!", start: "Go!", foul: "Foul!"}

invitation:
  heading: Join with a phone
  scan: Scan the square, or open
  open: Open
  code: "Code: {code}"
  player_link: "Phones: {url}"
  table_link: "Shared view: {url}"
  by_code: "Or open {address} and type the code {code}"
  board: The same code puts the board on a tablet or TV.

terminal:
  a_word: a word or its number
  press_to_see: "A secret for {name}. Press Enter to see it."
  press_to_hide: Press Enter to hide it, or type your answer.
  press_to_scroll: Press Enter to scroll it away, or type your answer.
  hidden: Hidden. Press Enter to see it again.
