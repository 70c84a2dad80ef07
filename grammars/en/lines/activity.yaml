# What the host says in Activity. The format is explained in common.yaml.

activity:
  title: Activity
  in_a_phrase: Activity, where you draw, explain and mime
  in_a_sentence: In Activity, one of you draws, explains or mimes a secret term, and your team has a minute to guess it.
  welcome: "Let's play Activity, with {names}!"
  solo_rule: With three players, the other two guess, and both the presenter and the guesser move.
  presenter_for: "{player}, for {team}"
  start: start
  finish: the finish
  place: "{side} on {space}"
  note: "{mode}"
  red_note: "{mode}, open round"

  turn_on_start: ["{presenter}, your turn.", "{presenter}, you're up.", "Over to you, {presenter}."]
  turn:
    - "{presenter}, your turn to {mode}."
    - "{presenter}, you're up, and you {mode}."
    - "Over to you, {presenter}. Time to {mode}."
  first_turn: Presenter, turn the screen so that only you can see it. Higher cards are harder, and move you further.
  first_turn/phone: Presenter, take a phone, and hold its button to see your term. Higher cards are harder, and move you further.
  first_turn/earpiece: Presenter, put the earpiece in. Higher cards are harder, and move you further.
  first_turn/paper: Presenter, draw a card from any pile, and keep it hidden. Higher cards are harder, and move you further.
  first_turn/box: Use your own cards and board, and tell me which pile you draw from.
  turn/box: ["{presenter}, your turn.", "{presenter}, you're up.", "Over to you, {presenter}."]
  your_line: "Your term is number {number}, the {colour} one."
  got_it_rule: "I don't know the term. So when it's guessed, say: got it."
  would_win: ["A {value} would win the game.", "A {value} is enough to win."]
  would_knock: ["A {value} would knock {victims} back.", "With a {value}, you'd land on {victims}."]
  start_rule: On start, you may pick any of the card's six terms.
  open_round: ["Open round! Everybody guesses.", "It's an open round! Anyone may guess."]
  open_round_rule: The presenter's team would move 6. Any other team moves 4, and earns the presenter 2.
  mode: ["For this one, you {mode}.", "This time you {mode}."]
  spoken_modes_rule: For a team with a player who can't see, and in open rounds, a telegram replaces drawing, and a role replaces miming.
  how_far: "To the finish, it's {gaps}."
  others_guess: Everybody but the presenter guesses.
  all_guess: Everybody may guess this one.
  own_team_guesses: "The guessing is for {side} alone."
  lead: "That's a lead of {spaces} for {side}."
  gap: "{spaces} for {side}"
  at_this_pace: "At this pace, about {time} more. To finish sooner, tell me how many minutes you have left."
  furthest_wins: This is the last round, so the furthest wins.
  best_presenter: "The best presenting: {names}, with {terms}."
  nothing_guessed: Nothing has been guessed yet.
  missed_terms: "Not guessed: {terms}."
  nothing_missed: No term has been missed.
  whisperer: Somebody from another team whispers it, since they won't be guessing.
  ahead: "From here, {side} must go {spaces} more."
  ahead_space: "A {value} leads to {space}, where you {mode}."
  ahead_space/box: "A {value} leads to {space}."
  turn/brief: "{presenter}: {mode}."
  ask_choose_card/brief: Which card?
  ask_memorise/brief: Ready?
  advanced/brief: "{side} to {space}."
  ask_choose_card/practised: ["Which card?", "Your card?", "Three, four or five?"]
  ask_memorise/practised: ["Ready?", "Say when.", "Ready when you are."]
  picked_card: "Then it's a {value}."
  picked_term: "Then it's number {number}."
  mode_unknown: That depends on the term you pick. Each one says whether to draw, explain or mime.
  mode_unknown/box: Your space on the board says whether you draw, explain or mime.
  last_term: "It was {term}."
  last_term/box: I don't know the terms in your box. Ask the presenter!
  clock_rule: "After the tone, you have {time}."

  ask_choose_card: ["Three, four or five?", "Which card: three, four or five?", "A three, a four or a five?"]
  ask_choose_card/paper: ["Draw a card, and read me its number.", "What's the number on your card?"]
  ask_memorise/box: ["Say ready, or open round if your term is red.", "Ready? Or is it an open round?"]
  ask_memorise/open: Say ready when you are.
  ask_memorise/earpiece: ["Say ready when you are.", "Have a listen, then say ready."]
  ask_choose_term: ["Which number, one to six?", "Pick a number, from one to six."]
  ask_memorise: ["Say ready when you are.", "Have a look, then say ready.", "Tell me when you're ready."]
  ask_present: ["Keep guessing!", "On you go!"]
  ask_who_guessed: ["Who got it?", "Who guessed it?", "Who was first?"]
  ask_confirm: ["I think I heard it. Does that count?", "That sounded right. Does it count?"]
  ask_near_miss: "I heard '{heard}'. The term was '{term}'. Does that count?"
  ask_unsure_hit: "The term was '{term}', and I may have heard it. Does that count?"
  ask_by_rival: "That sounded like {name}, from another team. Does it count?"
  ask_by_presenter: "That sounded like {name}, who is presenting. Does it count?"
  ask_talked: "I thought I heard {name} talk while presenting. Was that a foul?"
  credited: ["{name} got it.", "That was {name}."]
  credit_rule: "If I ever name the wrong one, say: no, that was, and the name."
  ask_over: ["Shall we play again, or try Abstratus?", "One more game?"]

  guessed: ["Yes, {term}!", "That's it: {term}!", "Well done, it was {term}!", "Spot on: {term}!"]
  time_up: ["Time's up! It was {term}.", "Out of time. The term was {term}.", "Not this time. It was {term}."]
  given_up: ["Never mind. It was {term}.", "A tough one. It was {term}."]
  foul: "Foul! No move for that one. It was {term}."
  counted: "All right, {term} counts."
  not_counted: "All right, {term} doesn't count."
  guessed/box: ["Well done!", "Nicely guessed!", "That's it!"]
  time_up/box: ["Time's up!", "Out of time."]
  given_up/box: ["Never mind.", "A tough one."]
  foul/box: Foul! No move for that one.
  counted/box: All right, that counts.
  not_counted/box: All right, that doesn't count.
  recap_guessed: "Guessed by {side}"
  recap_missed: Not guessed
  recap_unknown_term: "A card worth {value}"
  keep_rule: "To have that count from now on, say: game master, keep that."
  kept: "From now on, '{heard}' counts for '{term}'."
  count_it_rule: "If I ever miss a right guess, say: game master, count it."
  advanced: ["Forward {steps} for {side}, to {space}.", "That takes {side} {steps} on, to {space}."]
  knocked_back: ["That knocks {side} back to {space}.", "Bump! Back to {space} for {side}."]
  knock_back_rule: Landing on a piece sends it back one space.
  positions: "We have {places}."
  whose_turn: "Up now: {presenter}."

  # Colour. Each wording is used once in a game at most.
  quick: ["In {time}!", "That took just {time}.", "{time}. Are you reading minds?"]
  just_in_time: ["Just in time!", "Right on the buzzer!"]
  hits_running: ["That's {count} in a row for {side}.", "{count} running. Who can stop {side}?"]
  misses_running: ["{count} misses running. Your luck must turn.", "Chin up. A three is no disgrace."]
  at_last: ["And the drought is over!", "Worth the wait!"]
  comeback: ["What a comeback, from {spaces} behind!", "{spaces} spaces made up. It's a race again!"]
  win_recap: ["Between you, you got {guessed} of {turns} terms.", "That's {guessed} of {turns} terms guessed, in all."]
  win_from_behind: "And from {spaces} spaces behind!"
  so_close: ["So close for {names}: just {spaces} in it.", "Only {spaces} in it. Hard luck for {names}!"]
  kind_word: ["A cheer for {names}, too!", "No shame for {names}. There's always a rematch.", "Three cheers for {names}, who kept going!"]
  next_wins: Next one wins! The first term that is guessed takes the game.
  replayed: We'll go again, with a new term.
  replayed/box: Once more. Draw another card from that pile.
  goes_again: That turn is struck out, and you go again.
  no_foul: No foul, then.
  no_correction: That correction is scrapped.
  ask_foul_called: Somebody called a foul. Was it one?
  hint_offer: "If you get stuck, say: game master, a hint."
  hint_offer_behind: "Need to catch up? While you guess, you can say: game master, a hint."
  hint_costs: "That's {spaces} off."
  all_spent_on_hints: The hints have used up the move.
  other_mode_rule: "If a term can't be done that way, say: another mode."
  ask_memorise/told: ["Say ready when you know it.", "Ready when you know it."]

  last_round: Last round! One more turn each, and the furthest wins.
  last_round_begun: "This is the last round! Still to play: {sides}. Then the furthest wins."
  tie_rule: A tie goes to whoever has guessed more terms.
  tie_broken: That's a tie, which goes to whoever has guessed more terms.
  tie_shared: That's a tie, in terms guessed too, so the win is shared.
  too_few: That would leave too few to play.
  too_many: The board has room for four pieces.
  swapped: Here's another.
  swapped/paper: Put that card away, and draw another.
  swapped/box: Draw another card from that pile.
  presents: "{name} presents next for {side}."
  stays_as_placed: The pieces stay where you put them.
  describes_offer: "If those who can see would rather still draw and mime, say: game master, keep drawing and miming."
  describes_on: Those who can see will draw and mime, and their side takes turns to say what it sees.
  describes_off: Spoken challenges will replace drawing and miming.
  describe: Guessers who can see, take turns to say aloud what you see, one clue each, so that everybody can guess.
  describe_again: Say what you see, in turn.
  whisperer_sits_out: Whoever whispered it doesn't guess.
  # A term that fits this is something that one does, and cannot speak as itself.
  an_action: '(?i)\b(?!(?:ring|king|wing|thing|string|spring|swing|ceiling|pudding|viking|earring|duckling|lightning)\b)\w+ing\b|\w\W+(?:a|an|the|your|my|up|off|out|down)\b|^to\b'
  extra_time: "For this turn alone, you have {time}."
  extra_time_rule: "For one turn alone, say: game master, more time this turn."
  placed: "I've put {side} on {space}."
  new_length: "From now on, turns last {time}."
  strictness_exact: From now on, only the term itself counts.
  strictness_variants: From now on, the term and its other names count.
  strictness_generous: From now on, I'll also ask you about loose guesses.

  help: >-
    Say game master, and then: count it, foul, give up, swap the term, undo, pause, where are we, time left, repeat, the rules,
    slower, faster, louder, quieter, more time, or stop the game. You can also tell me to put a team on a space.
  help/choose_card: "Pick a card. Higher ones are harder, and move you further. For more, say: game master, what can I say."
  help/choose_term: Look at the six terms, and say the number of the one you want to get across.
  help/present: "Say game master, and then: a hint, count it, give up, pause, or undo."
  help/memorise: Remember your term. Then get it across to your team before the buzzer, in the way that it says.
  rules: >-
    Your space says whether you draw, explain or mime. Pick a card worth three, four or five, and get its term across
    before the buzzer to move that far. Landing on a piece knocks it back one. A red term is an open round, in which
    everybody guesses. The other teams call fouls. The first piece to pass space 48 wins.

