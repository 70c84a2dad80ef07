# Choosing a game, and saying who plays. The format is explained in common.yaml.

answers:
  any_game:
    game:
      reader: game
      said: >-
        Activity | Activity please | let's do Activity | we'd like to play Activity | we want Activity | can we play Activity | I want to play Activity |
        we'll have Activity | let's try Activity | Activity I think | the Activity one | the Activity game | let's go with Activity | start Activity |
        how about Activity | Activity sounds fun | we'll go for Activity tonight | I vote for Activity | the kids want Activity | not Activity |
        anything but Activity | not Activity, Activity | we don't want Activity | we played Activity last time, so Activity | Activity, there's four of us |
        give Activity a go | we fancy Activity | Activity it is | the one where you Activity | the one with the Activity | I like Activity, let's do that |
        put Activity on | we've decided on Activity | Activity or Activity | both |
        we're in the mood for Activity | fire up Activity | Activity, because Grandma likes it | oh it's got to be Activity | the majority says Activity |
        might we have Activity please | um, Activity, I suppose | load Activity | we've had a vote and Activity won | Activity, and make it snappy |
        I've been dying to try Activity | set us up with Activity | let's kick off with Activity | Activity would be lovely, dear |
        a quick round of Activity before dinner | Activity Activity Activity | we'll plump for Activity | I'm leaning towards Activity |
        Sam's the birthday girl and she says Activity | Activity, that's our favourite | we came for Activity | put us down for Activity |
        Activity, since we've got the stuff out | I guess we're doing Activity | Activity all the way | I'd sooner play Activity |
        let's have a crack at Activity | tonight it's Activity | we're fed up with Activity | Activity rather than Activity |
        Activity, if that's all right with you | the birthday boy has picked Activity | we'd love a go at Activity | just put on Activity already |
        Activity, we haven't played that in ages | our choice is Activity | Activity gets my vote | go on then, Activity
    teach:
      said: >-
        teach me | we've never played before | I'm new to this | show us how to play | can you teach us | it's our first time | walk us through it |
        never played, how does it work | give us a tutorial | we don't know how to play | can we do a practice first | we're beginners | take us through it step by step |
        none of us has a clue how to play | we're total newbies | could you show us the ropes | start us off with a lesson | explain it like I'm a child |
        can we have a dry run | Grandma's never played, can you take her through it | we only got this today, so teach us | is there a beginner's guide |
        I'd like to learn it first | give us a crash course | hold our hands for the first go | assume we know nothing | a trial round would help |
        we're first timers | run the tutorial | can you demonstrate how it goes | we need teaching | I've not done this before, be gentle and show me |
        coach us through it | give us the introduction for new players | let's learn as we go, you guide us | half of us are new, can you teach it |
        how about a walkthrough before we begin | we're complete novices, dear
  game:
    by_place:
      means: game
      reader: game
      said: the first one | the second one | the last one | that one | this one | the first one you said | let's do the second one | we'll have the first
    you_pick: &you_pick
      said: >-
        you pick | you choose | you decide | surprise me | surprise us | I don't mind | I don't care, you pick | whichever | either is fine | any will do |
        pick one for us | choose for me | whatever you like | up to you | dealer's choice | random | pick at random | I don't know, you choose | doesn't matter |
        whatever you think is best | any of them | your call | we can't decide, you do it | just give us any |
        flip a coin for us | we're easy | I'm not fussed which | whatever you recommend | go with your favourite | we'll leave it to you | no preference here |
        it's all the same to me | we'll never agree, so you settle it | host's choice | lucky dip | I couldn't care less, just choose | you know best |
        we trust you | eeny meeny miny moe, you do it | makes no odds to us | anything's good | you be the judge | do whatever's usual |
        we're happy with whatever | I'm not bothered | roll the dice for us | decide on our behalf please | don't ask me, you pick | whatever you fancy
  counted:
    team_count:
      reader: teams
      said: >-
        four teams | four teams please | we'll have four teams | let's do four teams | four teams of four | we're in four teams | I guess four teams |
        make it four teams | there are four of us in four teams | split us into four teams | four against four | four on four | four groups | four pairs |
        we've got four teams | just four teams, you name them | four teams of four each | four sides | not four teams, four | four teams will do | four couples |
        we've split into four teams | put us down for four teams | four teams, boys against girls | I reckon four teams works best |
        it'll be four teams tonight | four teams, grown ups versus kids | we've sorted ourselves into four groups | um, four teams I suppose |
        set it up for four teams | four teams, one on each side of the table | we're playing in four pairs | four versus four | let's keep it to four teams |
        four teams so nobody's left out | we can manage four teams | four squads | there'll be four teams, dear | we've agreed on four teams |
        four teams with four people in each | how about four teams | four lots of four | looks like four teams | four teams, same as always |
        divide us into four sides | we've paired off, so four teams |
        we've drawn lots and there are four teams | four teams, the couples are splitting up | we'd like to play as four teams | four teams is plenty |
        go with four teams, it's simpler
    player_count: &player_count
      reader: people
      said: >-
        there are four of us | there's four of us | four players | four people | we're four | we are four people | four of us are playing | just the four of us |
        we've got four players | four altogether | four in total | four adults and four kids | four grown ups and four children | only four of us tonight |
        it's four of us including me | I count four people | four of us, can you split us up | we have four people here | there'll be four playing | all four of us |
        we're a party of four | four of us, if you count the little one | there's four round the table | let me see, four people |
        four players now that Sam's gone home | we're a family of four | four humans and a dog | it's a group of four tonight | we number four |
        four of us want to play | head count is four | four people, Grandad's only watching | we're down to four players | um, I make it four of us |
        me plus four others | four kids and four parents | set it up for four players | four of us, and we haven't made teams | counting me there are four |
        we've got four bodies here | four folks playing | all told there's four of us | should be four people once Sam sits down |
        a grand total of four players | four participants |
        four of us, two have gone to bed | we have four willing victims | there are four people wanting a go | it's a table of four |
        four players, all beginners
  teams:
    team_count:
      reader: teams
      said: >-
        four | four please | I think four | let's have four | just four | we'll do four | four I guess | make it four | not four, four | probably four |
        let's say four | we'll go with four | four ought to do it | um, four maybe | four, that way it's even | better make it four | I reckon four |
        four, same as last time | we've settled on four | four would be best | oh, four I should think | it's going to be four | four works for us | put four |
        we can stretch to four |
        four, so everybody gets plenty of turns | we were thinking four | let's try it with four | four's plenty | four, if that's allowed |
        four, one for each sofa | we'd like four | I'd go for four | four, definitely | it had better be four, there's a lot of us
    split_us:
      said: >-
        can you split us into teams | make the teams for us | you pick the teams | sort us into teams | we haven't got teams yet | divide us up |
        can you work out who goes with whom | put us into groups yourself | we'll only argue, so you make the teams | shuffle us into sides |
        draw the teams out of a hat | help us pair up | make up some fair teams | assign us to teams please | mix us up into random teams
    you_pick: *you_pick
    who_exactly: &who_exactly
      said: >-
        all of us | me and my sister | I'm with Dad | just the family | everybody here | I want to be with Mum | me and some friends | a few of us |
        lots of us | the whole gang | me, my husband and the kids | just us and the neighbours | whoever's at the table | the usual crowd | my cousins and me |
        quite a crowd of us | Grandma and the grandchildren | boys against girls
  players:
    head_count:
      <<: *player_count
      means: player_count
    player_count:
      reader: people
      said: >-
        four | four please | I think four | just four | four I guess | we have four | make it four | not four, four | that's four | four including Grandma |
        let me count, four | I make it four | four, counting myself | um, four at the moment | four if Sam joins in | it's four tonight |
        four, not counting the baby | looks like four | we're up to four | only four, sadly | should be four | four, dear | four now that Sam's here |
        exactly four | four, the others are watching |
        four, the dog doesn't count | there'd be four | I've counted four | we come to four | four with the kids | four, unless somebody else turns up |
        er, four, I believe | that makes four | four at this table | it's just four today
    who_exactly: *who_exactly
  tutorial:
    next:
      said: >-
        next | go on | got it | okay | understood | next part | keep going | makes sense | what's next | move on | yes, carry on | right, I follow |
        with you so far | that's clear | and then what | yep, next bit | fine, continue | I see, go on | sounds simple enough | gotcha | on to the next step
    say_again:
      said: >-
        again | once more | go over that again | I didn't get that | one more time | you lost me there | run through that part again |
        sorry, could you redo that step | that didn't sink in | let me hear that bit over | I didn't follow that part | explain that one again |
        back over that please
    skip:
      said: >-
        skip | skip this | we know this already | let's just play | enough, start the game | get on with the game | stop the tutorial |
        we'll pick it up as we go | cut to the chase | boring, let's play | that's plenty of explaining | jump straight to the game | we get the idea, start |
        no more lessons | spare us the rest | fast forward to the real thing
