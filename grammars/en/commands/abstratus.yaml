# The commands of Abstratus. The format is explained in common.yaml.

done:
  confirm/dealt: Has everybody seen their word?
  sentences: ["[were|we are] [all] (done|finished)"]
  examples: ["we're done", all finished]
  confirm: Has everybody finished?
  buttons: [{label: we're done, at_hand: {playing: 1}}]
  change: the end of the building
  harms: true

one_done:
  buttons: [{label: "I'm done", at_hand: {playing: 1}}]
  sentences: ["(im|i am) [all] (done|finished)"]
  examples: ["I'm done"]
  change: that somebody is done

read_row:
  sentences: ["<could_you> (read [out]|repeat|what are) the (row|list)", "<could_you> (read [out]|what are) the words [again]"]
  examples: [read the words, repeat the row]
  buttons: [{label: read the words}]
  bare: true
  otherwise: [repeat]

spell_number:
  sentences: ["<could_you> spell [word] [number] {number}"]
  examples: {spell number three: 3}
  takes: [number]

hint:
  sentences: ["[give (me|us)|can i have] [a] hint", "(which|what) level [is it]"]
  examples: [give me a hint, "which level is it?"]
  buttons: [{label: give me a hint}]
  otherwise: [hints]
  takes: [subject]

forget_word:
  sentences: ["(forget|remove|delete) (that|the last) word"]
  examples: [forget that word]
  confirm: Shall I forget the last word?
  buttons: [{label: forget that word}]
  change: the forgetting of that word

undo:
  confirm/building: That would stop the building, and go back to the words. Shall I?
  confirm/built: That would throw away this round, and what you've built. Shall I?

end_game:
  confirm/built: This round isn't finished, and won't count. Shall I end the game now anyway?

variant:
  confirm: "The {value} game?"
  confirm/children: The children's game?
  answer: true

guessers:
  otherwise: [guesser, fill]
  confirm: "{names} got it?"
  takes: [who, but]
  answer: true
  ask_who: "Which of you? Say the names, your own too."

everyone:
  confirm: Everybody got it?
  confirm/named: "Everybody but {names}?"
  takes: [but]
  answer: true

word:
  change: the last word of that vote
  confirm: "Is your guess {value}?"
  takes: [option]
  answer: true
  ask_value: Which word? Say just one.

pick:
  cannot_undo: "I can't take back a pick. To choose afresh when you have finished, say: let me choose."
  confirm: "Number {value}?"

choose:
  confirm: Do you want to choose your own?

aloud:
  change: the wish to vote aloud
  confirm: Do you want to vote aloud?

add_word:
  confirm: "Shall I add the word {value}?"
  dictated:
    - '^[^:]*?\badd (?:the|a|a new|our) word\b(?P<text>.*)'
  usage: add the word moon cheese
  forms: [{label: Add the word, group: words, fields: {text: Add a word of your own}}]
  change: the word that was added

allowed:
  reply/abstratus: Build with any blocks and colours you like, but make no letters or symbols, and give no clues. Whoever can't see may feel the sculptures.

equipment:
  reply/abstratus: A handful of building blocks each, and something to write your votes on.

game_length:
  reply/abstratus: Four rounds, or just one for two players.

swap:
  reply/abstratus: "Before you build, you can say: let me choose."
also_got:
  usage: Anna got Ben's too
  confirm: "Did {names} get {team}'s?"
  forms: [{label: Count it, fields: {who: 'Who did get one?', team: 'Whose word was it?'}}]
  takes: [who, team, but, everybody]
  ask_who: Who got it too?
  otherwise: [credit]
  bare: true
not_got:
  usage: Anna didn't get Ben's
  confirm: "Did {names} miss {team}'s?"
  forms: [{label: Take it off, fields: {who: "Who didn't get one?", team: 'Whose word was that?'}}]
  takes: [who, team]
  ask_who: Who didn't get it?
  bare: true