modes: {draw: draw, explain: explain, mime: mime, telegram: send a telegram, roleplay: play the role}

# To a presenter who cannot see and, where the host does not know who that is, to one who may not.
unseeing:
  earpiece: "{name}, put the earpiece in."
  phone: "{name}, hold your phone to your ear, and it will read you the term."
  whisper: "{whisperer}, please whisper the term to {name}."
unseeing_if:
  earpiece: Presenter, put the earpiece in. Higher cards are harder, and move you further.
  phone: Presenter, take a phone. It can show your term, or read it into your ear. Higher cards are harder, and move you further.
  whisper: >-
    If the presenter can't see, {whisperer} reads the term, and whispers it.
    Higher cards are harder, and move you further.

changes:
  turn: "the turn of {side}"
  card: "the card of {side}"
  position: "the correction for {side}"
  not_counted: the ruling against the last turn
  credit: "the credit to {name}"
  presenter: the change of presenter
  open_round: the open round
  replay: the replay
  no_foul: the withdrawal of the foul
  no_position: the withdrawal of the correction
  mode: the change of mode

hints:
  words: "It's {words}."
  letter: "It begins with the letter {letter}"
  an_action: '(?i)\w+ing (?:a|an|the|your|my|up|off|out|down|on|in|to)\b|to '

