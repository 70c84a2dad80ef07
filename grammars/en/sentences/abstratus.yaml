# What players may say in Abstratus. The format is explained in common.yaml.

# Regular expressions, for what no template can list.
ballot: "(?:I |(?P<voter>.+?),? )?votes?\\b[:,]?(?P<places>.+)"
lists:
  game: {abstratus: abstratus, abstractus: abstratus, abstract us: abstratus, ab stratus: abstratus, abstrata: abstratus,
         sculpting: abstratus}
  difficulty: {easy: easy, hard: hard}
  with_children: {"yes": children, yeah: children, children: children, childrens: children, "no": full, nope: full, full: full}

rules:
  players: "{name} [[and] {name} [[and] {name} [[and] {name} [[and] {name} [[and] {name}]]]]]"
  got: "[did|got (it|mine|that)|guessed (it|mine)]"

questions:
  difficulty:
    takes: [you_pick]
    hints: {easy: [variant, easy], hard: [variant, hard]}
    answers:
      variant:
        sentences: ["[<want>] [the] {difficulty} [one|game]"]
        examples: {easy: easy, "let's try the hard one": hard}
  children:
    hints: {"yes": [variant, children], "no": [variant, full]}
    answers:
      variant:
        sentences: ["[<want>] [the] {with_children} [game]"]
        examples: {"yes": children, "no": full, the children's game: children}
  deal:
    hints: {ready: ready}
    answers:
      ready:
        sentences: ["[im|i am|were|we are|all|{name} is] ready", "(next|got it|done)"]
        examples: [ready, Anna is ready, next]
  building:
    takes: [done, one_done]
    hints: {}
  duo_deal:
    includes: [deal]
    hints: {ready: ready, let me choose: choose}
    answers:
      choose:
        sentences: ["[let me|ill|i will|i want to] (choose|pick) [my own|myself]"]
        examples: [let me choose]
  pick:
    hints: {one: [pick, 1], two: [pick, 2], three: [pick, 3], four: [pick, 4], five: [pick, 5], six: [pick, 6], seven: [pick, 7], eight: [pick, 8], nine: [pick, 9]}
    answers:
      pick:
        sentences: ["[<want>] [number] {number}"]
        examples: {seven: 7, number 14: 14}
  vote:
    hints: {ready: ready}
    takes: [ballot, one_done]
    answers:
      ready:
        sentences: ["[im|i am|were|we are|all|{name} is] ready", "[lets] reveal", "(i|{name}) voted on paper"]
        examples: ["we're ready", reveal, I voted on paper]
      aloud:
        sentences: ["(i|ill|{name} [will]) (vote|votes) (aloud|allowed|out loud)"]
        examples: [Anna votes aloud]
  tour:
    includes: [deal]
    hints: {ready: ready}
  vote_aloud:
    includes: [guess]
    hints: {"{options}": word, skip: ready}
    answers:
      ready:
        sentences: ["(skip|ready)"]
        examples: [skip]
  vote_by_phone:
    includes: [vote]
    hints: {I voted on paper: ready, I vote aloud: aloud}
    takes: [ballot]
  who_got:
    hints: {"{names}": guessers, everyone: everyone, nobody: nobody}
    words: [and, except, only, got, it, was]
    is_a_list: true
    answers:
      guessers:
        sentences: ["[it was|that was] [only] <players> <got>"]
        examples: [Anna, "Foxes, Owls and Anna got it", only Anna]
      everyone:
        sentences: ["(everyone|everybody|all of (us|them)|(we|they) all) <got> [(but|except [for]|apart from) <players>]"]
        examples: [everyone, they all got it, everybody except Anna]
      nobody:
        sentences: ["(nobody|no one|noone|none [of (us|them)]) <got>"]
        examples: [nobody, no one got it]
  guess:
    hints: {"{options}": word}
    answers:
      word:
        sentences: ["[is it|is that|its|it is|thats|that is|i say|ill say|it must be] [a|an|the] ({option}|[number] {number})"]
        examples: {"is it number four?": 4}
  guess_or_hint:
    includes: [guess]
    hints: {"{options}": word, hint: hint}
    answers:
      hint:
        sentences: ["[give (me|us)|can i have] [a] hint"]
        examples: [hint]
