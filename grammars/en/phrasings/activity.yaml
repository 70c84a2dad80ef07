# Activity in people's own words. The format is explained in common.yaml.

answers:
  talked:
    was_a_foul:
      said: >-
        yes | yes, she talked | foul | definitely a foul | he did talk | afraid so | we all heard it | yes it was | guilty
    no_foul:
      said: >-
        no | no foul | let it go | it's fine | that was somebody else | she didn't talk | he only laughed | let it count | never mind that |
        we'll allow it | count it
  choose_card:
    pile:
      reader: pile
      said: >-
        four | four please | a four | we'll take a four | give us a four | let's go for four | I think we should do four | we want four | four points please |
        the four point card | we'll have the four | let's try a four this time | I'd like a four | go on then, four | we're going with four | four it is |
        can I have a four | make it a four | another four | we'll risk a four | let's play it safe, four | go big or go home, four | four, we're feeling brave |
        we need the points, so four | better stick with four | I reckon four | hit me with a four | four for us | we choose four | I pick four | just a four |
        definitely four | it has to be four | we'll do four again | I'm going to say four | gimme four | four, obviously | a four pointer | Sam will take four |
        an easy one | give us an easy one | the easiest | something easy please | the lowest one | the small one | let's keep it easy | nice and easy |
        the middle one | medium | something in the middle | the one in between | the hardest | let's go for the hardest | a hard one | the highest |
        the big one | the most difficult one you've got | the top one | maximum points | the last one | the first one | give us your toughest |
        not a four | not four, four | anything but four | not the hard one | we don't want a four | four is too hard, give us four | four or four | four instead of four |
        not the easy one, the hard one | either four or four | four or four, I don't mind |
        a four, so we can land on them | four, that takes us right to the finish | we're miles behind, so it had better be a four | deal me a four |
        oh go on, a four, what's the worst that can happen | might I have a four please | the team says four | um, four, I suppose |
        four, because Grandma's drawing | we'll chance a four | let's have a crack at a four | I've been told to say four | four, and make it a good one |
        one from the four pile | we'll settle for a four | four's our lucky number | put us down for four | a four would knock Sam back, so that |
        we only need four to win, so four | a cheeky four | four, I'm no good at miming | I'm feeling a four | we'll plump for four |
        four again, it worked last time | a four will do nicely | the gentlest you've got, Sam's only little | something simple, I'm tired |
        we'll go middle of the road | not too hard, not too easy | do your worst, the hardest pile | all in, top value | the cheapest card |
        the nastiest one, we need to catch up | a beginner one please | we were going to say four, but make it four |
        four, since they're right behind us | I've a good feeling about a four | we've talked it over and it's a four | four, or Sam will never forgive me |
        let's gamble on a four | a four to finish them off | we'd best take a four, it's a mime | four, thank you kindly | slow and steady, a four |
        serve us up a four | four, and no more horrible ones | right, four, final answer | the least difficult, we just need to move | the one worth the most |
        the one worth the least
    you_pick: &you_pick
      said: >-
        you pick | you choose | you decide | surprise me | surprise us | I don't mind | I don't care, you pick | whichever | any will do | any number |
        pick one for us | choose for me | whatever you like | up to you | dealer's choice | random | pick at random | I don't know, you choose | doesn't matter |
        any card | any of them | your call | we can't decide, you do it | just give us any |
        lucky dip | we're not fussed which card | whatever's on top | deal us whatever | we'll leave it to fate | we can't agree, so you settle it |
        you know best | any pile, I'm not bothered | it's all the same to me | host's choice | spin the wheel | whichever you'd recommend |
        we'll take what we're given | roll the dice for us | I couldn't care less, just deal | no preference | we trust you, pick a card | go with your gut |
        anything, we're losing anyway | don't ask me, you choose | makes no odds | choose on our behalf, dear | give us whatever you fancy |
        I'm hopeless at deciding, you do it | pull one out of the hat
  choose_term:
    slot:
      reader: slot
      said: >-
        number four | four please | I'll take number four | I'll do four | let's go with four | the second one | the third | the last one | the first one |
        the top one | the bottom one | I'll have the fifth one | I want the last | the one at the end | the one at the top | second from the bottom | the second to last |
        I think I can do number four | four looks easy | give me four | I pick four | I choose the fourth word | I'm going for four | it'll have to be four |
        not four, four | not the first one | anything but four | four or four | the middle one | can I do four | go on then, four | I'll try the sixth | the very last one |
        number four, that's the only one I know | I could probably manage the third | put me down for number four | um, the second, I suppose |
        four's the least awful | I'll have a stab at number four | the fifth, because I can draw that | let me try the one at the very top |
        I fancy number four | they'll get the first one, so that | option four | word number four please | the fourth one down |
        I'll plump for the last on the list | the one right at the bottom | number four has my name on it | oh, definitely the second word |
        I'll risk number four | line four | may I have the third one please | I'm drawn to number four | four, and don't laugh | the next to last one |
        I'll settle for the sixth | I was going to do four, but four |
        the third, since I can't act | I like the look of number four | four's doable | it's the last one for me | I'll attempt the second |
        stick me on number four
    slot_by_mode:
      said: >-
        I'll do the drawing one | the mime one | one of the explaining ones | I want to draw | I'd rather act | the red one | the easy one | that one |
        this one | whichever one is acting | I'll take a talking one | give me one I can sketch | the blue one | I'd like to describe, not draw |
        the one I'm pointing at | the short word | a charades one please
    you_pick: *you_pick
  memorise:
    ready:
      said: >-
        ready | I'm ready | okay go | go go go | let's go | let's do this | start the timer | start the clock | got it | yep got it | I've got it | I've read it |
        okay I know it | all set | good to go | bring it on | here we go | go for it | begin | you can start | start now | yes | yep | okay | done | I'm good |
        ready when you are | ready as I'll ever be | hit it | fire away | off we go | right, I know what to do | I've memorised it | seen it | ready steady go |
        let's get started | go ahead | we're ready | I think I'm ready now | set | okay, time me | start it | let's roll | born ready |
        okay, it's in my head | locked and loaded | I know just how to do this, start | pen's in my hand, go | let's get this over with |
        wish me luck, start the clock | count me in | let her rip | right you are, off you go | I've had a good look, thank you | you can hide it and start |
        set the timer going | all righty, let's have it | here goes nothing | I'm as prepared as I'm going to be | come on, start already | kick it off |
        I'm in position | that's memorised, go ahead | lights, camera, action | okey dokey, ready | on your marks, get set, go |
        I've got a plan, hit the timer | whenever you like | this'll be awful, but go | ready Freddy | yep, read it, run the clock | let's get cracking |
        I'm up for it, begin | start us off please |
        I've stared at it long enough, go | team's watching, start the time | yes dear, I'm ready now | I've got it, don't keep me waiting |
        okay, deep breath, go | start her up | that's gone in, begin | all good here, roll it
  confirm:
    "yes":
      value: "yes"
      said: >-
        close enough | count it | that counts | give it to them | let them have it | we'll allow it | allow it | near enough | good enough | same thing |
        it's basically the same | that's fair | yeah give them the point | we'll give them that | I'd say that counts | it means the same | we'll accept that |
        that's close enough for me | it should count | let it stand | they can have that one | yes we said it | that's good | be nice, count it | I'll take it |
        we'll let that go | sure, it's the same idea | I don't see why not | no objection | can't argue with that | it does | it's practically identical |
        oh go on, they were nearly there | we're feeling generous | that's just another way of saying it | give them the benefit of the doubt |
        it's Christmas, let them have it | that's what we call it round here, so yes | tomato tomahto, count it | I'd accept that |
        she's only little, so it counts | they had the right idea, award it | fine, but they owe us one | we won't be picky | no complaints from us |
        that passes | good enough for government work | we all knew what he meant | it's as good as | let's not split hairs, yes | yeah, they earned it |
        I'll let it slide | thumbs up from this side | grudgingly, yes | that's only the American word for it, so yes | of course it counts |
        the table says it's good | chalk it up | we'd want it if it were us, so yes |
        yes, it's only the plural | we're all friends here, count it | anyone would say that's the same | they can have it, we're miles ahead | acceptable |
        yeah, that'll pass
    "no":
      value: "no"
      said: >-
        don't count it | that doesn't count | not close enough | it's not the same | that's not the same thing | no, that's different | too far off | no point |
        it has to be exact | we're not allowing that | not good enough | nice try, but no | close but no | that's not the word | they didn't say it | nobody said that |
        don't give it to them | it shouldn't count | no, rules are rules | not even close | that's a stretch | reject it | we can't accept that | it doesn't | denied | not having that |
        that's a totally different thing | no, they were strict with us | close only counts in horseshoes | no cigar | sorry love, that won't do |
        they only had half of it | we're not that generous | in their dreams | no, that's pushing it | it's the exact word or nothing | I can't let that slide |
        thumbs down | a miss is as good as a mile | no, to be fair we didn't really get it | that's miles off | we object | not in a million years |
        they're not getting away with that | near, but not near enough | no freebies | that means something else entirely | the table says no |
        no, that was just a wild guess | I'm putting my foot down, no | we won't claim that one | disallowed | no charity points |
        no, they didn't give us ours | sorry, it's just not it | that's too loose | they'll have to do better than that | no, a near miss is still a miss |
        unacceptable
  who_guessed:
    guesser:
      reader: one_name
      said: >-
        Sam | Sam got it | it was Sam | Sam did | Sam were first | Sam said it first | that was Sam | I think it was Sam | definitely Sam | Sam guessed it |
        give it to Sam | point to Sam | Sam got there first | Sam shouted it | Sam, by a whisker | Sam's team | Sam had it | that one goes to Sam | Sam beat us to it |
        not Sam | it wasn't Sam | not Sam, Sam | Sam, not Sam | Sam said it before Sam | it was Sam from Sam | we did | that was us | I did | me | it was me | they did |
        our team | the other team | she got it | Sam and Sam | us, Sam | we did, Sam |
        Sam pipped us to it | that was Sam, fair and square | credit goes to Sam | Sam blurted it out straight away | I hate to admit it, but Sam |
        Sam, just ahead of the rest | pretty sure Sam called it | Sam nailed it | that'd be Sam | chalk it up to Sam | Sam were quickest |
        Sam yelled it from the kitchen | one of Sam's lot | it came from Sam | Sam again, annoyingly | Sam stole it | we all agree it was Sam |
        Sam by a split second | clever old Sam | the points belong to Sam | um, Sam, I believe | Sam was close but Sam actually said it | yours truly |
        our side got that | that was my guess | Sam, of all people |
        Sam, I heard them clear as day | it's Sam's point | Sam snuck in first | Sam came out with it | the first to say it was Sam | that honour goes to Sam
    tie:
      said: >-
        both at the same time | it was a tie | both teams | they said it together | we both did | a dead heat | I'm not sure who was first | everybody |
        it was a photo finish | too close to call | they shouted over each other | simultaneously | neck and neck, honestly | we can't tell who was quicker |
        it's a draw between them | two of us said it at once | jinx, same moment
    nobody:
      said: >-
        nobody | nobody got it | none of us | neither team | no one said it | nobody did, you misheard | it wasn't guessed | neither of them |
        we didn't get it, nobody did | not a soul | no team had it | that was the telly, none of us said it | you imagined it, nobody guessed |
        we were all wrong | no one, false alarm | nobody came close | it went unguessed | not one person said that
  present_box:
    count_it:
      said: >-
        we got it | she got it | that's it | they guessed it | that's the word | yes, you've got it | that's the one, well guessed | they've nailed it |
        correct, that's what's on the card | Sam just guessed it | we've cracked it | that's the right answer | he's got the whole word
