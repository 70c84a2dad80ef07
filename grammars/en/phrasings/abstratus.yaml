# Abstratus in people's own words. The format is explained in common.yaml.

answers:
  difficulty:
    variant:
      reader: difficulty
      said: >-
        easy | hard | the easy one | the hard one please | let's start with easy | we'll try hard | keep it simple | make it difficult | go easy on us |
        we want a challenge | easy, it's our first time | hard, we're experts | not hard | not the easy one | not easy, hard | the first one | the second one |
        easy I think | let's go hard | give us the tough one | nothing too difficult | the easier one | bring on the hard mode | we'd better do easy | easy peasy | easy or hard |
        easy, we've had a long day | hard, we like to suffer | the gentle version please | beginner level | throw us in at the deep end |
        let's ease ourselves in | we've mastered easy, so hard | the simpler of the two | expert mode | don't go easy on us |
        easy, I'm playing with my grandson | do your worst | nothing too taxing, dear | we'll brave the difficult one | um, easy, to be safe |
        crank up the difficulty | the basic one will do | hard, why not | we're not clever enough for hard | easy is boring, give us hard | the advanced game |
        something relaxing | we feel like stretching ourselves, hard | stick it on easy | the trickier version
    you_pick:
      said: >-
        you pick | you choose | surprise us | I don't mind | either | whichever you like | up to you | doesn't matter | whichever level you'd recommend |
        we're not fussed | toss a coin | we'll leave the level to you | no preference | you know best | it's all the same to us | you decide how tough it is
  children:
    with_children:
      means: variant
      value: children
      said: >-
        yes | yes please | yeah go on | sure | the children's one | simple words please | we have kids playing | the easy words | okay |
        yes, there are little ones here | yeah, Sam's only four | the kid friendly version | keep it suitable for youngsters |
        yes, the grandchildren are joining in | junior words please | we've got a couple of small ones, so yes | family mode would be good
    without_children:
      means: variant
      value: full
      said: >-
        no | no thanks | nah | the normal game | we're all adults | the full one | no children here | the grown up version | regular words |
        no, the kids are in bed | grown ups only tonight | give us the proper words | they're teenagers, they'll cope with the full game | no need to simplify |
        the standard version please | no, only big kids here | we want all the levels
  deal:
    ready:
      reader: name_if_any
      said: >-
        ready | got it | okay next | I've got it | I've seen it | I know my word | next person | okay I've read it | done | yep | okay | all good | seen it |
        you can hide it now | pass it on | Sam is ready | I'm ready | right, got mine | I've memorised it | next please | finished looking | yes I have it | move on | all set |
        okay, it's in my head | I've had my peek | you can cover it up now | that's mine memorised | on to the next player | righto, I know what I'm making |
        got mine, who's next | I've read it, thank you dear | clear the screen, I've got it | oh that's horrible, but okay, got it | noted | locked in |
        Sam has seen hers | I'm done looking | send the next one up | yep, I won't forget that | hide it quick, I've read it | I'm handing it over now |
        word received | fine, I know mine | Sam's had a look, next | gotcha | that's me sorted | take it away, I've seen enough |
        okey dokey, show the next person |
        I know what I've got, move along | that's stored away | thanks, I've taken it in | mine's read, pass it round | okay, I've looked, Sam next
  building:
    one_done:
      said: I'm done | I'm finished | I've finished | mine's done | mine is finished | that's mine done | I'm all done
    everybody_done:
      said: >-
        we're all finished | we're all done | everybody's finished | everyone is done building | we've all finished now | that's every one of us finished |
        the whole table's done building | all our sculptures are complete | we've all put our bricks down | everybody here has built theirs |
        all of us are through building | we're all done, no need for the clock | every model is finished now
  vote:
    ready:
      reader: name_if_any
      said: >-
        ready | we're ready | we've all voted | everybody's voted | we've all written them down | all done | we're finished | pens down | everyone's done |
        votes are in | reveal the answers | let's see the answers | okay, score it | tell us the results | we've all got our answers | go ahead | that's everyone |
        all set | let's go | we're good | go on then, reveal | finished voting | everybody has written theirs | on to the scoring |
        all our guesses are locked in | we've all made our minds up | time for the big reveal | put us out of our suspense |
        everyone's scribbled something down | the ballots are complete | let's find out who was right | pencils are down all round |
        we've each matched them all | moment of truth, go on | no one's still writing | Sam was last and she's done, so reveal | show us which was which |
        drum roll please | we've all chosen, carry on | final answers all round | let's hear how we did | you can tell us now | the whole table has voted |
        tot up the scores, we're finished | we've all had our guess | spill the beans | right, that's all of us decided | come on, we're dying to know |
        voting's over |
        we've finished dithering, reveal them | all the answers are on paper | everybody's committed | nobody's changing their mind now, go |
        we're all set for the results
    one_done:
      said: >-
        I'm done | I've voted | I've finished mine | I've written mine down | Sam has voted | my guesses are locked in | that's my vote cast |
        I've done mine, the others are still thinking | Sam's finished writing | I've made my picks | my answers are down | I'm finished but Sam isn't |
        only I have voted so far
  who_got:
    guessers:
      reader: people_who_got
      said: >-
        Sam | just Sam | only Sam got it | Sam and Sam | Sam and Sam got it | Sam did | it was Sam | Sam got it right | Sam had it | Sam guessed it |
        that would be Sam | Sam was the only one | Sam got that one | I think Sam and Sam | Sam too | Sam as well | Sam and also Sam | both Sam and Sam | Sam matched it |
        Sam but not Sam | Sam did, Sam didn't | Sam got it, Sam got it wrong | not Sam | Sam didn't | only Sam missed it | Sam yes, Sam no |
        everyone | all of us | we all got it | everybody got it right | the whole table | all of them did | every single one of us | the lot of us | all four of us |
        everyone except Sam | everybody but Sam got it | all of us apart from Sam | we all did except Sam and Sam | everyone other than Sam |
        nobody | no one got it | none of us | not a single person | nobody guessed it | we all got it wrong | zero | not one of us | nobody at all | we all missed it |
        nobody except Sam | no one but Sam | me | I did | I got it | me and Sam | Sam and I | just me | everyone except me | four of us | most of us | some of us | a couple of us | those four |
        Sam was spot on | Sam and Sam both had that | Sam, and nobody else | the only one who saw it was Sam | Sam nailed it, the rest of us didn't |
        put down Sam and Sam | a point for Sam | hands up, that's Sam and Sam | Sam worked it out somehow | looks like Sam, Sam and Sam |
        Sam had it right, Sam put something else | good old Sam got it | um, Sam, and Sam too I think | a clean sweep, everybody | full house, we all had it |
        it was obvious, so all of us | unanimous, we all matched it | the whole lot bar Sam | all but Sam | Sam was the only one to get it wrong | not a soul |
        it fooled every one of us | a big fat nobody | sadly no one | we were all miles off | myself and Sam | only yours truly | I had it and so did Sam |
        everybody got it but me | Sam and Sam, but not Sam |
        Sam, by pure luck | that one was matched by Sam and Sam | Sam alone | every last one of us had it | we all had it apart from poor Sam |
        no takers, nobody had it | Sam got there, and so did I | it's a yes from Sam and a no from Sam
  guess:
    word:
      reader: option
      said: >-
        is it Sam | I think it's Sam | it looks like Sam | I'll go with Sam | my guess is Sam | that must be Sam | number four I think | I reckon it's four |
        not Sam, Sam | maybe Sam | could it be Sam | I'm fairly sure that's Sam | that has to be number four | my money's on Sam | I'll plump for Sam |
        it reminds me of Sam, so Sam | at a guess, Sam | put me down for number four | I'm torn, but Sam | surely it's Sam | final answer Sam |
        I'd say the fourth word