kinds:
  action: It's something you do.
  animal: It's a creature.
  body: It's to do with the body.
  clothing: It's something you wear.
  event: It's an event.
  feeling: It's something you feel.
  food: You can eat or drink it.
  household: You'd find it at home.
  idea: It's something abstract.
  music: It's to do with music or the stage.
  name: It's a name or a title.
  nature: It's part of nature.
  object: It's an object.
  person: It's somebody.
  place: It's a place.
  plant: It grows.
  saying: It's a figure of speech.
  sport: It's to do with sport.
  tool: It's a tool or a machine.
  toy: You can play it, or play with it.
  vehicle: It's for getting around.

mode_rules:
  draw: "When you draw: no talking, gestures, letters or numbers. You may nod at a right part."
  explain: When you explain, don't use the term, its parts, or words made from them.
  mime: "When you mime: no sounds and no objects. You may point at your own body."
  telegram: >-
    In a telegram, you give single words, with a pause for guesses after each. Two words together, a rhyme,
    or a part of the term is a foul.
  roleplay: >-
    When you play the role, you are the term. Speak as I, tell of your day and your troubles, and make any noise.
    Stepping out of the role, or saying a part of the term, is a foul.

tutorial_activity:
  game: >-
    In Activity, teams race along 48 spaces. On your turn you pick a card worth three, four or five, and draw, explain
    or mime its secret term. If your team says the term before the buzzer, you move that far.
  eyes_free: For a team with a player who can't see, drawing becomes single words, and miming becomes speaking as the thing itself.
  practice: >-
    Let's practise, and I'll be the presenter. Children build it at the beach, with a bucket, and it has towers and a moat.
    After the tone, just call out your guesses.
  term: [sandcastle, sand fort]

