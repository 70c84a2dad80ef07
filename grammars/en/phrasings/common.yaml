# Answers in people's own words, by the question of that name in sentences/. All are model-written.
# commands/common.yaml explains the fields. `means` is the command, if that has another name.

answers:
  yes_no:
    "yes":
      value: "yes"
      said: &yes >-
        yes | yeah | yep | yes please | yes it is | go on then | yeah go on | sure | of course | absolutely | definitely | okay | okay then | alright | fine |
        that's right | correct | exactly | that's it | spot on | you got it | right | uh huh | aye | I suppose so | I think so | I guess so | why not |
        yeah why not | sure thing | go ahead | do it | please do | indeed | certainly | yes that's what I said | sounds good | that's fine | perfect |
        yup that's the one | affirmative | you bet | for sure | totally | that'll do | yes I'm sure | oh all right then | fair enough | works for me | yeah yeah | no problem |
        yes indeedy | yeah that's what I meant | you heard right | that's the idea | by all means | oh yes | mm hmm | yes, if you would | too right |
        damn right | yessir | that would be lovely | please, yes | you've understood perfectly | bingo | precisely | roger that | okey dokey | righto |
        yeah, might as well | I'd say so | that's what we're after | yes, we all agree | obviously, yes | heck yeah | very well | go for it |
        yes dear, that's right | bang on | confirmed | um, yeah, I reckon | yes, and be quick about it | naturally | I believe so | yep, make it so |
        sure, if it's no trouble | a hundred percent |
        yes, that's the one I wanted | yeah, sorry, I mumbled | uh, yes | that is correct | yep, you heard me | oh, go on, yes | quite right | yeah man
    "no":
      value: "no"
      said: &no >-
        no | nope | nah | no thanks | no way | not at all | absolutely not | definitely not | certainly not | of course not | I don't think so |
        that's wrong | wrong | that's not right | not quite | not really | no it isn't | no no no | negative | no chance | uh uh | no, don't | afraid not |
        that's not what I said | you misheard | no, you got that wrong | not exactly | I didn't say that | no, sorry | hell no | nuh uh | better not | incorrect |
        no, that isn't what I meant | you've got the wrong end of the stick | goodness no | nope, wrong guess | not on your life | no thank you, dear |
        I'd rather you didn't | please don't | nah, you're all right | not in the slightest | heavens, no | no, leave it | that's a no | no sir |
        um, no, I don't believe so | you've misunderstood me | nothing of the sort | no, nobody asked for that | way off | not a chance | nah mate |
        by no means | no, I meant something else | oh no, don't do that | that's a hard no | not that | we'd prefer not | no, where did you get that from |
        heck no | no, you've muddled it | never | no way Jose | I should think not | probably not |
        no, I was talking to Sam | nope, not what I wanted | oh lord, no | uh, no | that is not correct | no, not even slightly | nah, don't bother | no ma'am
    undecided:
      said: maybe | I don't know | not sure | hmm, I'm not sure | sort of | kind of | possibly | yes and no | it depends | hard to say | no idea | perhaps
  check:
    meant: {said: *yes}
    not_meant: {said: *no}
  stopping:
    "yes":
      value: "yes"
      said: >-
        yes, stop | stop it | yes end it | we're done | we've had enough | yes we're finished | that's enough for today | end the game | yes, quit |
        yeah it's bedtime | save it for tomorrow | yes save it | let's stop | call it a night | yeah we have to go | shut it down | yes, dinner's ready |
        yes, we're all worn out | yep, wrap it up | I'm afraid so, it's getting late | yes, really stop | quite sure, end it | yeah, pack it away |
        yes please, we'll finish another day | that's right, we're through | go ahead and close it | yes, the taxi's waiting | switch off, we mean it |
        yeah, nobody wants to play any more | save and quit | we're sure, good night | yes, the children need their bath | finish it, thanks |
        yup, that's our lot | sadly yes, we've got an early start | do stop, yes | end it already | yes, keep our scores for next time |
        we're calling it a day, yes | yeah, pull the plug | absolutely, I'm shattered | time to go home, so yes
    "no":
      value: "no"
      said: >-
        no, keep going | keep playing | carry on | don't stop | no we want to play | not yet | we changed our minds | never mind | cancel |
        let's continue | no, one more round | we're not finished | that was a mistake | I didn't mean it | I was joking | don't you dare | no, let's finish the game |
        no no, we're just getting started | not while we're winning | Sam was only kidding, play on | oh go on, we'll play a bit longer |
        goodness no, we're having fun | don't end it, we're nearly at the finish | no, I only wanted a short break | on second thoughts let's keep at it |
        you misheard, nobody wants to quit | no, stay on | back to the game please | we've got time for a few more turns | nah, let's see it through |
        no, the kids want to go on | please don't switch off | not a chance, I want to beat Sam | forget I said it | we're staying, keep it running |
        no, it isn't bedtime yet | hang on, no, we'll play to the end | I've been outvoted, we're continuing | don't quit on us now | no, leave the game going |
        actually we'll stick with it | certainly not, it's my turn next
  paused:
    carry_on:
      said: >-
        carry on | we're back | okay we're ready | ready | ready now | let's go | go | go on then | unpause | resume the game | start again | keep going |
        start the clock again | everybody's back | we're all here, let's play | play | back to it | right, let's get going | you can continue |
        we can carry on now | break's over | off we go | let's crack on | I'm back, go ahead | restart the game from where we were | all set | good to go | game on |
        okay, everyone's got a drink, let's play | we've all returned | wakey wakey, we're playing again | right then, where were we |
        the baby's settled, on we go | you can unfreeze it | that's the door dealt with, continue | bums on seats, let's resume |
        thanks for waiting, we're ready now | and we're back in the room | let the clock run again | all present and correct | ready to pick it back up |
        play on | okay, mess cleaned up, go ahead | we're refreshed and raring to go | end the break | sorry to keep you, let's get on |
        Sam's here again so we can start | take us off hold | second half, let's go | back to business | dinner's over, let's finish this | roll on |
        ready when you are
  over:
    again:
      said: >-
        play again | again again | one more | another game | let's go again | rematch | we want a rematch | same again | yes another one | one more round |
        best of four | can we play it again | I want revenge | let's do that again | go on then, once more | same game please | same teams, new game | yes please |
        that was brilliant, let's have another | we demand a rematch | double or nothing | run it back | rack them up again | we can't end on a loss, one more |
        there's time for one more before bed | again please, pretty please | set it up again, same as before | I'm up for another | let's have another bash |
        we've got the hang of it now, so again | round two | give us a chance to get even | deal us in again | encore | oh all right, one last game |
        who could say no, another one | the night is young, play again | yeah, we'll beat them this time | same game from the top | another go at that please |
        I could play that all night, again | one for the road | the kids are begging for another
    other_game:
      means: game
      value: other
      said: >-
        the other game | let's try the other one | something different | the other one please | switch games | can we play something else |
        let's do a different game | change game | try the other thing now | not this again, the other one |
        time for a change, what about the other one | we fancy the one we haven't played | let's see what the second game's like |
        enough of that one, put the other on | mix it up, different game | swap to your other game | I might be better at the other one |
        a change of game would be nice | can we have the alternative this time
    game:
      reader: game
      said: >-
        let's play Activity | Activity now | can we try Activity | Activity this time | let's do the Activity one | let's give Activity a go |
        how about a round of Activity next | we'll move on to Activity | put Activity on for us now | the kids would like Activity next |
        I fancy Activity after that | switch over to Activity | set up Activity please | time for some Activity
    goodbye:
      said: >-
        goodbye | bye bye | good night | we're done | that's enough | no more | no thanks, we're finished | that's all for tonight | time for bed |
        we'll stop there | see you next time | thanks, bye | let's call it a night | I think we're done for today | we've had enough | turn off | not tonight |
        no more games | we're off now | see you later | that's it for us | we have to go |
        cheerio | night night | that'll do us, thanks | I'm quitting while I'm ahead | no, we're all exhausted | we'd better get the kids to bed |
        ta ta for now | so long | it's been lovely, but we must be off | maybe another day | we're packing up now | one game was plenty | catch you later |
        no, I've got work in the morning | you can go to sleep now | that's a wrap | until next time | we're all played out |
        nah, we're going to watch a film instead | let's leave it at that | thanks for the game, good night | I couldn't manage another | we're heading home |
        we'll have the rematch next week, bye | farewell, robot
