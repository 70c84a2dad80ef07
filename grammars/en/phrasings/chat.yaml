# Talk that is not meant for the host, much of it like talk that is. The format is explained in common.yaml.

chat: >-
  pass the crisps | can you pass the salt | who wants a drink | does anyone want tea | I'll put the kettle on | is there any more wine | who ate the last biscuit |
  I'll have four beers | I'll have four sugars | give me four of those | I've had four slices already | there are four cookies left | we need four more chairs | get four glasses |
  she's four years old | he turns four next week | it's four o'clock | it's nearly half past four | the train is at four | we have to leave by four | it costs four pounds |
  I was there four years ago | they won four nil | they live at number four | the match is on channel four | I slept four hours | take four each | four pizzas should do |
  the oven needs four more minutes | the pizza comes in four minutes | I've told you four times | high four | I've got four of them at home | one at a time | only four sweets, okay |
  four of us went to the cinema | there were four people in the queue | a table for four | we've only got four pencils | my phone is on four percent | it took four goes |
  Sam, sit down | Sam, what did you put | Sam, pass me that | Sam, stop kicking the table | Sam, do you want some juice | Sam, it's your phone | Sam, put that down |
  Sam, don't look | no peeking, Sam | Sam, move over | Sam, what do you think | Sam, you choose | Sam, are you ready | Sam, have you finished | Sam, hurry up | come on Sam |
  well done Sam | nice one Sam | good luck Sam | thanks Sam | thank you darling | sorry Sam | Sam always wins | Sam is so good at this | Sam is terrible at drawing |
  where's Sam gone | is Sam coming later | Sam rang yesterday | Sam and Sam are getting married | Sam got a new job | Sam got a puppy | ask Sam | tell Sam dinner's ready |
  Sam, how did you get that | Sam, yours looks like a dog | Sam, can I borrow your pen | Sam, you're next to me | Sam, wash your hands | Sam, leave your sister alone | that's Sam's cup |
  Mum, can I have a biscuit | Dad, he's kicking me | Mummy, I need a wee | Grandma, do you want a cushion | Mum, what does that say | Dad, you're in the way | Grandad, wake up |
  yes, I'd love a cup of tea | yes please, milk no sugar | yes dear, in the cupboard | yeah, I saw that film | yeah, she told me yesterday | yes you can have one more | yes it's raining |
  no, you can't have another one | no thanks, I'm driving | no, the other drawer | no, I haven't seen it | no more sweets | no, that's my glass | no way, did she really | no sugar for me | no, the dog's been fed |
  is dinner ready | the tea is ready | the pizza's ready | are you ready for school tomorrow | get ready for bed | I'm not ready for Monday | is the cake done | the washing's done |
  I'm done with this sandwich | have you finished your homework | are you done with the ketchup | I finished that book | we're all out of milk | are you finished with that piece |
  stop it | stop that, it tickles | stop poking me | stop eating all the nuts | stop laughing | stop looking at mine | the bus stop is round the corner | it won't stop raining | stop wobbling the table |
  wait till you hear this | I can't wait for the holidays | wait until your father gets home | wait your turn | hang your coat up | hold this for me | hold my drink | hold still | we waited ages |
  go and get your slippers | go to bed | let the dog out | go on, have another slice | let's go shopping tomorrow | shall we go to the park on Sunday | start without me, I'm not hungry | off you go to the bathroom |
  turn the telly down | turn the music off | turn the light on | can somebody open a window | keep it down, you lot | be quiet, children | speak up, Grandad | slow down or you'll choke | shut the door |
  what time is it | what's for dinner | what's the football score | who won the match last night | whose phone is that | whose drink is this | whose turn is it to wash up | who's at the door |
  where are my glasses | where's the remote | where did you get that jumper | what did you do at the weekend | how was work | how's your mother | what's the wifi password | what was that noise |
  did you feed the cat | has anybody seen my keys | when are you leaving | how long does the chicken need | can I sit there | can I have that blue one | do you want ice | is it cold in here | what's that smell |
  this is fun | I love this game | I'm rubbish at this | that was hilarious | oh my goodness | oh no | oh dear | ha ha ha | wow | oops | ouch | yay | woo hoo | bless you | excuse me | good grief | ugh |
  that was a terrible drawing | how was that a horse | I can't believe you didn't get that | that was so obvious | I knew it | I was about to say that | we were so close | what a fluke | that looked nothing like it |
  we're going to win | you're going down | we'll catch you up | in your face | losers do the dishes | good game everybody | well played | we are the champions | better luck next time | you got lucky |
  what do you reckon | which one shall we pick | what do you want to do, love | should we risk it, guys | you always pick the hard ones | last time we took four and lost | what do you lot think |
  oh this is a tricky one | how on earth do I draw that | you'll never get this | oh that's a good one | don't look at the screen | close your eyes everybody | these are all horrible | hmm, interesting |
  I need a red brick | who's got the long piece | mine keeps falling over | don't knock it over | that looks like a tower | what is that supposed to be, Sam | I've no idea what yours is | don't copy me | mine is a masterpiece |
  I thought it was a boat | I nearly put that | I put castle for yours | that's not what a bridge looks like | my pen doesn't work | has anyone got a pencil | is that yours or mine | lend me your rubber |
  I want to be on your team | I'm not going with him | you sit over there | swap seats with me | bring another chair | budge up | clear the table first | mind the glasses | careful, that's hot |
  I'm starving | I'm so tired | my back hurts | I need the toilet | I've spilt my drink | the dog wants to go out | the cat's on the table | the baby's awake | somebody get the door | my phone's ringing |
  it's an easy recipe | this chair is hard | work was hard today | that exam was easy | take it easy | the last one in the packet is mine | I got it at the market | I got it for my birthday | everyone at work has a cold |
  nobody likes sprouts | nobody told me | everybody wants pudding | does everyone have a drink | count the forks | that's a foul smell | I give up on this diet | say goodbye to Grandma | she said it was fine | play nicely |
  we played Activity at school once | we did an Activity at camp | my sister has Activity at home | who bought this thing | is this thing always listening | it sounds like a robot | it's quite clever, isn't it |
  is it a dog | a house | banana | elephant | a man running | something to do with water | it's a kind of bird | the weather is awful | I went to the shops this morning | he likes to read in the evening |
  we should do this more often | remember when we went to Spain | did I tell you about my neighbour | anyway, as I was saying | the traffic was dreadful | I think it's going to snow | that reminds me | it is what it is |
  do you think we could manage a four | what if we took a four, would you be able to draw it | Sam wants a four but I'm not sure |
  are you mad, we'll never get a four | you said four last time and look what happened | shall we go easy or hard, what do you think, Sam |
  it's your turn so you decide, love | don't let Sam pick, he always goes too high | if they take a four they'll land on us | I bet they go for the easy one |
  they only need four, you know | how brave are you feeling, Sam | would you rather do a four, sweetheart | I told you we should have taken the four |
  why did you say four, you idiot | we'd have won with a four | psst, tell it four | you tell it, I don't like talking to it |
  Sam, say ready when you've read it | you have to say yes, Grandma | just say a number, Dad | do you two want to be a team | should we let them have it, Sam |
  what do you say, guys, was that close enough | would you have given us that one | hands up who wants Activity | kids, which game do you fancy |
  have you ever played Activity, Sam | Sam says Activity is her favourite | how many of us are there, can somebody count |
  are you playing or just watching, Grandad | is Sam joining in or not | do you lot want to do teams | which one did you put for mine | did you get Sam's |
  was it you or Sam who shouted | do you want to go first or shall I | are you lot up for another or are you tired | Mum, can we play again after this |
  do you need a break, Grandma | the recipe says four eggs | we're four minutes from the station | I've got four emails to answer | she's in year four now |
  it was four degrees this morning | he scored four goals on Saturday | we booked four nights in Cornwall | they've got four grandchildren |
  I'm on chapter four | it's four dollars a gallon | take the number four bus | we're on season four already | I did four thousand steps today |
  our flight's from gate four | she wears a size four | set the oven to gas mark four | give it four minutes in the microwave | I set my alarm for four |
  the baby woke up four times | it's four weeks until Christmas | you owe me four quid | cut it into four pieces | that's your fourth biscuit |
  he came fourth in the swimming | they live on the fourth floor | her birthday's on the fourth | four teas and a coffee, was it |
  I ordered four and they sent one | we've been married four years | I got four out of ten in spelling | there's four left in the freezer |
  I'm going to count to four, young man | four more sleeps till the holiday | four more mouthfuls and you can get down | the parking's four pounds an hour |
  they were four for a pound | the dentist is at quarter to four | I've lost four pounds since May | four teams got relegated that year |
  they had four players injured | there were four of us in that tiny tent | we're four points off the top of the league |
  they added four minutes of stoppage time | move your chair back four inches | put the telly on four | the dog's nearly four | I need four batteries for that |
  it serves four, apparently | four hours we sat on that motorway | I've only got four bricks left | can you spare four of the flat ones |
  he held up four fingers | that's four in a row for you lot | I give that drawing four out of ten | four stars on the reviews | take exit four and turn left |
  add four spoons of flour | we're going away for four days | only four people turned up | I'd give it four weeks, tops | yes, it's in the dishwasher |
  yes love, I locked the car | yeah, we went there last summer | yep, top shelf, behind the beans | yes you may leave the table | yeah, he's a plumber now |
  yes, I rang the doctor | oh yes, she's ever so tall | yeah, I'll have a drop more | yes Sam, I saw, very clever | sure, help yourself to cheese |
  of course you can sit on my knee | okay, but only a small piece | all right, I'll drive then | absolutely, the beach was gorgeous |
  that's right, she married a dentist | exactly, that's what I told the bank | fine, wear the red one | yeah yeah, I'll do the bins later |
  she said yes, they're engaged | definitely bring a coat tomorrow | correct me if I'm wrong, but wasn't he a teacher | okay sweetie, Mummy's coming |
  yes it's decaf | yeah, it's new, do you like it | sure, the charger's by the toaster | yes, those are the vegetarian ones | go on then, just half a glass |
  why not ask your father | I think so, it was on the calendar | no, I parked round the back | no darling, that's for tomorrow | nope, never been to Italy |
  no, it's gluten free | no Sam, not on the sofa | nah, I've eaten loads | no, she moved to Leeds | no, you had the last one | no phones at the table |
  not in your mouth, sweetheart | no, that was his brother | no, we sold that car | absolutely not, it's a school night | no ice for me, thanks |
  no, down, bad dog | not really, I prefer the book | no wonder you're tired | there's no milk left | I said no and I meant it, young lady |
  no, it's meant to be a chimney, silly | no idea where I left it | no, the shop shuts early on Sundays | don't give him any more cake |
  no, I'm not crying, it's the onions | he never takes no for an answer | no you didn't, you were asleep | definitely not with those shoes |
  no worries, I'll get a cloth | not yet, it needs to cool down | wrong cupboard, try the next one | the taxi's ready when we are | your bath's ready |
  are the potatoes ready, love | is your bag ready for the morning | I'm ready for a holiday | she takes hours to get ready |
  the spare room's all ready for you | coffee's ready if anybody wants some | I'm about ready for my bed | your prescription's ready at the chemist |
  are you ready to lose, Sam | he's not ready for a big bike | we had a ready meal last night | the car won't be ready till Friday |
  tell me when you're ready for pudding | are you all set for the wedding | those bananas aren't ready yet | have you got your pencil ready, poppet |
  ready salted or cheese and onion | is everybody ready for cake | I've done the washing up | what have you done to your hair | the builders are finally done |
  I like my steak well done | are you done in the bathroom | have you done your teeth | we're done with nappies at last | that's easier said than done |
  I'm so done with this weather | Sam finished the hummus | finish your peas first | what time do you finish work | has the dryer finished |
  she's just finished university | we finished that series last night | who's finished with their plate | look what you've done to the tablecloth |
  I've done my knee in | aren't you done yet, slowcoach | I got my tax return done | let me finish my story | they've done up the kitchen beautifully |
  you've done a lovely job with the garden | is that bottle finished | how are you finished already, Sam | stop feeding the dog | stop picking at it |
  oh stop, you're making me blush | I can't stop eating these | we'll stop for petrol on the way | stop swinging on your chair | has it stopped snowing |
  you should stop by on Tuesday | my watch has stopped | stop copying me, Sam | will you two stop bickering | get off at the next stop |
  he never stops talking about golf | stop hogging the blue ones | say stop when that's enough gravy | I've stopped taking sugar | stop, my sides hurt |
  she quit her job last month | he's given up smoking | I'm giving up chocolate for Lent | can somebody pause the telly | did you pause the film |
  don't break that, it was my mother's | when's the Easter break | the kids carry on like this every night | carry these through to the kitchen |
  can you undo this knot for me | undo your laces first | I had to restart my laptop twice | we cancelled the newspaper | I skipped lunch today |
  we need to hire a skip | pass your plate up | did she pass her driving test | put that back where you found it | I have to take that dress back |
  go back to sleep, darling | that's enough ketchup | enough about my hip | the kitchen clock is slow | wait till you see their new house |
  there was an hour's wait at the surgery | the dishes can wait | wait for it to cool | I'm still waiting for that parcel |
  just you wait, Sam, I'll get you back | wait, is that a new tattoo | hang on, didn't you use to live there | hold on to the banister |
  can you hold the baby a minute | I was on hold for ages | hang that towel on the radiator | we can't wait to meet her |
  wait, who's picking up the kids tomorrow | hold your cup with both hands | I only sat down a second ago | it'll only take a minute to warm up |
  give me a hand with this lid | give your brother a chance | one moment she's fine and the next she's howling | it's easy to get to by train |
  easy on the wine, Dad | that's easy for you to say | it's not easy being the youngest | easy, tiger | you lot had such an easy word | the butter's rock hard |
  she works so hard | it's hard to park round there | do you want hard boiled or soft | he's a bit hard of hearing | don't press so hard with the felt tip |
  maths is my hardest subject | I take a medium in that shop | put it in the middle of the table | he's the middle child | the big one's for Grandad |
  I'll have the small slice | it's on the top shelf | there's more at the bottom of the bag | she's going through a difficult patch |
  drawing is harder than it looks | it's a simple enough drive | this meat's a bit tough | that was a hard winter | first thing tomorrow I'm ringing them |
  it's her first day on Monday | ladies first | I saw it first, give it here | who's first in the shower | we met in first grade |
  the first one was better than the sequel | where's the first aid kit | at first I thought it was a giraffe | last night was freezing |
  who had the remote last | that's the last of the cheese | I'm always picked last | these batteries never last | at last, the heating's come on |
  we got the last train home | what was her last name | who wants seconds | it's second hand | third time lucky, eh | he's my second cousin |
  next door have got chickens | next time we'll do it at ours | what's next on your reading list | I'm off next week | it's the second door on the left |
  last one to bed turns the lights off | you came last at bowling too | the third one's always a dud | my first car was a Mini | Sam, your sleeve's in the dip |
  Sam, tell them about your trip | Sam's just had her braces off | Sam made the brownies | Sam got it from the charity shop | Sam did the cooking tonight |
  it was Sam who broke the vase | Sam and Sam are coming for Easter | give Sam the big spoon | move up so Sam can sit down | put Sam's coat on the bed |
  Sam said it might rain | Sam was first to arrive | Sam's on nights this week | is Sam still vegetarian | Sam takes after his dad |
  I'm driving Sam to football | Sam, elbows off the table | have you met Sam's boyfriend | Sam looks shattered | Sam, you're a genius |
  what were you thinking, Sam | Sam can't keep a straight face | Sam's gone bright red | Sam, your laces are undone | everyone but Sam has had the flu |
  only Sam likes olives | Sam and I went to school together | take Sam back to the station later | give Sam four of your grapes | Sam is four in March |
  Sam's got a cold again | that's typical Sam | poor old Sam | Sam, say thank you to Grandma | can you see from there, Sam |
  Sam, you're on mute, oh wait, wrong habit | trust Sam to think of that | Sam, is that my jumper | Sam cheats at Monopoly, you know |
  Sam, did you hear what I said | say that again, Sam, I dare you | Sam, use your quiet voice | Sam, chew with your mouth closed | Sam's teacher rang today |
  how long have you lived here | how long are you staying | how much was your ticket | how much longer is the lasagne going to be |
  what's the score in the cricket | who's winning the election | where are we going on holiday | where are we meeting on Saturday |
  whose turn is it to walk the dog | whose socks are these | who's next for a top up | what do we need from the supermarket | do we need more napkins |
  am I allowed another fizzy drink, Mum | are dogs allowed on that beach | can I stay up late, Dad | what did the doctor say | what was that actor's name |
  what's the word for those little onions | what's the difference between a frog and a toad | can you help me with this jar | who taught you to knit |
  what are you doing for New Year | what are the rules about parking here | did you hear back about the job | how do you make this dressing |
  is that your stomach rumbling | why is the floor sticky | has the post come | can you remind me to buy stamps | do you remember my old flat |
  who left the fridge open | are you warm enough, Mum | does this taste off to you | what did you say to the headmaster | who got the flowers |
  which bin goes out tonight | have you got time for a coffee tomorrow | is there a game on tonight | what time's kick off |
  I was nowhere near with that guess | my arms ache from all that flapping | you draw like a toddler | I thought you were being a penguin |
  why didn't you just draw the ears | we make a good team, you and me | they're getting cocky over there | I'm never miming in public again |
  somebody should have filmed that | that picture's going on the fridge | it was on the tip of my tongue | you two must be telepathic |
  I don't know why I said sausage | my brain's stopped working | we used to play charades every Christmas | don't sulk, it's only a game |
  it's the taking part that counts | winner gets the last doughnut | I peaked in the first round | yours is leaning a bit | I've run out of square ones |
  there's a brick under your chair | that belongs in a modern art gallery | I changed my answer at the last second | I had those two the wrong way round |
  breathe on it and it'll collapse | you've got ink on your chin | turn the paper round so we can see | its voice reminds me of the sat nav |
  does it work without the internet, Dad | my mate's got one of these at his place | I wonder how it knows who's talking | don't be rude to the computer |
  mind the cable with your foot | I'd have done that completely differently | we need more time together as a family | the music's too loud next door |
  he drives far too fast | she talks so quietly on the phone | that referee never gives a foul |
  what would you pick if you were me, Sam | I can't decide, Mum, what should I take | is a four too greedy, do you think |
  don't say anything yet, let's agree between us | Sam reckons four, what about you | you promised me we'd do an easy one | are you two going to decide today |
  ask your sister if she's ready | did you vote for mine, Dad | who do you think said it first, Sam
