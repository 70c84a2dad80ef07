# The commands of Activity. The format is explained in common.yaml.

count_it:
  sentences: ["(<we> got|[<we>] guessed) it", "count (it|that)", "(it|that) counts"]
  examples: [we got it, count it, that counts]
  confirm: Shall I count it as guessed?
  confirm/this_turn: The clock hasn't started. Shall I count this new card as guessed?
  buttons: [{label: count it, at_hand: {playing: 2}}]
  change: the ruling that it counts
  said: >-
    count it | we got it | she said it | we said that | they guessed it | he got it right | that's it, she got it | give them the point |
    that should count | that was close enough | we did say it | you missed it, we said it | Sam said it | Sam got it | I said that before the buzzer |
    we said it in time | that's correct | that's the word | they got it just in time | let them have it | give it to them | you didn't hear us, we got it |
    mark it as correct | that was right | give us that one | allow it | we guessed that one | somebody said it | yes that's it | the last one counts |
    I literally said that | we had the answer | give Sam that one | score it | they said the right answer | Sam did get it actually |
    Sam shouted it ages ago | she nailed it | that's a correct guess, chalk it up | he said it with his mouth full, but he said it | we all heard Sam say it |
    credit us for that one | bingo, they've got it | it was right on the buzzer, so it counts | you must have missed it, Grandma got it |
    put that down as guessed | that's a point to us | we've agreed to accept that answer | she whispered it, but it was right | he hit the nail on the head |
    tick that one off, they got it | we cracked it | oi, we got that, move our piece | they earned that one, award it | that was the answer, stop the clock |
    the little one said it, give it to her | same word, different accent, count it | they solved it fair and square | please accept that guess |
    clean your ears out, we said the word | even the other team agrees we got it | that's a hit | our guess was right, you just didn't catch it |
    Grandad got it, he just said it quietly | we were all shouting, but the word was in there | move them on, they guessed right |
    that answer was good, score it | I'm the presenter and I say they got it | yes, that's what's on my card | we had it with a second to spare |
    they deserve that one, they did say it

