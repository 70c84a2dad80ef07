# What the host says in Abstratus. The format is explained in common.yaml.

abstratus:
  title: Abstratus
  whisperer: A neighbour whispers it, and keeps it to themselves.
  in_a_phrase: Abstratus, where you sculpt
  in_a_sentence: >-
    In Abstratus, everybody sculpts a secret word from building blocks, and then you match the sculptures to the words.
  welcome: "Let's play Abstratus, with {names}!"
  party_rule: Each of you needs a handful of building blocks. You'll sculpt a secret word, and then guess everybody else's.
  easy_rule: You win or lose together. Each of you builds two of nine words, and all four must be guessed.
  hard_rule: You win or lose together. Each of you builds one word from each of four levels, and all eight must be guessed.
  everyone: everyone
  nobody: nobody
  unknown_word: A word from the box
  row_title: The words
  sculpture: "sculpture {number}"
  numbered: "{number}, {word}."
  score: "{name} on {points}"
  recap: "Matched by {guessers}"
  found: Guessed
  missed: Not guessed

  round: "Round {number}: {pile}."
  leader: ["{name} leads on {points}, with {names} on {second}.", "{name} is in front on {points}. Next, {names} on {second}."]
  leader/brief: "{name} leads on {points}."
  lone_leader: "{name} leads on {points}."
  leaders: "{names} share the lead, on {points}."
  all_level: "You're all level, on {points}."
  no_points: No points yet.
  # Colour. Each wording is used once in a game at most.
  all_clear: [Everybody got everything!, A clean sweep!, Is this too easy for you?]
  clear_sculpture:
    - "Everybody got the work of {names}."
    - "No doubt about what {names} built."
    - "Clear as day, {names}."
    - "A full house for {names}."
  sharp_guesser: ["{names} guessed them all.", "Sharp eyes, {names}.", "Nothing got past {names}."]
  baffled: [Modern art! Nobody got a thing., All quite baffling.]
  kind_word: [There wasn't a dull sculpture on the table., Every one of you belongs in a gallery.]
  next_wins: Next one wins! The most points in this round take the game.
  also_got: "{names} got {builder}'s, too."
  not_got: "{names} didn't get {builder}'s."
  tie: "It's a tie between {names}! We all play one more round, and only they can win."
  ask_deal: "{name}, take the screen so that only you can see it. Say ready when you know your word."
  ask_deal/practised: ["{name}, you look first.", "The screen goes to {name}."]
  ask_deal/earpiece: "{name}, put the earpiece in. Say ready when you know your word."
  ask_deal/phone: "Look at your word on your phone, and tap ready. If you share one, {name} goes first."
  ask_deal/paper: "{name}, draw a card from that pile, and read me its number."
  ask_deal/box: Each of you, draw a word from that pile. Say ready when you all have one.
  ask_deal/duo: "{name}, I've picked your words, for you alone. Say ready to keep them, or: let me choose."
  ask_deal/duo_paper: "{name}, draw a card from {pile}, and read me its number."
  ask_deal/duo_box: Lay out the words, and each pick yours in secret. Then say ready.
  ask_deal_next: ["Now {name}.", "{name}, you're next.", "Over to {name}."]
  ask_deal_next/paper: ["{name}, what's your number?", "{name}, your card's number?"]
  ask_pick: "Which number for sculpture {number}? One from each level, in any order."
  ask_easy_pick: "Which number for sculpture {number}? Only you can see what the numbers mean."

  build_rule: Build your word. No letters and no symbols.
  build_rule/duo: Build your words, in their order from left to right. No letters and no symbols.
  build_for: "You have {time}."
  done_rule: "When you've all finished, say: game master, we're done."
  ask_build: ["Start building!", "Off you go!", "Get building!"]
  new_length: "From now on, building lasts {time}."
  one_done: "Good. We'll wait for the others."
  is_done: "Thanks, {name}. We'll wait for {names}."
  hands_off: ["Hands off!", "Blocks down!"]

  tour: Now a touch tour. Builders, say which sculpture is yours, and nothing more, while it's felt gently by anyone who wishes.
  tour/duo: Feel each other's sculptures gently before you guess.
  tour_again: Touch tour.
  ask_tour: Take your time, and say ready when the tour is over.
  aloud_rule: "If you can't vote in secret, say your name, and then: votes aloud."
  aloud_later: "{names} will vote aloud, once the others have finished."
  ask_aloud: ["{name}, which word did {builder} build?", "{name}, which word for the sculpture by {builder}?"]
  row: "{title}: {words}"
  vote_rule: "Match each sculpture to a different word, your own too. To hear them again, say: game master, read the words."
  vote_rule/box: Add decoys to make six words, shuffle them, and lay them out. Match each sculpture to a different word.
  ask_vote: Write down your matches in secret, and say ready when you all have.
  ask_vote/practised: ["Write them down, and say ready.", "Your matches, please. Then say ready."]
  ask_ballots: Vote on your phones now.
  waiting_for: "We're waiting for {names}."
  ballots_count: "I have the votes of {names}, so tell me about the others."
  ask_who_got: ["{name}, your word was {word}. Who got yours?", "{name} built {word}. Who got it?"]
  ask_who_got/box: "{name}, tell us your word. Who got yours?"
  noted: "{guessers}."
  revealed: "{name} built {word}, and {guessers} got it."
  score_rule: You get a point for each word you matched, and for each player who matched yours. A full set counts double.
  points: "{name}: {guessing} for guessing, {guessed} for being guessed. Total, {total}."
  scores: "We have {scores}."
  where_round: "This is round {number}."
  last_round: This is the last round! After it, the highest total wins.
  last_round/duo: The game for two has just this one round.
  tie_rule: A tie goes to whoever has more points for guessing.
  tie_broken: That's a tie, which goes to whoever has more points for guessing.
  tie_shared: That's a tie, in points for guessing too, so the win is shared.
  too_few: That would leave too few to play.
  too_many: Abstratus has room for six.
  too_many/duo: This is the game for two.
  swapped: Here's another.
  words_put_away: The words that I had dealt are put away, so everybody will get a new one.
  extra_time: "For this round alone, you have {time} to build."
  extra_time_rule: "For one round alone, say: game master, more time this round."

  line_up_rule: You guess in turns, by the word or by its number.
  line_up_rule/box: You guess in turns.
  hint_rule: "To learn a sculpture's level, say: hint."
  ask_guess: ["{name}, what is sculpture {number} by {builder}?", "{name}: sculpture {number} by {builder}. What is it?"]
  ask_guess/box: "{name}, guess sculpture {number} by {builder}. Was that right?"
  guess_right: ["Yes, {word}!", "{word} is right!", "Spot on: {word}!"]
  guess_wrong: ["No, it's not {word}.", "Not {word}, I'm afraid."]
  hint: "Sculpture {number} by {builder} is from level {level}, {pile}."
  found_so_far: "You have {found} of the {all} words."
  had_built: "{name} built {words}."
  duo_won: ["You got them all, and you win together!", "Every one! You both win!"]
  duo_lost: So it's not a win this time.
  ask_over: ["Shall we play again, or try Activity?", "One more game?"]

  word_added: "I've added {word} to your own words."
  forget_rule: "If I misheard, say: game master, forget that word."
  word_forgotten: "I've forgotten {word}."

  help: >-
    Say game master, and then: we're done, read the words, what's my word, undo, pause, where are we, time left, repeat,
    the rules, slower, faster, louder, quieter, more time, or stop the game. You can also tell me how many points
    somebody has, or say add the word, and then a word of your own.
  help/deal: "One at a time, look at your secret word. Then you all build it. For more, say: game master, what can I say."
  help/vote: For each sculpture, your own too, choose the word that you think it shows. Use each word only once.
  help/who_got: Name everybody who matched that sculpture to the right word.
  rules: >-
    Everybody sculpts a secret word, with no letters or symbols. Then you match each sculpture to one of six words.
    You score for each word you match, and for each player who matches yours, and a full set counts double.
    The highest total after four rounds wins.
  rules/duo: >-
    You each sculpt your secret words, with no letters or symbols. Then you guess each other's, in turns.
    You win together if every word is guessed.

# To a player who cannot see and, where the host does not know who that is, to one who may not.
unseeing_builder:
  earpiece: "{name}, put the earpiece in, and say ready when you know what to build."
  phone: "{name}, hold your phone to your ear, and say ready when you know what to build."
  whisper: "{whisperer}, please whisper the word to {name}, and keep it to yourself. Then say ready."
  whisper/paper: "{whisperer}, draw a card for {name}, whisper its word, and read me its number."
unseeing_builder_if:
  earpiece: "{name}, put the earpiece in. Say ready when you know your word."
  phone: "Your phone can show your word, or read it into your ear. Then tap ready. If you share one, {name} goes first."
  whisper: "{name} goes first. If you can't see, a neighbour reads your word and whispers it. Say ready when you know it."
  whisper/paper: "{name}, draw a card, and read me its number. If you can't see, a neighbour does, and whispers the word."

changes:
  vote: "the vote of {name}"
  answer: "who got the word of {name}"
  score: "the correction to the score of {name}"
  round: "round {number}"
  rematch: "the correction about the word of {name}"
  guess: "the last guess of {name}"

ahead:
  deal: Once you all know your words, you build.
  build: After the building comes the guessing.
  tour: After the tour, I read the words, and you match them to the sculptures.
  vote: After the vote, the words are revealed and I give the scores.
  vote_aloud: After this vote, the words are revealed and I give the scores.
  who_got: When every builder has answered, I give the scores.
  guess: You guess in turns until every sculpture has had a guess.
  over: The game is over.

tutorial_abstratus:
  game: >-
    In Abstratus, each of you gets a secret word, and sculpts it from building blocks. Then I read out six words, and
    you match them to the sculptures. You score for guessing, and for being guessed.
  eyes_free: If you can't see, you get to feel each sculpture first, and you may vote aloud after the others.
  practice: >-
    Let's practise. Picture a sculpture of blocks that rise in even steps. The words are: one, cave. Two, staircase.
    Three, island. After the tone, say which it is.
  term: [staircase, number two, two]

piles:
  "1": Builder of Landscapes
  "2": Master of Shapes
  "3": Sculptor of Possibilities
  "4": Architect of the Impossible
  any: any pile

pile_rules:
  "1": These are things and places.
  "2": These are forms.
  "3": These are relations.
  "4": These are qualities and ideas.

setup:
  ask_difficulty: Easy, or hard?
  ask_children: Do you want the children's game, with simpler words?

abstratus_headlines:
  deal: "Round {round}: a word for {name}"
  build: "Round {round}: build!"
  vote: "Round {round}: match the sculptures"
  tour: "Round {round}: the touch tour"
  vote_aloud: "Round {round}: a vote aloud"
  who_got: "Who got the word of {name}?"
  guess: "{name}: guess!"
  over: "Victory for {winners}!"
  lost: Not this time

refusals:
  not_in_this_round: Somebody who has just joined plays from the next round.
  swap_your_own: Just draw another card from that pile, before you tell me.
  no_such_result: I have no result for that sculpture yet.
  win_together: You two win or lose together.
  no_other_word: That pile has no other word.
  player_count: Abstratus is for two to six players.
  no_teams: Abstratus is played without teams. Name two to six players.
  pile_too_small: >-
    A pile of that deck is too small for Abstratus. It needs six words in each level, or for two players nine words in
    the easy game and twenty in the hard one. Add some words, or use another deck.
  word_used_twice: That vote uses a word twice. Each sculpture needs a different word.
  incomplete_vote: A vote needs a number from one to six for every sculpture, your own too.
  whose_vote: "Whose vote is that? Begin with your name, as in: Fox votes 3, 1, 5."
  own_guesser: A builder can't be among their own guessers. Who else got it?
  wrong_pile: That card is from another pile. Draw one from this round's.
  card_taken: That card has been read already. Draw another.
  no_row: No words are on show just now.
  no_hint: The only hint is a sculpture's level, in the hard game.
  easy_picks: Pick two different words.
  hard_picks: You have a word from that level already. Pick one from each.
  no_such_number: No word has that number.
  score_limit: A score goes from 0 to 999.
  unsayable_word: I can't take that word. It needs a letter or a digit, and at most 60 characters.
  no_own_words: You have no words of your own yet.

abstratus_paper:
  title: Abstratus on paper
  steps:
    - Cut out the cards, and shuffle each pile face down. Everybody needs building blocks, a voting slip and a pen.
    - "Start the host (add any --deck or --pack that you printed):\nvoice-host play abstratus --paper"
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

demo_abstratus:
  opening: []
  deal: ["I'm ready.", "Okay, ready!"]
  build: "Game master, we're done."
  vote: "We're ready."
  who_got: ["Everyone got it.", "Only {other} got it.", "It was {others}.", "Nobody got it."]
  paused: Game master, carry on.
