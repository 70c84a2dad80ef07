# What players may say in Activity. The format is explained in common.yaml.

lists:
  game: {activity: activity}
  pile: {three: 3, four: 4, for: 4, fore: 4, five: 5, easy: 3, medium: 4, hard: 5}
  slot: {one: 1, won: 1, first: 1, two: 2, to: 2, too: 2, second: 2, three: 3, third: 3, four: 4, for: 4, fore: 4,
         fourth: 4, five: 5, fifth: 5, six: 6, sixth: 6}
  describing: {keep drawing and miming: "on", spoken challenges only: "off"}
  edge: {start: 0, finish: 49}
  strictness: {exact: exact, strict: exact, normal: variants, generous: generous}

questions:
  choose_card:
    takes: [you_pick]
    hints: {three: [pile, 3], four: [pile, 4], five: [pile, 5]}
    answers:
      pile:
        sentences: ["[<want>] [a|an|the|another] [number|pile] {pile} [point|points|pointer] [card|pile] [again]", "[<want>] (a|an|the) {pile} one"]
        examples: {four: 4, "um, a five please": 5, "we'll take a 3": 3, "let's go for five": 5, an easy one: 3}
  card_number:
    hints: {}
    is_a_list: true
    takes: [digits]
  card_number_or_pile:
    includes: [choose_card]
    hints: {three: [pile, 3], four: [pile, 4], five: [pile, 5]}
    takes: [digits]
  choose_term:
    takes: [you_pick, slot_by_mode]
    hints: {one: [slot, 1], two: [slot, 2], three: [slot, 3], four: [slot, 4], five: [slot, 5], six: [slot, 6]}
    answers:
      slot:
        sentences: ["[<want>] [the] [number|term] {slot}", "[<want>] the {slot} (one|term)"]
        examples: {six: 6, number 2: 2, I'll take the third one: 3}
  memorise:
    hints: {ready: ready}
    answers:
      ready:
        sentences: ["[im|i am|were|we are|all] ready [to go]", "([lets] go|start [the clock])"]
        examples: [ready, "okay, I'm ready", go]
  memorise_box:
    includes: [memorise]
    hints: {ready: ready, open round: open_round}
    answers:
      open_round:
        sentences: ["[its|it is|this is] [an] open round", "[its|it is] [a] red [one]"]
        examples: [open round, it's red]
  present_box:
    hints: {got it: count_it}
    answers:
      count_it:
        sentences: ["[<we>] got it"]
        examples: [got it, "we got it!"]
  talked:
    takes: [undecided]
    hints: {"yes": was_a_foul, "no": no_foul}
    answers:
      was_a_foul:
        sentences: ["(yes|yeah|yep|yup) [it was]", "[yes] [it was|thats|that was] [a] (foul|fowl)"]
        examples: ["yes", that was a foul]
      no_foul:
        sentences: ["(no|nope|nah|know) [foul|it wasnt]", "[no] (it|that) counts"]
        examples: ["no", it counts]
  who_guessed:
    takes: [tie, undecided]
    hints: {"{names}": guesser, nobody: nobody}
    answers:
      guesser:
        sentences: ["[it was|that was] [the|team] {name} [did|got it|guessed it] [first]"]
        examples: [the Owls, it was Foxes, the Owls got it first]
      nobody:
        sentences: ["(nobody|no one|noone|none of us) [did|got it|guessed it]"]
        examples: [nobody]
