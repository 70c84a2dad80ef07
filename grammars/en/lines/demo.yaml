# What the synthesised players of the demo say, by phase. All of `opening` is said, in order, to keep the game short.
# If a phase outlasts its line, those numbered 2, 3 and 4 follow.

demo:
  player_says: "{name}: {text}"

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
  confirm: Yes, that counts.
  paused: Game master, carry on.

demo_abstratus:
  opening: []
  deal: ["I'm ready.", "Okay, ready!"]
  build: "Game master, we're done."
  vote: "We're ready."
  who_got: ["Everyone got it.", "Only {other} got it.", "It was {others}.", "Nobody got it."]
  paused: Game master, carry on.
