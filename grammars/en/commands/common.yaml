# The commands of every game, one entry each. A command's behaviour is the Python function of the same name.
#   sentences    exact forms, in the syntax that sentences/common.yaml explains. Each needs one of the `examples`, of
#                which the first is the command's usual wording.
#   dictated     patterns whose groups are arguments, kept just as they were written. {who} is any known name.
#   usage        the usual wording of a command that has no `examples`
#   said         model-written examples of people's own words, split by "|" and matched by meaning. Sam is any name,
#                four any number, and Activity either game. `also` has more sets, each with a fixed `value`.
#   bare         the own words need no wake words while a question is open
#   reader       the method in values.py that finds its arguments in them
#   confirm      the question that confirms it. A style after "/" is the reason for asking, the value, "named", the open
#                question or the game.
#   reply        the answer to a question that needs no Python. A style is the game.
#   change       what an undo says that it took back, or `cannot_undo` for what it says in its place
#   buttons      on a phone: a `label`, its folded `group`, its place at each moment at which it is `at_hand`, and fixed
#                arguments. In the group `own`, it is about the phone's owner.
#   forms        likewise, with a label for the field of each argument, and perhaps for one `game` only
#   listed       "what can I say" offers it, or offers to be told this

pause:
  sentences: ["<could_you> (pause|paws) [the] [game|clock|timer]", "(wait|hold on|hang on) [a (minute|moment|second)]", "stop the (clock|timer)"]
  examples: [pause, hang on a second, stop the clock]
  confirm: Shall I pause?
  buttons: [{label: pause, at_hand: {playing: 7}}]
  bare: true
  said: >-
    pause | pause the game | can we pause | please pause for a moment | pause it | can you pause it for a bit |
    stop the clock | stop the timer a second | freeze the clock | hold the clock | time out | we need a time out |
    can we take a break | let's have a break | we need a break | break time | let's take four | we're taking a little break |
    put it on pause | put the game on hold | pause, somebody's at the door | pause, the phone is ringing |
    pause while I get the food | we need to stop for a minute | stop for a second | can we stop for a bit |
    toilet break | we're going to have a tea break | halt the game for a moment | freeze | stop stop stop the time |
    we'll be back in four minutes | pause everything | can we have a breather | stop a moment, the baby's crying |
    can we put this on ice while I serve up | freeze everything, the dog's been sick | let's have an intermission | half time, everybody needs a drink |
    stop the timer, I've knocked my tea over | could you suspend play for a little while | hit pause, would you | we're stepping away for a bit |
    I'm calling a time out, my nose is bleeding | let's break for pudding and come back to it | park the game while I put the little one down |
    bathroom break, keep our place | we need a pit stop | would you mind pausing, my daughter's on the phone |
    don't let the clock run while I'm out of the room | snack break | we're going to stretch our legs for a while | put everything on standby |
    stop the countdown, there's a wasp in here | press pause, the delivery guy's outside | a short interval please, Grandad needs his tablets |
    we'll pick this up after we've eaten | halt the timer till Sam gets back | can the game wait while we clear the plates | let's take a quick recess |
    pause pause pause, something's burning |
    the smoke alarm's going, pause the game | could we have a little rest from playing | stop the time, Sam's got the hiccups |
    I have to take this call, so freeze it | let's down tools for a cuppa | suspend the game, we'll be right back | we need to walk the dog, keep it paused |
    can you stop things for a while, I've lost a contact lens

