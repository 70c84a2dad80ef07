# What the synthesised players of the demo say, by phase. All of `opening` is said, in order, to keep the game short.

demo:
  player_says: "{name}: {text}"
  opening: ["Game master, put the Foxes on thirty-seven.", "Game master, put the Owls on thirty-six."]
  choose_card: ["We'll take a five.", "A four, please.", "Let's go for five."]
  choose_term: ["Number two.", "Number six."]
  memorise: ["I'm ready.", "Okay, ready!"]
  wrong_guess: ["Is it a giraffe?", "Something to do with cooking?", "A windy day? No idea."]
  guess: ["Oh, is it {term}?", "I know, {term}!"]
  guess_again: "I said, {term}!"
  got_it: Game master, we got it.
  who_guessed: "It was the {side}."
  confirm: Yes, that counts.
  paused: Game master, carry on.
