# The commands of Activity. The format is explained in common.yaml.

count_it:
  sentences: ["(<we> got|[<we>] guessed) it", "count (it|that)", "(it|that) counts"]
  examples: [we got it, count it, that counts]
  confirm: Shall I count it as guessed?
  confirm/cheer: Did you get it?
  confirm/this_turn: The clock hasn't started. Shall I count this new card as guessed?
  buttons: [{label: count it, at_hand: {playing: 2}}]
  change: the ruling that it counts

foul:
  sentences: ["[thats|that was|that is] [a] (foul|fowl)"]
  examples: [foul, that's a foul]
  confirm/last_turn: A foul in the last turn?
  confirm/this_turn: Then a foul with this new card?
  confirm: Are you calling a foul?
  buttons: [{label: foul, at_hand: {playing: 4}}]
  harms: true

pass:
  sentences: ["[<we>] pass"]
  examples: [we pass]
  confirm: Do you pass?

give_up:
  sentences: ["[<we>] give up"]
  examples: [give up]
  confirm: Do you give up?
  buttons: [{label: give up, at_hand: {playing: 3}}]
  harms: always
  confirm/unplayed: Shall I end this turn, with no move?

place:
  sentences:
    - "<could_you> (put|move|place) [back] [the|team] {name} [back] (on|to|at|onto) [the|space|number] ({number}|{edge})"
    - "[the] {name} (are|is|should be) on [the|space] ({number}|{edge})"
    - "(set {name} to|{name} (has|should have)) {number} [point|points]"
  examples: {put the Foxes on twelve: 12, Anna has 12 points: 12, move Owls back to start: 0, the Owls should be on 31: 31}
  confirm: "{names} on {value}?"
  forms:
    - {label: Move, game: activity, fields: {who: Piece to correct, number: Space}}
    - {label: Set, game: abstratus, fields: {who: Score to correct, number: Points}}
  confirm/wins: That would end the game. Is that right?
  takes: [who, number]
  ask_value: To which space?
  ask_who: "Which piece: {sides}?"

open_round:
  sentences: ["[its|it is|this is] [an] open round", "(its|it is) red"]
  examples: [open round, it's red]
  confirm: Is it an open round?
  buttons: [{label: open round}]

presents:
  ask_who: Who is to present?
  sentences: ["let {name} present", "{name} (presents|will present) [instead]"]
  examples: [let Anna present, Anna presents]
  confirm: "Shall {names} present?"
  forms: [{label: Hand over, group: people, fields: {who: 'Who presents instead?'}}]
  takes: [who]

other_presenter:
  sentences: ["(somebody|someone) else presents", "let (somebody|someone) else present"]
  examples: [somebody else presents, let someone else present]
  confirm: Shall somebody else present?
  buttons: [{label: somebody else presents, group: people, at_hand: {reading: 2}}]
  bare: true
  takes: [who]

add_team:
  sentences: ["add (a|another) team"]
  examples: [add a team]
  confirm: Shall I add a team?
  buttons: [{label: add a team, group: people}]
  forms: [{label: Add the team, group: people, fields: {text: A new team's name}}]
  takes: [sides]

describes:
  sentences: ["{describing}"]
  examples: {keep drawing and miming: "on", spoken challenges only: "off"}
  confirm: Shall those who can see still draw and mime?
  confirm/off: Spoken challenges only?
  buttons:
    - {label: keep drawing and miming, group: time, text: 'on'}
    - {label: spoken challenges only, group: time, text: 'off'}
  change: the choice about drawing and miming

keep:
  sentences: ["<could_you> (keep|remember) (that|it) [one]"]
  examples: [keep that]
  confirm: Shall that count from now on?
  buttons: [{label: keep that}]
  change: keeping that guess

strictness:
  sentences: ["be {strictness}"]
  examples: {be generous: generous, be strict: exact}
  confirm: Shall I change how strict I am?
  buttons:
    - {label: be strict, text: exact}
    - {label: be normal, text: variants}
    - {label: be generous, text: generous}
  change: the change to what counts

we_said_it:
  usage: we said that
  bare: true

void:
  usage: that doesn't count
  confirm: Shall I strike that one out?
  harms: true

advance:
  usage: move Anna forward four
  confirm: "{names} up by {value}?"
  confirm/wins: That would end the game. Is that right?
  takes: [who, number]
  ask_value: By how many spaces?
  ask_who: "Which piece: {sides}?"

retreat:
  usage: move Anna back four
  confirm: "{names} back by {value}?"
  confirm/wins: That would end the game. Is that right?
  takes: [who, number]
  harms: true
  ask_value: By how many spaces?
  ask_who: "Which piece: {sides}?"

cards:
  usage: what do the cards mean
  reply/activity: A card's number is how far you move if its term is guessed. Threes are the easiest, and fives the hardest.
  bare: true

open_rounds:
  usage: what's an open round
  reply/activity: >-
    A red term is an open round, in which everybody guesses. The presenter's team would move 6. Any other team moves 4,
    and earns the presenter 2.
  bare: true

last_term:
  usage: what was the word
  bare: true

which_mode:
  usage: do I draw or mime
  bare: true
  otherwise: [allowed]

hints:
  usage: give us a hint
  confirm: A hint will cost you. Do you want one?
  buttons:
    - {label: a hint, at_hand: {playing: 8}}
    - {label: what kind of thing, text: kind}
    - {label: how many words, text: words}
    - {label: the first letter, text: letter}
  reply: I give hints while a term of Activity is being guessed.
  otherwise: [hint]
  takes: [subject]
  bare: true
other_mode:
  sentences: ["[another|a different] mode"]
  examples: [another mode]
  confirm: "Does the table let you {value} this one?"
  buttons: [{label: another mode, at_hand: {reading: 3}}]
  bare: true
replay:
  sentences: ["let (them|us|him|her|{name}) go again", "replay (the|that) turn"]
  examples: [let them go again, replay the turn]
  confirm: Shall we play that turn again, with a new term?
  confirm/last_turn: Shall we play the last turn again, with a new term?
  confirm/this_turn: A new term for this turn?
  buttons: [{label: replay the turn}]
  takes: [who]
  harms: true
withdraw_move:
  usage: scrap that correction
  confirm: Shall I take back that correction?
  buttons: [{label: scrap the correction}]
  otherwise: [undo]
  takes: [who]
heard:
  usage: what did you hear
  reply/activity: "If I missed a right guess, say: game master, count it."
  bare: false

credit:
  otherwise: [guesser, we_said_it]
  usage: no, that was Anna
  confirm: "Was it {names} who got it?"
  bare: true
  takes: [who]
  ask_who: "Who got it: {sides}?"

pile:
  confirm: "A {value}?"
  takes: [number]
  answer: true
  ask_value: "Three, four or five?"

slot:
  confirm: "Number {value}?"
  takes: [number]
  answer: true
  ask_value: "Which number, one to six?"

end_game:
  confirm/uneven: Not everybody has had their turn in this round. Shall I end the game now anyway?
  confirm/running: A turn is running. Shall I end the game now anyway?

was_a_foul:
  confirm: Is that a foul, then?

no_foul:
  confirm: No foul, then?

members:
  confirm: "Shall I take those names: {names}?"
  usage: the Foxes are Anna and Ben
  change: the change of players
  takes: [sides]

guesser:
  otherwise: [guessers, fill, credit]
  confirm: "Was it {names}?"
  takes: [who, but]
  answer: true
  ask_who: "{sides}?"

nobody:
  confirm: Did nobody get it?
  answer: true

equipment:
  reply/activity: Just paper and a pen, for drawing. I have the cards, the board and the clock.

game_length:
  reply/activity: "Until a piece passes space 48. To finish sooner, tell me how many minutes you have left."

sympathy:
  reply/activity: That was a tough one. The threes are kinder.

harder:
  reply/activity: The hardest words are on the fives.

slot_by_mode:
  reply/activity: I need its number.
  answer: true

tie:
  reply/activity: Then vote on it, or ask me to toss a coin.
  answer: true

withdraw_foul:
  sentences: ["(scrap|cancel|withdraw) (the|that) foul"]
  examples: [scrap the foul]
  buttons: [{label: scrap the foul}]
  change: the withdrawal of the foul
  confirm: Shall I take back the foul?

missed_terms:
  usage: which terms did we miss
  otherwise: [recap]
  bare: true

bumping:
  usage: what's a bump
  reply/activity: If you land on another piece, it goes back one space. I can't turn that rule off.
  bare: true

six_terms:
  reply/activity: On start, the presenter picks any of the card's six terms, by its number. After that, your space picks it.
  bare: true
undo:
  confirm/drawing: That takes back more than a line, and may end this turn. Shall I?
starts:
  usage: let the Owls start
  confirm: Shall another team start?
  takes: [who]
  bare: true