carry_on:
  sentences: ["[lets] (carry on|continue|resume|go on|unpause) [the game|playing]"]
  examples: [carry on, let's continue]
  confirm: Shall we carry on?
  buttons: [{label: carry on, at_hand: {playing: 7}}]
  said: >-
    carry on | let's keep going | keep playing | continue the game | resume | unpause | we're back | okay we're back |
    back to the game | let's get on with it | we can go on now | pick up where we left off | go ahead | get on with it |
    finish our last game | continue the game from before |
    right, where were we, let's continue | you can take it off pause now | let's get back into it | the interruption's over, play on |
    everyone's sat down again so carry on | onwards | let's press on | sorry about that, do continue | start things up again from where we stopped |
    we've eaten, so let's resume | unfreeze the game | get the clock ticking again | false alarm, keep it rolling | I'm off the phone now, we can play on |
    load up the game we saved yesterday | play may resume | let's crack on with it | back in business | crisis over, on with the show | proceed please |
    Sam's back from the bathroom so we can continue | we'd like to finish the one we started earlier | enough of a break, let's get moving |
    set it running again | kindly resume, we've all got our tea |
    the pizza's paid for, so let's keep playing | you may continue now | let's get the game back under way | we've stopped arguing, carry on | time in |
    get us going again | okay, resume play, the baby's asleep | let's return to our game

got_it:
  sentences: ["got it"]
  examples: [got it]
  confirm: Did you say you got it?

undo:
  sentences: ["<could_you> undo [that|it|the last (turn|round)]", "<could_you> take (that|it) back"]
  examples: [undo, take that back]
  confirm: Shall I take the last thing back?
  buttons: [{label: undo, at_hand: {playing: 5, over: 3}}]
  said: >-
    undo | undo that | take that back | go back | go back a turn | reverse that | cancel that | scratch that |
    that was a mistake, undo it | oops, undo | we didn't mean that | I didn't mean to say that | rewind | back up a step |
    undo the last thing | can we take that last turn back | put it back how it was | you got that wrong, go back |
    wrong card, go back | that's not what I said | undo what you just did | revert that |
    erase the last move | we made a mistake | you misheard, take it back | cancel the last answer | forget that last bit |
    whoops, can you roll that back | pretend that never happened | I spoke too soon, take it back | strike that last one | can we have a do over on that |
    that's not what we wanted, reverse it | control z | back up, you jumped the gun | Sam was only messing about, undo it |
    put things the way they were a moment ago | I take back what I just told you | one step backwards please, we got muddled |
    you picked the wrong one for us, go back | unwind that last move | my fault, I said the wrong number, can we go back | wipe out what you just did |
    can I change my last answer | we need a mulligan | that was an accident, please undo it | the toddler shouted that, cancel it |
    go back to before that happened | undo again, one further back | oh dear, I've told you the wrong thing, can it be undone |
    no no, you've done the wrong thing, reverse it | I want to retract that | backtrack a bit, that went wrong |
    roll it back to before Sam spoke | that last change was wrong, get rid of it | hit the back button | I wish I hadn't said that, can you reverse it |
    we never asked for that, change it back | restore it to how it was | sorry, slip of the tongue, cancel that | step back one, we muddled the answer

redo:
  sentences: ["<could_you> redo [that|it]"]
  examples: [redo]
  confirm: Shall I put back what I took back?
  buttons: [{label: redo, at_hand: {playing: 6, over: 4}}]
  said: >-
    redo | redo that | bring that back | undo the undo | put it back again | I didn't mean to undo | no, don't undo that | that undo was a mistake |
    go forward again | restore what you took back | cancel the undo | we went back too far | one undo too many, redo it |
    can we have that turn back after all | reinstate it | redo the last thing

swap:
  sentences: ["<could_you> (swap|change) (it|(the|my|this) <secret>)", "swap", "[give me] (another|a new|a different) <secret>"]
  examples: [swap the term, swap, another word]
  confirm: Do you want another word?
  buttons: [{label: swap the term, at_hand: {reading: 1}}]
  bare: true
  said: >-
    give me another word | can I have a different card | I don't know this word | never heard of it, give me another | can I swap it |
    what does my word mean | this one's impossible, can I change it | a new word please | I saw Sam's word by accident | deal again |
    can I get a different term | we had this word last time, change it | I've no idea what this word even is | draw me a fresh card | Sam peeked, so I need a new word |
    can I trade this for something else | got anything other than this word | this term's too grown up for me, another please | replace my word please |
    everybody saw the screen, give me a different one | I'd like to exchange my card

time_limit:
  sentences: ["[we] [only] (have|have got) [only|about] {number} minutes [left]", "{number} minutes left"]
  examples: {we have ten minutes left: 10, twenty minutes left: 20}
  confirm: "Shall we finish in about {value} minutes?"
  forms: [{label: Set the limit, group: evening, fields: {number: Minutes left}}]
  change: the time limit
  listed: how many minutes you have left
  bare: true
  reader: minutes
  said: >-
    we have four minutes left | we have an hour left | we have an hour and a half left | we've got four hours | stop in an hour |
    we've only got four minutes | dinner is in four minutes | we have to leave in four minutes |
    end the game in four minutes | finish in four minutes | set a time limit of four minutes for the game | let's play for four minutes |
    we can play for another four minutes, then it's bedtime | four minutes until dinner | the game has to be over in four minutes |
    make it a four minute game | wrap it up within four minutes | bedtime is in four minutes | we need to stop in four minutes |
    we've got about four minutes before the taxi comes | only four minutes to go, then we must finish | there's four minutes left before tea |
    stop the game after four minutes | we have four minutes to play | keep the whole game to four minutes |
    the food arrives in four minutes so finish by then | we must be done in four minutes | limit the game to four minutes |
    Sam has to go in four minutes, so end it then | we have four minutes

quick_game:
  sentences: ["[lets play|play] [a] (quick|short) game"]
  examples: [a quick game]
  confirm: Shall we make it a quick game?
  buttons: [{label: a quick game, group: evening}]
  change: the time limit
  bare: true
  said: >-
    a quick game | just a quick one | a short game please | can we play a short version | we don't have much time | make it a quick game |
    we're in a hurry, keep it short | we haven't got long | is there a quick version | something short | let's have a speedy game | the short game

no_limit:
  sentences: ["no time limit"]
  examples: [no time limit]
  confirm: Shall we play to the end, with no time limit?
  buttons: [{label: no time limit, group: evening}]
  change: the end of the time limit
  said: >-
    no time limit | forget the time limit on the game | cancel the last round | we can play to the end after all |
    dinner's late, let's play the whole game | play the full game | it's not the last round after all | we've got all evening now |
    lift the game's time limit

last_round:
  sentences: ["[this is|make this|its] [the|one] (last|final) round"]
  examples: [last round]
  confirm: Shall this be the last round?
  buttons: [{label: last round, group: evening}]
  listed: true
  said: >-
    last round | make this the last round | this is the final round | one more round and then we stop | one last round | let's finish after this round |
    final round please | one more turn each and that's it | everybody gets one more go, then we finish | last turn each |
    let's play one more round and call it a night | end the game after this round | just one more each and then bed |
    finish this round and then we're done | call the last round | this will be our last go round | wrap up after everyone has had a turn |
    last orders, one turn each | can this be the last round | let's stop when this round's over

end_game:
  sentences: ["(end|stop|finish) [the game|it] [now] [and] [tell us] who (won|wins|has won|is the winner)"]
  examples: ["end the game, who won"]
  confirm: Shall I end the game now, and name the winner?
  buttons: [{label: 'end the game, who won', group: evening}]
  said: >-
    end the game, who won | stop now and tell us who won | finish the game and name the winner | let's end it here, who's the winner |
    declare a winner | call it now, who wins | game over, who won | end it now and announce the winner | we're out of time, so who won |
    that's it, tell us the winner | finish now with the scores as they are | whoever is ahead now wins | let's stop here and see who won |
    dinner's ready, who's won | name the winner now | we have to stop, who is the winner | end the game and give us the result |
    crown the leader and finish | we're done, just tell us who won | quit and say who wins

leaves:
  sentences: ["[the] {name} (is|are) leaving", "[the] {name} (leaves|leave|has left|has to go)", "(drop|remove) [the|team] {name}",
              "(i (have|need) to (go|leave) [to bed|home]|(im|i am) leaving)"]
  examples: [Anna is leaving, Anna has to go, drop Anna, I have to go]
  confirm: Are you leaving the game?
  confirm/named: "Shall we go on without {names}?"
  forms: [{label: Take out, group: people, fields: {who: 'Who is leaving?'}}]
  change: the change of players
  reader: some_names
  said: >-
    Sam is leaving | Sam has to go | Sam is going to bed | Sam has gone home | take Sam out of the game | remove Sam | drop Sam |
    Sam isn't playing any more | Sam has left | Sam is dropping out | Sam doesn't want to play any more | it's Sam's bedtime | Sam is off to bed |
    Sam quits | carry on without Sam | Sam and Sam are going home | Sam has had enough and is out | we've lost Sam, she's gone to bed | count Sam out |
    Sam is out of the game | Sam needs to leave now | take Sam off the team | Sam's fallen asleep, take him out | remove Sam from the game |
    Sam are leaving | Sam has to go to bed now | say goodnight to Sam, she's leaving | Sam went home | Sam is done for tonight | delete Sam |
    I have to go | I'm leaving | count me out | I'm off to bed, play on without me

new_game:
  sentences: ["[start] [a] new game"]
  examples: [new game]
  confirm: Shall I save this game, and start a new one?
  reply/setup: We haven't begun yet.
  buttons: [{label: new game, group: evening}]
  listed: true
  said: >-
    new game | start over | start a new game | restart the game | begin again from scratch | wipe the board and begin afresh |
    scrap this game and set up another | clean slate, everybody back to the start | reset the whole game |
    that was just a warm up, start a proper game | can we start again | let's have a fresh game | start this game from the beginning

change_teams:
  sentences: ["change [the] (teams|players)"]
  examples: [change teams]
  confirm: Shall I save this game, and start one with other teams or players?
  buttons: [{label: change teams, group: people, at_hand: {over: 2}}]
  bare: true
  said: >-
    change teams | change the teams | call us something else | rename our team | we want to reshuffle the teams | we don't like our team name |
    new teams please | let's mix up the teams | these teams are unfair, make new ones | different teams this time | play again with other teams |
    set up the players again | a new game with different players

other_game:
  sentences: ["[lets play|play] the other game"]
  examples: [the other game]
  confirm: Shall I save this game, and switch to the other one?
  buttons: [{label: the other game, group: evening, at_hand: {over: 1}}]
  said: >-
    the other game | let's play the other game | switch games | can we play Activity instead | this one's boring, can we swap to Activity |
    let's ditch this and play the other one | we'd rather play the other one | change to Activity | a different game please

tally:
  sentences: ["[whats|what is] [the] tally"]
  examples: [the tally]
  buttons: [{label: the tally, group: evening}]
  bare: true
  said: >-
    the tally | what's the evening's tally | how many games has each of us won | who's won the most games tonight | what was the quickest guess |
    who made the best comeback | give us tonight's results | sum up the evening | what's the score in games | who is the champion of the night |
    the highlights of the evening please | who was the best guesser

private_way:
  sentences: ["{name} uses (the|a|her|his|their) [own] {way}", "{way} (to|for) {name}"]
  examples: {Anna uses the earpiece: earpiece, whisper to Anna: whisper}
  confirm: "Secrets by {value}?"
  buttons:
    - {label: my secrets by earpiece, group: own, text: earpiece}
    - {label: my secrets by phone, group: own, text: phone}
    - {label: my secrets by whisper, group: own, text: whisper}
  change: the choice of how secrets are told
  also:
    - value: whisper
      reader: name_if_any
      said: >-
        whisper to Sam | somebody will whisper it to Sam | a neighbour whispers to Sam | I'll whisper the word to Sam | Sam gets it whispered |
        we'll whisper in Sam's ear | someone reads the card to Sam quietly
    - value: earpiece
      reader: name_if_any
      said: >-
        Sam uses the earpiece | Sam has the earpiece | tell Sam through the headphones | send Sam's word to the earbud | Sam will listen on the headset
    - value: phone
      reader: name_if_any
      said: >-
        Sam uses the phone | Sam's phone reads it aloud | send Sam's word to her own phone | Sam will listen on his phone |
        Sam has a screen reader on the phone

use_pack:
  sentences: ["use the {pack} (words|terms|pack)"]
  examples: {use the Christmas words: christmas, use the young children's words: young-children}
  confirm: Shall I change the words?
  forms: [{label: Use these, group: words, fields: {packs: Words to play with}}]
  change: the choice of words
  reader: packs
  bare: true
  said: >-
    use the Christmas words | can we play with animals and sport | let's do food and travel |
    can we have the animal words | let's play with the food pack | switch to the sport terms | we want travel words |
    Christmas words please | use the children's words | give us words for little kids | play with the older kids pack | go back to the usual words |
    only animal terms from now on | make it Christmas themed | can we do the festive ones | words about food please | we'd like the sports deck |
    use the animal and food packs | change to the general pack | let's have the kids words | put the classic cards back |
    do you have anything for Christmas | use the young children's words | the normal words again please

add_pack:
  sentences: ["(add|mix in) the {pack} (words|terms|pack)"]
  examples: {mix in the animal words: animals}
  confirm: Shall I mix in those words?
  forms: [{label: Mix them in, group: words, fields: {packs: Words to add}}]
  change: the choice of words
  reader: packs
  said: >-
    add the Christmas words | mix in the animal words | use the food pack too | add the sport pack as well | throw in some travel words |
    also use the children's words | include the Christmas pack | can we have some animal words in there as well

easier:
  sentences: ["easier (words|terms) for [the] {name}"]
  examples: [easier words for Anna]
  confirm: Easier words for you?
  confirm/named: "Easier words for {names}?"
  buttons: [{label: easier words for me, group: own}]
  change: the choice of easier words
  reader: name_if_any
  said: >-
    easier words for Sam | give Sam easier terms | Sam needs easier words | can Sam have children's words | make it easier for Sam |
    Sam is only little, give her simple words | simpler terms for Sam please | these are too hard for Sam | Sam gets the kids words |
    easier words for me
  also:
    - value: 5
      reader: name_if_any
      said: >-
        Sam can't read yet | give Sam pictures | Sam needs pictures instead of words | Sam is too young to read | picture cards for Sam

not_easier:
  sentences: ["(normal|usual) (words|terms) for [the] {name}"]
  examples: [normal words for Anna]
  confirm: The usual words again?
  buttons: [{label: normal words for me, group: own}]
  change: the choice of easier words
  reader: name_if_any
  said: >-
    normal words for Sam | Sam can have the usual words | no more easy words for Sam | give Sam the grown up words |
    Sam wants the same words as everybody else

introduce:
  reply/setup: We'll do that once the game has begun. Give me the players' names first.
  sentences: ["[lets do] [the] introductions", "introduce {name}", "learn our voices"]
  examples: [introductions, introduce Anna, learn our voices]
  confirm: Shall we do the introductions?
  buttons: [{label: introductions, group: people}]
  cannot_undo: "I can't take back the introductions. To be rid of them, say: game master, forget our voices."
  reader: name_if_any
  said: >-
    introductions | let's introduce ourselves | can you learn our voices | learn Sam's voice | Sam hasn't been introduced yet | get to know our voices |
    let Sam introduce herself | we want you to know who is speaking | do the battle cries | introduce Sam

keep_voices:
  sentences: ["remember (our voices|us)"]
  examples: [remember our voices]
  confirm: Shall I remember your voices for next time?
  buttons: [{label: remember our voices, group: people}]
  change: remembering your voices
  said: >-
    remember our voices | keep our voices for next time | save our voices | remember us next time | please remember who we are

forget_voices:
  sentences: ["forget (our voices|the voices|us)"]
  examples: [forget our voices]
  confirm: Shall I forget all your voices?
  buttons: [{label: forget our voices, group: people}]
  cannot_undo: "I can't bring back your voices. To teach me again, say: game master, introductions."
  said: >-
    forget our voices | delete our voices | erase the voice prints | don't keep our voices | wipe what you know of our voices

extra_time:
  sentences: ["[give (us|me)] (more|extra) time [for] this (turn|round|once) [only|alone]"]
  examples: [more time this turn]
  confirm: More time, for this once?
  buttons: [{label: more time this turn, group: time}]
  change: the extra time
  said: >-
    more time this turn | more time just for this turn | a bit longer just this once | extra time for this one only | just this time, give us longer |
    can we have longer for this word only | more time for this round only | only for this go, a little more time |
    this one's hard, give us extra time just for it | a one off extension please | longer on this turn, not for good | just for now, more time |
    more time, but only this once | give this turn some more time

where:
  sentences: ["where are we", "where is (everybody|everyone)", "[whats|what is|what are] [the] (score|scores|positions)", "(whos|who is) (winning|ahead)"]
  examples: [where are we, where is everyone, "what's the score?", "who is winning?"]
  buttons: [{label: where are we, group: ask}]
  listed: true
  bare: true
  said: >-
    what's the score | who's winning | who is in the lead | who's ahead | where are we | what are the scores |
    how are we doing | are we winning | who's losing | who's last | where is everybody on the board | what space are we on |
    where are Sam | what square is Sam on | how many points have I got | how many points does Sam have | tell us the score |
    give us the standings | score please | score check | read out the scores | how far ahead are they | how far behind are we |
    what are the positions | remind me of the score | who's in front | what number are we on | what's the score so far |
    what was the final score | who won | how far have we got | how much did we win by | who has the most points |
    how do things stand | what's the state of play | give us the leaderboard | who's on top at the moment | are we still in front |
    have we caught them up yet | I've lost track of the points | how badly are we losing | what's the damage so far | is it close | are we level with Sam |
    how many spaces are between us and them | where's our piece got to | am I beating Sam | run us through where everyone stands |
    who's bringing up the rear | can we get an update on the scores | how near the finish are Sam |
    the cat knocked the pieces off, where was everybody | tell Grandma who's winning | what are we on at the minute | please tell me we're not last |
    what's my total | who's closest to the end | scores on the doors please | how big is our lead | is anybody ahead of me |
    I've been in the kitchen, who's leading | how many more do we need to catch Sam | what place are we in | read us the totals | is it still neck and neck |
    where does that leave everybody | how are the kids doing on points | what's the running total

whose_turn:
  sentences: ["(whose|whos) (turn|go) [is it]"]
  examples: [whose turn is it]
  buttons: [{label: whose turn is it, group: ask}]
  listed: true
  bare: true
  said: >-
    whose turn is it | whose go is it | who's next | who's up | is it our turn | is it my go | is it us now | who goes now |
    which team is it now | who's presenting | who's meant to be going | is it Sam's turn | whose turn is it now | who goes first |
    who is drawing this time | am I next | who's on | which team is up next | is it me | who should be playing now |
    who's up to bat | I've lost track of who's going | which of us is supposed to present | are we up | is it them or us now | who has the next go |
    remind me who's playing this turn | does Sam go now | is it back round to me already | who's in the hot seat | whose go did you say it was |
    who are we on to now | which side is playing | who comes after Sam | when is it my turn | we got chatting, whose turn are we on |
    who should be standing up | is it still their go | who's doing this one | which team's got the floor | surely it's our go now, isn't it |
    tell us who's up next please | who's the presenter this time round | do we go or do they | who gets the pen this turn |
    who are you waiting on, which team | did we just go or is it us | whose shot is it | who's due to go | is Sam up or am I | which player is on now |
    have we missed our go | who do I hand the phone to for this turn

repeat:
  sentences: ["<could_you> repeat [that|it]", "<could_you> say (that|it) again", "(pardon|what did you say)"]
  examples: [repeat, say that again, "pardon?"]
  buttons: [{label: repeat, group: ask}]
  listed: true
  bare: true
  said: >-
    say that again | repeat that | pardon | what did you say | sorry, what | come again | I didn't hear that | I didn't catch that |
    can you repeat the question | what was the question | once more please | say again | we missed that | could you say it one more time |
    sorry, what was that | I couldn't hear you | what were the options again | what did it say | repeat please | you what |
    I beg your pardon | we weren't listening, say it again | ask me again | what are the choices again |
    run that by me again | eh, what was that | sorry, the dog was barking, what did you say | I only caught the end of that |
    Sam talked right over you, say it again | could I trouble you to repeat that | huh | what did you just ask us | that went straight past me, once more |
    I was miles away, what was that | can we have that last bit again | you said what now | nobody heard that, go again | the kettle drowned you out |
    didn't get a word of that | say that last sentence over | pardon me, dear, I missed it | we were all laughing, can you repeat it |
    what was that you said just now | tell me that again | sorry, I zoned out, what are you asking | repeat yourself please |
    I missed the beginning of what you said | one more time for Grandad, he didn't hear | what was the thing you just told us |
    what's that, dear | somebody sneezed, say it again | I lost that in the noise | sorry, could you ask that once more | wait, what did you say |
    replay that announcement | excuse me, I didn't quite hear | give us that again

remind:
  sentences:
    - "<could_you> (repeat|show [me]|tell me|whats|what is|what was) (the|my) <secret> [again]"
    - "<could_you> [repeat|show] <secret> for {name}"
  examples: [repeat the term, "what's my word?", word for Foxes]
  confirm: Shall I show the word again?
  buttons: [{label: repeat the term}]
  bare: true
  said: >-
    what's my word | I forgot my word | I've forgotten the term | show me my word again | can I see the card again |
    what was my word again | remind me of my word | I can't remember my word | let me see it again | show it again |
    I didn't see my word | the word disappeared | can I have another look | I missed the term, show me | Sam forgot the word |
    show Sam the word again | what am I meant to be building | I forget what I'm drawing | put my word back on the screen |
    I need to see my term | where's my word | I can't see my word |
    my mind's gone blank, what have I got | flash my word up again | it went off the screen before I'd read it | can I have a quick peek at my card |
    my word's gone clean out of my head | I wasn't wearing my glasses, show it again | bring my term back up | let me double check my word |
    which word did you give me | I need a second look at the card | sorry, memory like a sieve, what's mine | could you display my secret word once more |
    I looked away and missed my word | Sam needs another peek at the term | I've already forgotten what I'm acting out | pop the card up again, would you |
    what was I supposed to be making | I want to check I read my word right | refresh my memory, what's on my card | I blinked and it was gone |
    can I reread my term | senior moment, I've lost my word | let me look at mine one more time | give me another glimpse of the word |
    I only read half of my card |
    what did my card say, I've lost it | let me sneak another look at mine | I can't recall what you gave me | put the term up for me one more time |
    I've been chatting and forgotten my word | reopen my card please

spell:
  sentences: ["<could_you> spell [that|it|(the|my) <secret>]", "<could_you> spell [the] <secret> for {name}"]
  examples: [spell that, spell the term, spell the word for Foxes]
  confirm: Shall I spell the word?
  buttons: [{label: spell that, group: ask}]
  listed: true

join:
  sentences: ["how (do|can) (i|we) join", "(whats|what is|show|repeat) the (code|address)"]
  examples: [how do I join, "what's the code?"]
  buttons: [{label: how do I join, group: ask}]

time_left:
  sentences: ["[how much] time [is] left", "how (long|much time) [is left|have we got|do we have] [left]"]
  examples: [time left, how long have we got]
  buttons: [{label: time left, group: ask}]
  listed: true
  bare: true
  said: >-
    how much time is left | how long have we got | how long is left | how many seconds left | time check | what's on the clock |
    is time nearly up | are we running out of time | how long do we have | how much longer | how are we for time |
    how many minutes have we got left | is there much time | what's the timer on | how long until the buzzer | how much time did we have left |
    how's the clock looking | have we still got time | how many seconds to go | are we nearly out of time | what's left on the timer |
    is the buzzer about to go | how long before time's up | do I have time to start my model again | have we had half our time yet |
    tell me the time remaining | have we got a minute left or less | how much of our time have we used | where's the countdown at | quick, how long |
    do we need to hurry, how's the time | is there long to go on this turn | how many minutes of building remain | what does the timer say |
    are we down to the last few seconds | I can't see the clock, how long have I got | any time left | how are we doing on time |
    give us a time update please | how long till you buzz | have I got ages or just seconds |
    how many seconds have I got to play with | is it nearly time | are we close to the buzzer | what time is remaining on this go |
    how long can I keep building | count us down, how much is left

help:
  sentences: ["help [me|us]"]
  examples: [help]
  buttons: [{label: help, group: ask}]
  listed: true
  bare: true
  said: >-
    what do we do now | help | what now | I'm lost | I'm confused | we're stuck | what am I supposed to do | what do I have to do |
    what happens now | what happens next | I don't understand | what are we meant to say | what do you want us to do |
    what are you waiting for | we don't know what to do | can you help us | how do we vote | how does the voting work |
    what do I do with this | what are we doing | what should I say | I don't get it | how does this bit work | what do we write down |
    I haven't the foggiest what to do next | are we supposed to be doing something | what's the next step | sorry, what do you need from us |
    I'm completely at sea here | give us a hand, we're muddled | so what do I do, just stand here | is it waiting for us to say something |
    how do we get it moving from here | talk me through this bit | I have no clue what's going on | what are you expecting me to answer |
    we could use some guidance | um, now what | where do we go from here | how do I tell you my answer | I've got the phone, what do I do with it |
    somebody tell me what I'm meant to be doing now | nothing's happening, what should we do | help me out here | I'm a bit bewildered, dear |
    what's our job at this point | do I press something or say something | we've lost the thread, what comes now | point us in the right direction |
    how do I start my turn |
    I've no idea what you're asking for | what's expected of us here | we're all just staring at each other, what now | how do we get past this bit |
    what am I meant to tell you | I need some assistance please

options:
  sentences: ["what can (i|we) say"]
  examples: [what can I say]
  buttons: [{label: what can I say, group: ask}]
  said: >-
    what can I say | what commands are there | what can you do | what can we ask you | list the commands | what sort of things do you understand |
    which phrases work with you | give us a list of things to ask | what are you able to do for us | is there a menu of commands |
    what kind of orders do you take | tell me your features | what voice commands do you know | what else can I ask for

ahead:
  sentences: ["(whats|what is) (ahead|next|coming [up])"]
  examples: ["what's ahead"]
  buttons: [{label: what's ahead, group: ask}]
  listed: true

recap:
  sentences: ["<could_you> [read|give us] [the|a] recap"]
  examples: [recap]
  buttons: [{label: recap, group: evening}]
  bare: true
  said: >-
    recap | give us a recap | go through the game again | what words have we had | read out all the terms we played | tell us how the game went |
    run through the turns | can we hear the story of the game | list the words so far | a summary of the game please

talk_less:
  sentences: ["<could_you> ((talk|say) less|be brief)"]
  examples: [talk less, be brief]
  confirm: Shall I say less?
  buttons: [{label: talk less, group: voice}]
  listed: true
  change: the change to how much I say
  said: >-
    talk less | shut up | you talk too much | less talk | less chat please | keep it short | be brief | stop talking so much |
    cut the commentary | enough chatter | skip the explanations | stop waffling | fewer words please | we know the rules, no need to explain |
    just the basics | you don't need to say all that | stop explaining everything | put a sock in it | don't go on so much |
    you do go on, don't you | spare us the speeches | get to the point from now on | we don't need the running commentary | less yapping, more playing |
    zip it | only tell us what we need to know | you're a bit of a chatterbox | give it a rest with all the talking | quit rambling | short and sweet please |
    we've played loads, drop the explanations | must you announce every little thing | too wordy | cut the small talk | enough with the lectures |
    just the scores and whose turn, nothing else | trim your announcements down | do you ever stop talking | no more blah blah |
    we can't get a word in edgeways | keep the chit chat to a minimum | be a bit more concise, dear | oh do stop wittering | go easy on the narration

talk_more:
  sentences: ["<could_you> ((talk|say|explain) more|be chatty)"]
  examples: [talk more]
  confirm: Shall I say more?
  buttons: [{label: talk more, group: voice}]
  listed: true
  change: the change to how much I say
  said: >-
    talk more | be more chatty | tell us more | give us more detail | explain more as we go | more commentary please |
    you can say more | you're very quiet, say more | bring back the commentary | talk us through it more |
    don't be so terse | we miss your little comments | give us the full explanations again | feel free to chat a bit more |
    tell us everything that's going on as we play | you're too brief, we need more detail | go back to the longer announcements | a bit more banter please |
    describe things more fully from now on

eyes_free:
  sentences: ["[turn on|play|lets play] (eyes|ice) free [on] [for [the] {name}]", "{name} (cant|cannot|can not) see"]
  examples: [eyes free, eyes free for Anna, "Anna can't see"]
  confirm: Shall I turn on eyes-free play?
  buttons:
    - {label: eyes free, group: time}
    - {label: eyes free for me, group: own}
  listed: true
  change: eyes-free play

eyes_free_off:
  sentences: ["(eyes|ice) free off [for [the] {name}]"]
  examples: [eyes free off]
  confirm: Shall I turn off eyes-free play?
  buttons:
    - {label: eyes free off, group: time}
    - {label: eyes free off for me, group: own}
  change: the end of eyes-free play

stretch:
  sentences:
    - "give ([the] {name}|everyone|everybody|us) ({stretch}|{number} times [the|as much]) (time|clock)"
    - "{stretch} (time|clock) [for [the] {name}]"
  examples: {give Anna double time: 2, give Anna ten times the time: 10, no clock for Anna: 0, normal time: 1}
  confirm: Shall I change the clock?
  buttons:
    - {label: double time, group: time, number: 2}
    - {label: no clock, group: time, number: 0}
    - {label: normal time, group: time, number: 1}
    - {label: no clock for me, group: own, number: 0}
    - {label: normal time for me, group: own, number: 1}
  change: the change to the clock

stretch_more:
  sentences: ["give [the] {name} more time", "more time for [the] {name}"]
  examples: [give Anna more time, more time for the Owls]
  confirm: "More time for {names}?"
  buttons: [{label: more time for me, group: own}]
  change: the change to the clock
  listed: who needs more time

stretch_less:
  sentences: ["give [the] {name} less time", "less time for [the] {name}"]
  examples: [give Anna less time, less time for the Owls]
  confirm: "Less time for {names}?"
  buttons: [{label: less time for me, group: own}]
  change: the change to the clock

rules:
  sentences: ["<could_you> [explain|tell (us|me)|what are] [the] rules", "how do (we|you|i) play"]
  examples: [the rules, how do we play]
  buttons: [{label: the rules, group: ask}]
  bare: true
  said: >-
    how do we play | what are the rules | explain the rules | tell us the rules again | how does this game work | how do you win |
    remind us of the rules | run through the rules | how does the scoring work | how do you get points | what's the aim of the game |
    can you go over the rules | what's the point of the game | how many spaces to win | what happens if we land on them |
    how many rounds are there | read the instructions |
    give us the gist of the rules | how does anybody actually win this | what's the object of the game | I need a refresher on the rules |
    can you recap how it's played | how are the points worked out | Sam's just arrived, go over the rules | what do the rules say |
    how do we move along the board | when do you get knocked back | do you need the exact number to finish | what happens if there's a tie at the end |
    when do the points get doubled | it's been ages, remind me how this game goes | quick rundown of the rules please |
    what are we trying to achieve in this game | explain the scoring, I don't follow it | how far is it from start to finish |
    what's the rule when two teams are on one square | do I score when people guess mine | sum up the rules for us | what decides the winner |
    lay out the rules, would you | do we lose anything for a wrong guess | what's the basic idea of this game |
    how is this game scored again | what do you have to do to win | how does a round work | go through how it's played for the newcomers |
    what's the rule about knocking people back | we're arguing about the rules, read them out

slower:
  sentences: ["<could_you> [speak|talk] [a (bit|little)] (slower|more slowly)", "<could_you> slow down"]
  examples: [slower, slow down]
  confirm: Shall I talk more slowly?
  buttons: [{label: slower, group: voice}]
  change: the change to my voice
  bare: true
  said: >-
    speak more slowly | slow down | you're talking too fast | too fast | not so fast | talk slower please | you speak too quickly |
    can you go a bit slower | Grandma can't keep up with you | take it slowly | I can't follow you, you're too quick | don't talk so fast |
    you're gabbling | it's all coming out in a rush, slow it down | ease off the talking speed | my English isn't so good, please speak slowly |
    you sound like an auctioneer | say things at a gentler pace | you talk a mile a minute | don't rattle through it like that |
    leave some gaps between your words | slow your voice down for the little ones

faster:
  sentences: ["<could_you> [speak|talk] [a (bit|little)] (faster|quicker)", "<could_you> speed up"]
  examples: [faster, speed up]
  confirm: Shall I talk faster?
  buttons: [{label: faster, group: voice}]
  change: the change to my voice
  bare: true
  said: >-
    speak faster | speed up | you're talking too slowly | too slow | talk quicker | can you go a bit faster | you're so slow |
    hurry up and talk faster | pick up the pace | speak more quickly | don't talk so slowly |
    spit it out | you talk like a snail | we'll be here all night with you talking that slowly | crank up your talking speed | say it all a bit quicker |
    stop dragging your words out | your voice is painfully slow | can you speak at double speed | we can keep up, talk faster | read things out more briskly

louder:
  sentences: ["<could_you> [speak|talk] [a (bit|little)] louder", "<could_you> (speak|volume|turn it) up"]
  examples: [louder, speak up]
  confirm: Shall I speak up?
  buttons: [{label: louder, group: voice}]
  change: the change to my voice
  bare: true
  said: >-
    speak up | louder | turn it up | turn the volume up | we can't hear you | you're too quiet | a bit louder please | more volume |
    I can hardly hear you | can you talk louder | Grandad can't hear you | increase the volume | turn yourself up | it's not loud enough |
    you're very faint | crank up the volume | stop mumbling, speak up | my hearing aid isn't picking you up | we can't hear you over the dishwasher |
    pump it up a notch | no need to whisper | raise your voice a little | it doesn't carry to this end of the table | full volume please |
    you're barely audible

quieter:
  sentences: ["<could_you> [speak|talk|be] [a (bit|little)] (quieter|softer)", "<could_you> (volume|turn it) down", "[be] quiet"]
  examples: [quieter, turn it down, quiet]
  confirm: Shall I be quieter?
  buttons: [{label: quieter, group: voice}]
  change: the change to my voice
  bare: true
  said: >-
    turn it down | quieter | you're too loud | not so loud | lower the volume | keep it down | keep your voice down | stop shouting |
    a bit softer please | you'll wake the baby | less volume | turn yourself down | no need to shout | that's way too loud | volume down, the kids are asleep |
    you're deafening us | that's hurting my ears | take the volume down a notch | use your indoor voice | the neighbours can hear you | you're blaring |
    could you speak more softly, Dad's having a nap | dial the sound down | you made me jump, not so loud | the volume's a bit much |
    lower your voice, would you

more_time:
  sentences: ["[give (us|me)|<we> need|can (we|i) have] more time"]
  examples: [more time, we need more time]
  confirm: Do you want more time, from now on?
  buttons: [{label: more time, group: time}]
  change: the change to the clock
  said: >-
    more time | we need more time | can we have longer | give us a bit longer | make the turns longer | that's not enough time |
    the clock is too short | a little extra time please | can the kids have longer | extend the time | longer turns please |
    that timer's far too quick | the buzzer always goes before we've started | we keep running out of time | could you be more generous with the clock |
    Grandma needs longer on her turns | it's too rushed, lengthen the turns | nobody can draw that fast, give us longer | stretch the timer a bit |
    the rounds are over too soon | can you bump up the time limit | we could do with a longer clock | the little ones can't manage in that time |
    a minute just isn't enough | increase the time please | I feel so hurried by that countdown | allow us a while longer to build | loosen the time limit |
    the time flies by, make it last longer | cut us some slack on the timer | we barely get going before it buzzes | extra time, ref |
    please please can we have more time | put a bit more on the clock | I'm slow with my hands, so I'll need longer | the time limit is too tight |
    we never get to finish before the buzzer | that countdown is brutal, ease it | could the turns be a touch longer | the clock's too fast for us oldies |
    I'd only drawn the head when it buzzed, we need longer | be kinder with the time limit | it's over in a flash, extend it | we want longer goes

less_time:
  sentences: ["[give (us|me)] less time"]
  examples: [less time]
  confirm: Do you want less time, from now on?
  buttons: [{label: less time, group: time}]
  change: the change to the clock
  said: >-
    less time | make the turns shorter | the turns are too long | shorten the clock | that's too much time | shorter rounds please |
    we don't need so long | cut the time down | reduce the timer | give us less time |
    the turns really drag | tighten up the time limit | we always finish with loads of time spare, cut it | make the clock meaner |
    that timer goes on forever | a shorter countdown would be more exciting | knock a bit off the timer | the clock's too generous |
    let's have quicker rounds | trim the turn length

stop:
  sentences: ["<could_you> (stop|end|quit) [the game|playing]"]
  examples: [stop the game, quit]
  buttons: [{label: stop the game}]
  said: >-
    stop the game | end the game | quit | we want to stop playing | we've had enough | that's enough for tonight | let's call it a night |
    we're done playing | let's finish here | save the game and stop | we have to go now | turn off | shut down | exit | game over |
    we don't want to play any more | let's pack it in | it's bedtime, we need to stop | call it a day | we'll finish this tomorrow |
    switch yourself off | goodbye | can we end it here | let's stop there |
    let's wrap it up for the evening | I think we'll knock it on the head | everyone's yawning, end the game | our taxi's here so we have to finish |
    we're throwing the game in, it's too late | close the game down | that's us done for the night | save where we are, we'll come back another day |
    time to pack up | the kids have lost interest, let's quit | I'm sick of this game, end it | pull the plug | can we abandon the game |
    we shan't be playing any more tonight | power off please | it's a school night, so that's the end | let's leave it there for today |
    we're calling it quits | finish the whole thing now | get me out of this game | our guests are leaving, shut it off | no more, we're all off to bed |
    we'd like to bring the game to a close | kill the game | we need the table for dinner, so end the game | log off, we're through playing |
    I've a train to catch, so end the game | we're finished with this for today | shut up shop | that's it, game's over, everybody's going home |
    we'd best stop playing, it's gone midnight | exit the game and save it

hold:
  bare: true
  said: >-
    hang on | hold on | wait | wait a minute | wait wait wait | hang on a second | one moment | just a sec | one sec |
    just a minute | give us a moment | give me a second | give us four minutes | bear with us | not yet | not ready |
    I'm not ready | we're not ready yet | not quite ready | I'm not ready yet, wait | don't start yet | don't start the clock |
    hold your horses | we're still deciding | we're still thinking | let me think | let us think about it | I'm still reading |
    I'm still writing | we haven't finished yet | wait, I need a pen | wait, let me get my glasses | hang on, I need some paper |
    hold on, the doorbell | wait for Sam | hang on, Sam isn't back | hold on, I need the loo | wait, I'm getting a drink |
    hang on, we're working it out | whoa, wait | hold it | hold up | slow down, I'm not ready | I need a bit longer to think |
    four secs | we need a minute | wait, Sam hasn't finished | hold on, dinner's here | half a mo | gimme a sec |
    hang about | hold your fire | just a tick | two ticks | wait up | hang fire, we're conferring | don't rush me | keep your hair on, we're thinking |
    one second, we can't agree | steady on, I've only just sat down | give us a chance, we're still talking it over | not so fast, I haven't looked yet |
    stand by, I'm finding a clean page | just a jiffy, dear | hold the phone, Sam's not sitting down | we'll tell you in a second |
    let me just sharpen this pencil first | I haven't made my mind up yet | nearly there, bear with me | don't go yet, my shoe's come off |
    sit tight, we're having a huddle | let me have a little think | no no wait, I haven't read it | be patient, we're getting there | hold that thought |
    almost ready, not quite | give Sam a moment to catch up | let me finish my mouthful first |
    hang on a mo, the pen's run out | wait, we're swapping seats | just a moment, I'm asking my team | easy there, we haven't decided |
    one minute, Grandma's finding her specs | hold off a second | let us confer | wait a sec, I'm counting heads

add_time:
  confirm: "{value} more seconds?"
  change: the extra time
  reader: seconds
  said: >-
    four more seconds | give us four more seconds | four more minutes | add four seconds | another four seconds please |
    can we have another four minutes | put four seconds back on the clock | four seconds more | we need four more minutes |
    add four seconds to the clock | give them an extra four seconds | four extra seconds | just four more seconds please |
    stick another four seconds on | extend it by four seconds | four seconds longer | let Sam have four more seconds |
    tack on four seconds | chuck us another four seconds | the phone rang, so give us four seconds back | top the clock up by four seconds |
    could you spare four more minutes | we lost four seconds, add them on | I just need four seconds extra to finish the roof |
    throw in an additional four seconds | bump the timer up by four seconds | plus four seconds | four minutes of extra time please |
    Sam's only little, give her four seconds more | go on, four more seconds, we're so close | let it run four seconds longer |
    grant us a further four minutes | pop four more seconds on there | we're owed four seconds for that interruption | can I get four bonus seconds |
    four seconds of injury time | increase the clock by four seconds | mine collapsed, I need another four minutes | put an extra four minutes on the timer |
    prolong this turn by four seconds | be a sport and add four seconds | gimme four seconds more

set_time:
  confirm: "{value} seconds, from now on?"
  change: the change to the clock
  reader: seconds
  said: >-
    make the turns four seconds | set the timer to four seconds | turns should last four minutes | four seconds a turn from now on |
    change the clock to four seconds | let's do four minutes each | make it four seconds per turn | can we have four second rounds |
    give everyone four minutes per go | from now on four seconds | set the time limit to four minutes | make each round four minutes long |
    cut the turns down to four seconds | we want four minutes for building |
    let's say four seconds for every turn | I'd like the limit to be four minutes | we usually play with four seconds a go |
    put the timer at four seconds for the rest of the game | each team should get four seconds | switch to four minute turns | turn length four seconds |
    can the clock be four minutes instead | bump the turns up to four seconds | drop the limit to four seconds | four seconds per person, that's fairer |
    from here on everybody gets four minutes | our sand timer is four seconds, use that | adjust the countdown to four seconds |
    building time should be four minutes | let's try it with a four second clock | cap every go at four seconds | four minutes a round would suit us better |
    make the timer four seconds so the kids have a chance | fix the time at four minutes | increase the turns to four seconds |
    reduce the clock to four seconds | have the buzzer go after four seconds each time | we've agreed on four seconds a turn | a four minute limit please

restart_clock:
  confirm: Shall I start the clock again?
  change: the restart of the clock
  said: >-
    restart the clock | restart the timer | start the time again | reset the timer | reset the clock, we weren't ready |
    start the clock over | put the clock back to the beginning | can we have the full time again | begin the countdown again |
    start the timer from the top | we weren't ready, start again |
    you started before I had a pen, reset the time | false start, run the clock again from the beginning | can we get a fresh timer |
    wind the clock right back | flip the timer over and begin again | take the countdown from the top | nobody was watching, restart the time |
    zero the timer and go again | give us our whole minute back | the clock went off too early, start it afresh | I hadn't even stood up, reset the clock |
    same word, new clock please | put the timer back to full | could you begin our time over, the dog got in the way | redo the countdown |
    we got interrupted, so time us again from scratch | refill the clock | let Sam start over with the full time | clock back to the start please |
    that was a false start, reset it | set the stopwatch going from the beginning | I wasn't looking when it began, can the time start over |
    reboot the timer | we missed the start signal, restart the countdown | a clean start on the clock please

thanks:
  reply: [You're welcome!, My pleasure., Any time.]
  said: >-
    thanks | thank you | thank you very much | cheers | ta | thanks a lot | nice one | good job | you're great | that's helpful |
    well done | lovely, thanks | you're the best | thanks for hosting | that was fun, thank you | much appreciated | okay, understood | good to know |
    you're a star | that's very kind of you | thanks a million | bless you, that helped | appreciate it, buddy | brilliant, cheers for that |
    you've been a wonderful host | many thanks | good robot | thanks for clearing that up

hello:
  reply: Hello! I'm your game master, and I'm listening.
  said: >-
    hello | hi there | are you there | can you hear me | are you listening | good evening | how are you | who are you | are you still on |
    hey, how's it going | anybody home | good morning to you | are you awake | testing testing | hiya | is this thing on | nice to meet you | howdy |
    have you nodded off

no_change:
  reply: [All right., Fine. Nothing changes.]
  said: >-
    never mind | nothing | ignore that | forget it | I wasn't talking to you | don't do anything | leave it as it is | don't pause |
    don't stop | don't stop the game | don't stop the clock | no need to pause | don't undo that | don't change anything | it's fine, leave it |
    we don't need more time | don't move anybody | keep the clock running | we're not finished | we're not done yet | we're not giving up |
    we haven't got it yet | they haven't guessed it yet | don't give up | that's not a foul | that wasn't a foul | no foul |
    it wasn't cheating | nobody cheated | that's allowed, it's fine | don't call a foul | ignore him | don't listen to her | the score is right |
    don't restart it | the volume is fine | we're still guessing | we're still building | don't take it back | don't end it yet | leave Sam where they are |
    sorry, false alarm | as you were, I didn't want anything | oh it doesn't matter now | disregard Sam, he's being silly | no need to do a thing |
    we were only talking about you | don't reset the timer | please don't quit, we're enjoying it | don't add any time | leave the scores alone |
    we don't want a break | keep everything the same | I said your name by accident | she didn't cheat, let it be | don't skip it, we're nearly there |
    the speed's fine as it is | no undo, it was right the first time | we've sorted it out ourselves | pay no attention to the children |
    don't you dare end our turn | the timer's fine, don't touch it | actually, don't bother | there's no need to move Sam | I wasn't asking for a pause |
    we aren't passing on this one | not you, I meant Grandad | nobody wants to stop | I forgot what I was going to ask |
    scrub that request, we're fine | don't move us back | no, we don't want it louder | we don't want a new game | leave the clock running, I'm fine |
    don't swap my word, I'll manage | nobody's calling a foul | it's all right, we don't need anything

games:
  reply: "{games}"
  bare: true
  said: >-
    what are the games | what's the difference | what's the difference between them | what is Activity | what's Activity about |
    tell me about Activity | tell us about the games | what games have you got | which one is which | describe them | what are they |
    which is better for kids | which one is easier | never heard of Activity, what is it | what's the other game like | what can we play |
    what kind of game is Activity | how are the games different | what does Activity mean | is Activity the one with drawing | what do you do in Activity |
    what's on offer | what's in your collection | give us a quick description of each | I don't know either of those games |
    which would you say suits a family | is Activity like charades | what's the idea behind Activity | how does Activity compare with the other one |
    which of them is quicker to play | what sort of thing is Activity | which game has the building in it | sell them to me, what are they like |
    is Activity any good for little ones | do you know any other games | what are our choices of game | those names mean nothing to me |
    say a bit about both before we choose | which one works with just two people | is Activity a team game | what on earth is Activity |
    remind me which game is the miming one | are they both guessing games | list your games | is Activity anything like Pictionary |
    which is the sillier of the two games

equipment:
  reply: For Activity, just paper and a pen. For Abstratus, a handful of building blocks each.
  bare: true
  said: >-
    what do we need | what do we need to play | do we need anything | do we need pens and paper | what equipment do we need |
    do we need a board | what should we get out | what do we build with | can we use Lego | do we need any blocks | is there anything to fetch |
    what stuff do we need for Activity | do I need a pencil | do we need cards or dice | what materials does it take |
    should I go and find some paper | what bits and pieces are required | do we have to own the box | will wooden bricks do |
    anything we should have on the table | we haven't got a board, does that matter | what supplies should I grab | do we need a timer of our own |
    does everybody need a phone | how many blocks does each person need | is there any kit for this | shall I dig out the Lego |
    will a whiteboard do for the drawing | do I need to print anything | can we play without any pens | what gear does Activity take |
    do we need counters or something | what should the kids go and fetch | we've only got crayons, will they work | is a notepad necessary |
    tell me what to gather before we start | what can we use if we have no bricks | does it need anything special | do we each need something to write on |
    must we have a screen

allowed:
  bare: true
  said: >-
    what is allowed | am I allowed to make noises | can I talk | can I point at things | are you allowed to point | can I write letters |
    can I use numbers | can I use props | is that a foul | is that allowed | what counts as a foul | what am I not allowed to do |
    can I say part of the word | may I nod | can I make sounds when I mime | is humming allowed | is it cheating if I use my hands |
    are gestures okay | can she do that | what can I do while miming | can I draw arrows | can I use four colours | can I make letters out of blocks |
    can we talk while we build | is it okay to spell it | can I say what it rhymes with | are sound effects against the rules | do I have to be silent |
    can I use all the pieces | is he allowed to speak | can I say it in another language |
    would it be cheating to whistle | is it legal to point at my own nose | can I get away with a little sound effect | am I permitted to pick up a spoon |
    are symbols okay in a drawing | what's off limits when explaining | may I shake my head if they're wrong | can I hold up fingers for syllables |
    is mouthing the word forbidden | do the rules let me use the chair | can I split the word into two halves | would drawing a question mark be a foul |
    is Sam allowed to do that with his hands | what are the dos and don'ts for miming | are we allowed to guess as often as we like |
    can I say the opposite of the word | is singing permitted | do I have to keep my mouth shut while I draw | can I lie on the floor for this |
    is there a rule against rubbing out | can my sculpture have moving parts | would I get in trouble for using a name |
    is it all right to tell them they're warm | can I use another person in my mime | which words am I banned from saying | are emojis fair game |
    does laughing count as making a noise |
    is clapping okay when I mime | can I draw more than one picture | am I breaking the rules if I grunt | may I use the word in French |
    is it okay to point at my drawing | can I act out each part separately

game_length:
  reply/setup: Activity takes about an hour, and Abstratus about twenty minutes. Or tell me how many minutes you have.
  said: >-
    how long does the game take | how long till the game ends | when will it be over | are we nearly finished | how many more turns |
    will we be finished before bedtime | is this a long game | roughly how many minutes is a whole game | how much of the game is still to go |
    can we fit a game in before dinner | are we halfway through the game yet | does this go on all evening | how many rounds have we still got to play |
    is the end of the game in sight

sympathy:
  reply: That was a tough one.
  said: >-
    that was way too hard | that's not fair | that was impossible | this game is too difficult | these words are too hard | you're rubbish |
    who comes up with these words | this is rigged | you've got it in for us | we always get the horrible ones | that word was just cruel |
    nobody could have drawn that | you're so mean | they get all the easy words | what a stupid word that was | I hate this, we never win

joins:
  confirm: "Shall I add {names}?"
  usage: Anna joins the Owls
  forms: [{label: Add, group: people, fields: {names: Add a player, team: To the team}}]
  change: the change of players
  confirm/namesake: "Shall I add a second {names}?"
  listed: who joins or leaves
  reader: newcomer
  said: >-
    somebody wants to join | we have a new player | add a player | can someone else join in | another person has arrived and wants to play |
    there's one more of us now | can a latecomer play | we've got an extra player | how do we add somebody | my uncle's here, can he play

who_plays:
  said: >-
    who is playing | what are the teams | who's on which team | which team am I on | who is in Sam | tell us the teams again | which team is Sam on |
    who's on my team | read out the players | remind us of the teams

which_packs:
  bare: true
  said: >-
    which packs are there | what word packs do you have | what themes can we choose | list the packs | what kinds of words have you got |
    are there other words | what categories are there | can we have different words

ages:
  confirm: Shall I use words for children of that age?
  change: the choice of words
  listed: how old the children are
  reader: ages
  bare: true
  said: >-
    the kids are four and four | the children are four, four and four | we have a four year old playing | our kids are aged four and four |
    we're playing with a four year old and a four year old | my daughter is four | the youngest is four | Sam is four | Sam is four years old |
    Sam is only four | the boys are four and four years old | there's a child of four here | Sam is four and Sam is four |
    they're four and four years old

"yes":
  confirm: Was that a yes?

"no":
  confirm: Should I take that as a no?

again:
  confirm: Another game, then?

goodbye:
  confirm: Is that all for today?

ready:
  change: the last "ready"
  confirm: Are you ready?

undecided:
  reply: The table decides.

moves:
  usage: move Anna to the Owls
  forms: [{label: Move over, group: people, fields: {who: Move a player, team: To the other team}}]
  change: the change of players
  confirm: "Shall I move {names}?"
  confirm/namesake: "Do you mean the {names} who is playing already?"

rename:
  dictated:
    - "^{ask}(?:rename|change the name of) {who},? (?:to|as|into) (?:the )?(?P<text>.+)"
    - "^{ask}change {who}(?:['’]s?)? name to (?:the )?(?P<text>.+)"
    - "^{ask}call {who},? (?:the )?(?!on |a foul|out|for |back|when )(?P<text>.+?)(?: instead| from now on)?$"
    - "^{ask}{who}(?: (?:is|are|am) (?:now |actually |really )?called| (?:wants?|would like) to be called|['’]s? (?:real |new )?name is) (?:the )?(?P<text>.+?)(?: now| instead)?$"
  usage: rename Anna to Annie
  forms: [{label: Rename, group: people, fields: {who: 'Who gets a new name?', text: The new name}}]
  confirm: "Shall I call {names} {value}?"
  change: the new name

pronounce:
  dictated:
    - "^{ask}{who}(?:['’]s name)? (?:is|are) (?:pronounced|said)(?: like| as)? (?P<text>.+)"
    - "^{ask}(?:pronounce|(?:you )?say) {who}(?:['’]s name)? (?:as|like) (?P<text>.+)"
    - "^{ask}pronounce {who},? (?P<text>.+)"
    - "^{ask}it['’]?s (?:pronounced|said) (?P<text>.+?),? not {who}$"
  usage: Niamh is pronounced Neeve
  forms: [{label: Say it so, group: people, fields: {who: 'Whose name do I say wrongly?', text: Spell it as it sounds}}]
  confirm: "Shall I say {value}?"
  change: how that name is said

guest_term:
  dictated:
    - '\bsecret (?:term|word)(?: from (?P<names>[^:]+))?:(?P<text>.*)'
  usage: "secret term from Anna: moon cheese"
  forms: [{label: Add the term, group: words, fields: {names: Your name, text: 'A secret term, for somebody else to get'}}]
  change: the last secret term

digits:
  change: the card's number