foul:
  sentences: ["[thats|that was|that is] [a] (foul|fowl)"]
  examples: [foul, that's a foul]
  confirm/last_turn: A foul in the last turn?
  confirm/this_turn: Then a foul with this new card?
  confirm: Are you calling a foul?
  buttons: [{label: foul, at_hand: {playing: 4}}]
  said: >-
    foul | that's a foul | that's cheating | he's cheating | she was talking | he said the word | she said part of the word | he spoke |
    she made a noise | he wrote letters | she's writing numbers | he pointed at it | she used a prop | that's against the rules | that's not allowed |
    I call foul | Sam cheated | Sam was talking while miming | they broke the rules | he mouthed the word | disqualify them | she gave it away |
    Sam said the word out loud | he's making sounds, foul | you can't do that, foul | Sam pointed at the thing | she used her hands while drawing |
    ref, he's talking | she just spelled it out in the air | that's an illegal move | he blurted out half the word | Sam's written the word on the paper |
    cheat cheat cheat | she's humming the tune, that's a foul | blow the whistle, he used a spoon | I saw Sam whisper the answer |
    they're bending the rules, penalise them | there are letters in that drawing | he barked during his mime | objection, she said the term |
    I'm afraid I must report a foul | oops, I said the word myself | he showed them the card | that's a violation | red card for Sam |
    she's pointing at the lamp and you can't do that | he drew a number, we all saw | mimes don't speak, that's a foul | caught you cheating, end their turn |
    they're signalling to each other | sorry, I talked, that's a foul on me | foul play | Sam grabbed a prop off the table |
    she's talking and it's meant to be a drawing | he's tracing letters on the table | that's half the term he just said | Sam's making engine noises |
    they looked at the card, that's cheating | she just broke the no speaking rule | umpire, that's illegal | he's gesturing with the pen, foul

give_up:
  sentences: ["[<we>] (give up|pass)"]
  examples: [give up, we pass]
  confirm: Do you give up?
  buttons: [{label: give up, at_hand: {playing: 3}}]
  said: >-
    give up | we give up | I give up | we pass | pass | skip this one | skip it | we can't get it | we're never going to get this | we have no idea, end the turn |
    just tell us the answer | end our turn | we surrender | this is hopeless, move on | next team please | we forfeit | I can't do it, pass |
    put us out of our misery | we're stumped | let's move on, we quit this one | we'll never guess it | stop this turn |
    we're throwing in the towel | white flag | we haven't a clue, move along | I'm out of ideas, end it there | you win, we can't guess it |
    don't bother with the rest of the clock, we're beaten | we concede this one | this is going nowhere, pass | let the next lot have their go |
    I can't draw this, I give in | we admit defeat | no point carrying on with this word | they'll never get it, skip | we fold |
    we're drawing a blank, call it | I'm bailing on this one | just sound the buzzer, we're lost | we'll take the loss on this turn | stuff it, we pass |
    we've run out of guesses, we give in | abandon this word | beats me, we give up | I'm sitting down, this turn's a write off | mercy, end the turn |
    we'll have to let this one go |
    my team's hopeless, we pass | we could be here all year, skip it | that's it, I quit this word | we can't do it, let the others go |
    we'll sit this word out | enough, we're not going to get it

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
  reader: name_and_space
  said: >-
    put Sam on four | Sam should be on four | move Sam to four | Sam are on four | Sam is on space four | set Sam to four | Sam are actually on four |
    Sam should have four points | Sam has four points | change Sam's score to four | put Sam back on four | move Sam back to four | Sam ought to be at four |
    Sam are meant to be on square four | put Sam back to the start | send Sam back to the beginning | stick Sam on four | Sam's score is four |
    Sam are on four, not four | correct Sam to four | that's wrong, Sam belong on four | move Sam up to four | make Sam four | we should be on four | put us on four |
    on our board Sam are standing on four | Sam's piece belongs on square four | shift Sam over to space four | by my count Sam should be at four |
    pop Sam on number four | you've got Sam wrong, they're on four | reset Sam's position to four | Sam were on four before the break, put them there |
    could you place Sam at four please | Sam's total should read four | jump Sam to square four | drop Sam down to four | fix the score, Sam is on four |
    let the little ones start on four | we're really on four, you miscounted | Sam need to end up on four | update Sam to four points | plonk Sam on four |
    I make it four for Sam's total, change it | Sam's counter goes on four | return Sam to the starting space | our piece is sitting on four |
    take Sam to space four | record Sam as being on four | the right square for Sam is four

open_round:
  sentences: ["[its|it is|this is] [an] open round", "(its|it is) red"]
  examples: [open round, it's red]
  confirm: Is it an open round?
  buttons: [{label: open round}]

presents:
  sentences: ["let {name} present", "{name} (presents|will present) [instead]"]
  examples: [let Anna present, Anna presents]
  confirm: "Shall {names} present?"
  forms: [{label: Hand over, group: people, fields: {who: 'Who presents instead?'}}]
  reader: first_name
  said: >-
    let Sam present | let Sam go instead | Sam will do this one | Sam is presenting this time | Sam wants to draw this one | can Sam present instead |
    give the turn to Sam | Sam takes this turn | Sam will mime instead of Sam | let Sam have a go at presenting | Sam should be the presenter |
    make Sam the presenter | Sam is going to explain this one | let Sam do it | Sam presents for us | can Sam do the drawing instead

other_presenter:
  sentences: ["(somebody|someone) else presents", "let (somebody|someone) else present"]
  examples: [somebody else presents, let someone else present]
  confirm: Shall somebody else present?
  buttons: [{label: somebody else presents, group: people, at_hand: {reading: 2}}]
  bare: true
  reader: name_if_any
  said: >-
    somebody else presents | skip Sam | Sam is in the loo, skip him | can somebody else present | Sam doesn't want to draw |
    Sam's too shy, can I do it for her | Sam is sitting this one out | I'll present in Sam's place | pass the turn to Sam's team mate |
    Grandad would rather only guess | can we change who's presenting | Sam's on the phone, pick another presenter | someone else on our team will mime |
    I don't want to present | another presenter please

add_team:
  sentences: ["add (a|another) team"]
  examples: [add a team]
  confirm: Shall I add a team?
  buttons: [{label: add a team, group: people}]
  forms: [{label: Add the team, group: people, fields: {text: A new team's name}}]
  said: >-
    add a team | we need another team | a third team wants to play | can we have one more team | some more people came, make a new team |
    there's a new team joining

describes:
  sentences: ["{describing}"]
  examples: {keep drawing and miming: "on", spoken challenges only: "off"}
  confirm: Shall those who can see still draw and mime?
  confirm/off: Spoken challenges only?
  buttons:
    - {label: keep drawing and miming, group: time, text: 'on'}
    - {label: spoken challenges only, group: time, text: 'off'}
  change: the choice about drawing and miming
  also:
    - value: "on"
      said: >-
        keep drawing and miming | those who can see will still draw and mime | we'll describe the drawings aloud | we still want to draw and mime |
        we'll say what we see | let the sighted players draw and mime | keep the drawing, we'll give spoken clues
    - value: "off"
      said: >-
        spoken challenges only | no drawing or miming, only spoken turns | go back to telegrams and roles | everything by voice please |
        stop the drawing and miming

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
  bare: true
  said: >-
    we said that | but we said that | I said that | hey, we did say that | we got that one | but I said it | that's what I said, it should count |
    that's exactly what I shouted | hang on, I said that ages ago | excuse me, we said that very word | but that was my first guess |
    oh come on, we said that | Sam said that, I heard her | we said that like four times | but that's what we guessed | I definitely said that one

void:
  confirm: Shall I say that it doesn't count?
  said: >-
    that doesn't count | don't count it | don't count that one | that shouldn't count | nobody said that | we didn't say that | they didn't get it |
    the other team said it | that wasn't the word | they never guessed it | you heard wrong, nobody got it | take that point away | no point for that |
    that was after the buzzer | disallow that | that wasn't right | they don't deserve that point | it wasn't their team who said it | void that turn |
    Sam didn't actually say it | that was the television | cancel that point | scrap that one | they shouldn't get that |
    you chimed but nobody had the answer | that came from the wrong team, so no points | they were too late, strike it off |
    we said something else, that shouldn't score | to be honest we never got it | you gave them that by mistake |
    that was someone in the kitchen, not a guess | they only got half the word, don't score it | the time had already run out when she said it |
    rule that one out | that point isn't valid | wipe that point, it was the radio | you've credited a wrong answer | no score for that turn |
    we can't take that one, we didn't guess it | annul that one | it only sounded like the word, it wasn't | they shouldn't have moved, nobody guessed it |
    mark that as a miss | Sam's not on their team, so it doesn't count | that guess was wrong, take it off them | throw that one out |
    you were hearing things, no one said it | don't give them credit for that | that wasn't a real hit |
    the presenter's mum said it from the sofa, no point | that ding was a mistake, we hadn't got it | they guessed after time, so it's void |
    take that one back off us, we were wrong | that's been scored and it shouldn't be | it was a different word, don't award it

advance:
  confirm: "{names} up by {value}?"
  confirm/wins: That would end the game. Is that right?
  reader: name_and_number
  said: >-
    move Sam forward four | give Sam four points | give Sam four more | add four to Sam | Sam go forward four spaces | move Sam up four | move Sam on four |
    Sam get four extra points | bump Sam up by four | advance Sam four squares | Sam four forward | plus four for Sam | Sam should be four further on |
    award Sam four bonus points | move Sam ahead by four | four more spaces for Sam | move us forward four | give us four points |
    nudge Sam along four | Sam deserve four extra for that performance | you owe Sam four spaces | push Sam ahead four squares |
    give Sam a head start of four | shift Sam four places forwards | tack four on to Sam's score | Sam are four short, add them | let Sam hop forward four |
    boost Sam by four | could Sam have another four points | we were robbed, move us on by four | scoot Sam up four spots | credit Sam with four more |
    raise Sam's score by four | Sam gain four | four steps forward for Sam, they're only little | bring Sam four closer to the finish |
    chuck Sam four points for effort | you forgot to move Sam, they go forward four | an extra four to Sam please | top Sam up by four | Sam jump ahead four |
    increase our score by four | walk Sam's piece four further

retreat:
  confirm: "{names} back by {value}?"
  confirm/wins: That would end the game. Is that right?
  reader: name_and_number
  said: >-
    move Sam back four | take four off Sam | Sam go back four spaces | take four points away from Sam | knock Sam back four | Sam four back | minus four for Sam |
    Sam lose four points | put Sam back four squares | deduct four from Sam | Sam should be four further back | send Sam back by four | dock Sam four points |
    four back for Sam | subtract four from Sam | move us back four | move Sam down four |
    Sam went four too far, bring them back | penalise Sam four spaces | shift Sam four places backwards | knock four off Sam's score |
    Sam drop four for being cheeky | pull Sam back by four | you gave Sam four too many | lower Sam's score by four | Sam forfeit four points |
    scoot Sam back four spots | remove four from Sam's total | four steps backwards for Sam | as a handicap, Sam go back four |
    could you take four off us, we overshot | reverse Sam four squares | a four point penalty for Sam | Sam slide back four | shave four off Sam |
    reduce Sam by four | nudge Sam back four please | Sam have to retreat four | strip Sam of four points | bump Sam down by four |
    walk Sam's piece back four | we should be four lower

cards:
  reply/activity: A card's number is how far you move if its term is guessed. Threes are the easiest, and fives the hardest.
  bare: true
  said: >-
    what do the cards mean | what's the difference between the cards | what do the numbers mean | what does four mean | four, four or four what |
    is a four harder | which one is the easiest | what do we get for a four | why would we pick a four | what are the cards for | explain the cards |
    how far do we move with a four | what's the difference between four and four | are the higher ones more difficult | is that points | what are these numbers |
    which card is the hard one | what happens if we choose four | what's the difference |
    what are we choosing between here | does a bigger number mean a tougher word | is that how many spaces we move | what's a four worth |
    how hard is a four exactly | I don't understand these piles | why are there different numbers | is there a catch with the high card |
    what's the risk in taking a four | which pile is best for a child | do we go further with the harder ones | what does the value on the card do |
    are those levels or what | tell me how the piles differ | is four the easy end or the hard end | what do you mean, pick a card |
    what's the benefit of a low card | does it matter which number we take | sorry, four what, points | how much tougher is the top pile |
    explain the card values before we choose | what kind of words are in the four pile | what's the deal with the numbers | is the number the difficulty |
    which card moves us the furthest

open_rounds:
  reply/activity: >-
    A red term is an open round, in which everybody guesses. The presenter's team would move 6. Any other team moves 4,
    and earns the presenter 2.
  bare: true
  said: >-
    what's an open round | what does open round mean | what does red mean | why is the word red | how do open rounds work | who can guess in an open round |
    can everybody guess | explain the open round | what do you get for an open round | what happens with a red term | can the other team guess too |
    what's special about the red ones | so does everyone join in on this one | how is an open round scored | what if the other side gets it in an open round |
    open round, what's that when it's at home | is this a free for all | why are all the teams guessing | how far do we move if we steal a red one |
    remind me how red words work

last_term:
  bare: true
  said: >-
    what was the word | what was it | what was the answer | what was the term | what was it supposed to be | tell us the last word | what was she drawing |
    what was he miming | so what was it then | I missed the answer | what was the last one | what was that meant to be | say the word again |
    what were they trying to do | what was Sam's word | what did the card say |
    go on, what was it really | I'm dying to know what that was | what on earth was Sam acting out | what should we have said | what was the solution |
    so what was that scribble meant to be | I was out of the room, what was the word | tell us what we missed on that card |
    what was the right answer in the end | which word did they just have | what was he going on about | what was the previous term |
    reveal what that one was | I still don't know what the word was | what were we supposed to guess | what was all that flapping about |
    remind me what the last card was | what did it turn out to be | what was Sam trying to describe | we were laughing and missed the answer |
    what word did they win with | what was the thing we didn't get | can you tell Grandma what the answer was | and the word was |
    what was that last term again

which_mode:
  bare: true
  said: >-
    do I draw or mime | is this one drawing or miming | is it drawing | am I miming | do I have to draw this | are we explaining this time | what mode is it |
    is it acting or talking | how do I present this one | what kind of turn is this | do I act it out | is this a drawing one | draw, explain or mime |
    am I meant to describe it | what are we doing this turn, drawing | which one is it, mime |
    do I need the pen for this one | is this a talking one or a silent one | am I acting or sketching | is it charades this time |
    which way do I have to do it | what does our square say, mime or draw | do I use words or actions | should I be drawing or describing |
    is Sam miming this one | what type of challenge have we landed on | am I on explaining | was that draw, did you say | is it a picture round |
    how am I meant to get it across | do I stand up and act for this | tell me again if it's mime | what's the method this turn | is this one pantomime |
    are they drawing or talking this go | please say it isn't miming, which is it | which style is this turn | do I explain it or perform it |
    is this the sketching kind | what sort of space are we on, drawing | I've got the word, but do I draw it or what

hints:
  reply/activity: No hints from me! That's the presenter's job.
  said: >-
    how many words is it | give us a clue | can we have a hint | what does it start with | are we close | what category is it | how many letters |
    throw us a bone | are we getting warm | is it an animal or a thing | tell us the first letter at least | just a teeny clue please |
    are we on the right track | what does it rhyme with | have we got half of it | can you narrow it down for us

heard:
  reply/activity: "If I missed a right guess, say: game master, count it."
  said: >-
    what did you hear | what did you think we said | read back our guesses | did you hear us | which guesses did you pick up |
    what have you got us down as saying | did you catch what Sam shouted | tell me what you thought I said | list the words you heard |
    did my guess register | what did that sound like to you | play back what we guessed

credit:
  confirm: "Was it {names} who got it?"
  bare: true
  reader: first_name
  said: >-
    no, that was Sam | that was Sam | no, it was Sam | it was Sam who said it | that was Sam, not Sam | no, Sam got that one | that was me |
    no, that was me | no, it was me who got it | wrong person, it was Sam | that wasn't Sam, it was Sam | actually Sam said it first |
    no, Sam guessed it | it was actually Sam

pile:
  confirm: "A {value}?"

slot:
  confirm: "Number {value}?"

end_game:
  confirm/uneven: Not everybody has had their turn in this round. Shall I end the game now anyway?
  confirm/running: A turn is running. Shall I end the game now anyway?

was_a_foul:
  confirm: Is that a foul, then?

no_foul:
  confirm: No foul, then?

members:
  confirm: "Shall I put {names} in that team?"
  usage: the Foxes are Anna and Ben
  change: the change of players

guesser:
  confirm: "Was it {names}?"

nobody:
  confirm: Did nobody get it?

equipment:
  reply/activity: Just paper and a pen, for drawing. I have the cards, the board and the clock.

game_length:
  reply/activity: "Until a piece passes space 48. To finish sooner, tell me how many minutes you have left."

sympathy:
  reply/activity: That was a tough one. The threes are kinder.

slot_by_mode:
  reply/activity: I need its number.

tie:
  reply/activity: Then the table decides, or toss a coin.
