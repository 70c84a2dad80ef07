# What players may say in any game. Templates use hassil's syntax: (a|b) is a choice, [a] is optional, <a> is a rule
# and {a} is a list. They are matched against lower-case words with no punctuation and with digits spelled out.
# Every template needs an example. The commands themselves are in commands/.

wake: [game master, gamemaster, games master, game masters, gamesmaster]
calls: [hey, oi, hi, yo, right]  # before the wake words
other_names: [alexa, siri, google, host, quizmaster, quiz master, computer]  # the parser says whether they address it
hesitations: [um, umm, uh, uhm, er, erm, ah, oh, hmm, hm]
routine: [choose_card, choose_term, memorise]  # their answers, said to another question, get that one asked again
busy: [building, present_box]  # questions that stay open while a clock runs, when a command needs the wake words
example_name: Anna
fillers: [um, umm, uh, uhm, er, erm, ah, oh, hmm, hm, mm, well, so, ok, okay, alright, please, thanks, thank you,
          then, now, just, maybe, actually, i think, i guess, this time]

# How the number of a printed card is read out.
digits: {zero: 0, oh: 0, o: 0, nought: 0, one: 1, won: 1, two: 2, to: 2, too: 2, three: 3, four: 4, for: 4, five: 5,
         six: 6, seven: 7, eight: 8, ate: 8, nine: 9}
around_digits: [card, number, it, s, is, the, my, i, have, um, uh, er, ok, okay, so, please]

# In a `dictated` pattern, {new} is a name that is plainly one by its capitals.
written_as_a_name: "(?-i:[A-ZÀ-Þ][\\w.'’-]*(?: (?:[A-ZÀ-Þ0-9][\\w.'’-]*|de|del|van|von)){0,3})"

lists:
  other: {other: other}
  pack: {usual: usual, our: own, our own: own, classic: classic, general: general, young childrens: young-children, older childrens: older-children,
         christmas: christmas, animal: animals, food: food, sport: sport, travel: travel}
  mode: {drawing: draw, pictionary: draw, explaining: explain, miming: mime, mime: mime, charades: mime, acting: mime}
  way: {earpiece: earpiece, phone: phone, whisper: whisper}
  stretch: {"no": 0, unlimited: 0, normal: 1, double: 2, triple: 3}

rules:
  secret: "(term|terms|word|words|card)"
  could_you: "[(can|could|would|will) you]"
  we: "(we|i|they|he|she)"
  want: "((we|i) [will|would] (take|have|like|want|pick|choose|try|do|go for|go with)|(well|ill|wed|id) (take|have|like|try|do|pick|go for|go with)|lets (take|have|try|do|go for|go with|go|say)|give (us|me)|(can|could) (we|i) have|make it|how about)"

# Each question lists the answers that need no wake words. `hints` are the choices as the host would list them,
# each with the command, and its value, that its button sends.
# `words` are others that answers often hold. `takes` names the answers that have no template.
questions:
  check:
    hints: {"yes": meant, "no": not_meant}
    answers:
      meant:
        sentences: ["(yes|yeah|yep|yup)"]
        examples: ["yes"]
      not_meant:
        sentences: ["(no|nope|nah|know)"]
        examples: ["no"]
  # The follow-ups, which ask for what a command lacks.
  namesake: {hints: {}}
  lacks_who: {hints: {}}
  lacks_team: {hints: {}}
  lacks_text: {hints: {}}
  lacks_value: {hints: {}}
  stopping:
    includes: [yes_no]
    hints: {"yes": ["yes", "yes"], "no": ["no", "no"]}
    answers:
      end_game:
        sentences: ["[yes] [and|but] who (won|wins)"]
        examples: [who won]
  confirm:
    includes: [yes_no]
    hints: {"yes": ["yes", "yes"], "no": ["no", "no"]}
  yes_no:
    takes: [undecided]
    hints: {"yes": ["yes", "yes"], "no": ["no", "no"]}
    answers:
      "yes":
        value: "yes"
        sentences: ["(yes|yeah|yep|yup|sure|of course|correct) [it does|it counts|that counts|count it|we do]", "(it|that) counts"]
        examples: ["yes", "yeah, that counts", "it counts"]
      "no":
        value: "no"
        sentences: ["(no|nope|nah|know) [way|it doesnt|it does not|that doesnt count]", "(it|that) (doesnt|does not) count"]
        examples: ["no", "no way!", "that doesn't count"]
  introduction:
    hints: {skip: skip, "that's enough": enough}
    answers:
      skip:
        sentences: ["skip [me|him|her|that]"]
        examples: [skip]
      enough:
        sentences: ["[thats|that is] enough", "lets [just] play"]
        examples: ["that's enough", "let's play"]
  paused:
    hints: {carry on: carry_on}
    answers:
      carry_on:
        sentences: ["[lets] (carry on|continue|resume)"]
        examples: [carry on]
  over:
    hints: {play again: again, the other game: [game, other], goodbye: goodbye}
    takes: [game]
    answers:
      game:
        sentences: ["[<want>|lets play|play|try] {game}", "[<want>|lets play|play|try] [the] {other} game"]
        examples: {Abstratus: abstratus, the other game: other}
      recap:
        sentences: ["[a|the] recap"]
        examples: [recap]
      again:
        sentences: ["[lets] play again", "(yes|yeah|again|another [game|round|one]|rematch|one more)"]
        examples: [play again, "yes please"]
      goodbye:
        sentences: ["(no|nope|goodbye|good bye|bye|good night|thats all)"]
        examples: [goodbye, "no thanks"]
