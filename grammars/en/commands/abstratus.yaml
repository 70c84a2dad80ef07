# The commands of Abstratus. The format is explained in common.yaml.

done:
  sentences: ["[were|we are] [all] (done|finished)"]
  examples: ["we're done", all finished]
  confirm: Has everybody finished?
  buttons: [{label: we're done, at_hand: {playing: 1}}]
  change: the end of the building
  said: >-
    we're done | we're all finished | everybody's done | everyone has finished building | all done | we've all finished | that's everybody |
    we're all ready | stop the clock, we're all done | all the sculptures are finished | we've finished early | everyone is ready to guess |
    nobody's building any more | you can end the building now | let's move on to the voting | we don't need the rest of the time | all four of us are done |
    tools down all round | every masterpiece is complete | the whole table has finished | no one needs any longer | we're all just sitting here waiting |
    that's the last of us finished | cut the timer short, everyone's built theirs | all hands are off the bricks | we've all wrapped up |
    skip to the guessing, we're all through | Sam was the last and now she's finished too | construction is over for everybody |
    each of us has a finished model | we all beat the clock | the lot of us are ready | no need to wait for the buzzer, we're all done |
    everybody's put their blocks down | all our models are on the table | we're done and dusted | we have all completed ours, thank you |
    bring on the words, we've all built | nobody's still working | building's finished all round | we're all happy with ours, move on |
    that's all of them built |
    we've all stopped, you can end the timer | every one of us is happy with our sculpture | that's a full set of finished models |
    everybody here says they're finished | we were quick, we're all through

one_done:
  buttons: [{label: "I'm done", at_hand: {playing: 1}}]
  sentences: ["(im|i am) [all] (done|finished)"]
  examples: ["I'm done"]
  change: that somebody is done
  said: >-
    I'm done | I've finished | I'm finished with mine | mine's ready | mine is done | I'm ready | Sam is done | Sam has finished | I've built mine |
    that's me finished | I finished first | I'm done but the others aren't | my sculpture is complete | some of us are done | Sam and Sam are finished | nearly done |
    my masterpiece is complete | that's mine built | I can't do any more to mine | I'm through, the rest are still at it | count me as finished |
    ta da, I'm done | Sam's put her bricks down | I've done my bit | mine's as good as it'll get | finished, just waiting on the others |
    I've placed my last block | Sam says he's finished | one of us is done | I'm all wrapped up here | mine's finished but Sam needs longer |
    I for one am ready | that'll do for mine | I beat everyone, I'm finished | Grandma has finished hers | only I am done so far |
    I'm leaving mine like that | half of us have finished | my model's ready to look at | everyone's done except Sam | hands off, mine's complete

read_row:
  sentences: ["<could_you> (read [out]|repeat|what are) the (row|list)", "<could_you> (read [out]|what are) the words [again]"]
  examples: [read the words, repeat the row]
  buttons: [{label: read the words}]
  bare: true
  said: >-
    read the words | can you read them again | what were the words | what are the four words again | read the list again | say the words again |
    what was number four | what's the fourth word | what was the last word | I forgot the options | go through the list once more | repeat the words please |
    can we hear them one more time | which words are there | what was the first one again | list them again |
    run through the row for us | what are we choosing from | call out the words with their numbers | I can't see the screen, what's on the list |
    which word was number four | what came after the second word | give us all six again | rattle off the list one more time |
    Grandma needs to hear the words again | I only caught the first few words | what's in position four | remind us of the candidates |
    what are the possible words | read out the line up | could you go down the list again for me | what was the one in the middle of the list |
    I've forgotten what four was | let's have the whole row | what words have we got to match | I didn't get them all written down, read them out |
    recite the words please | what's at the end of the row | take the list from the top | which number goes with which word | tell me the words on show |
    slowly now, what were the six words | I need the list again before I vote | what was the word after that one in the row | name the words for us again |
    what's number four on the list

spell_number:
  sentences: ["<could_you> spell [word] [number] {number}"]
  examples: {spell number three: 3}

hint:
  sentences: ["[give (me|us)|can i have] [a] hint", "(which|what) level [is it]"]
  examples: [give me a hint, "which level is it?"]
  buttons: [{label: give me a hint}]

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

guessers:
  confirm: "{names} got it?"

everyone:
  confirm: Everybody got it?
  confirm/named: "Everybody but {names}?"

word:
  change: the last word of that vote
  confirm: "Is your guess {value}?"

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
  reply/abstratus: Build with any blocks and colours you like, but make no letters or symbols, and give no clues.

equipment:
  reply/abstratus: A handful of building blocks each, and something to write your votes on.

game_length:
  reply/abstratus: Four rounds, or just one for two players.

swap:
  reply/abstratus: "Before you build, you can say: let me choose."