activity_headlines:
  choose_card: "{presenter}: pick a card"
  choose_term: "{presenter}: pick a term"
  memorise: "{presenter}: get ready to {mode}"
  present: "{presenter}: {mode}!"
  memorise/box: "{presenter}: get ready"
  present/box: "{presenter}: go!"
  present_open/box: "{presenter}: go! Everybody guesses"
  present_open: "{presenter}: {mode}! Everybody guesses"
  who_guessed: Who got it?
  confirm: Does that count?
  talked: Was that a foul?
  over: "Victory for {winners}!"

refusals:
  nothing_to_swap: Pick a card first.
  no_correction: No piece has been corrected.
  no_hint_from_the_box: I don't know the terms in your box.
  no_term_yet: I give hints while a term is being guessed.
  no_more_hints: That's all the hints I have.
  no_such_hint: I can't tell you that for this one. Ask for another hint.
  mode_before_the_clock: A mode can be changed once you have your term, and before the clock starts.
  mode_not_open: The table has ruled that out.
  mode_already: Yes, that's its mode already.
  no_hints: "We're playing without hints. To have them back, say: game master, hints are free."
  foul_too_old: Others have played since that foul, so I can't replay it. You can tell me to move a piece instead.
  no_foul_called: No foul has been called.
  own_turns: With no teams, each of you takes your own turn.
  anybody_may_present: I don't know all the names in that team, so any of you may present.
  still_secret: That stays secret until the turn is over.
  nothing_counted_yet: Nothing has counted in this turn yet.
  nothing_counted: That one didn't count anyway.
  team_count: Activity is for two, three or four teams, or for three single players.
  team_size: A team needs at least two players. Name them all, or none.
  three_players: Only a game of three is played without teams. With four or more, form two to four teams.
  cannot_guess: The presenter can't have guessed it. Who did?
  already_open: This is an open round already.
  nothing_to_keep: I can only keep a near miss that you have let count.
  no_turn_yet: No turn has been played yet.
  no_turn_running: No turn is running.
  already_counted: That one has counted already.
  off_the_board: The spaces go from start, through 1 to 48, to the finish.

activity_paper:
  title: Activity on paper
  steps:
    - Cut out the cards. Shuffle them into three piles, face down, by their points. Put a piece for each team on start.
    - "Start the host (add any --deck or --pack that you printed):\nvoice-host play activity --paper"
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

demo_activity:
  opening: ["Game master, put the Foxes on thirty-seven.", "Game master, put the Owls on thirty-six."]
  choose_card: ["We'll take a five.", "A four, please.", "Let's go for five."]
  choose_term: ["Number two.", "Number six."]
  memorise: ["I'm ready.", "Okay, ready!"]
  present: ["Is it a giraffe?", "Something to do with cooking?", "A windy day? No idea."]
  present_2: ["Oh, is it {term}?", "I know, {term}!"]
  present_3: "I said, {term}!"
  present_4: Game master, we got it.
  who_guessed: "It was the {side}."
  who_guessed_2: "The {side}!"
  confirm: Yes, that counts.
  paused: Game master, carry on.
