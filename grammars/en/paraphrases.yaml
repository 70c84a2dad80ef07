# Turns of phrase. A term that has one of a rule's `shapes` may also be said in its `same` ways, and its `close` ways
# are asked about. All the word lists here are model-written.
#   A shape is a row of slots: `name:class.class.!class`, and then +, * or ? as in a regular expression. `=of` is that
#   very word. The classes are those below, and those that paraphrases.py takes from the dictionary.
#   In a way, {name:form|form} is a verb in each of those forms. "the" and "is" are the stand-ins of words.yaml, and
#   "some" is any determiner but "a", which would make "rocking a chair" of "rocking chair".
# The ears listen for the first few by sound, so the likeliest come first.
any: base|gerund|present|past|participle
endings: {gerund: ing, past: ed, present: s, doer: er}

rules:
  - shapes: ["verb:verb determiner what:content+", "verb:gerund kind:content* what:plural"]
    same:
      - "{verb:any} the {kind} {what}"
      - "{kind} {what} {verb:gerund}"
      - "{kind} {what} is is {verb:participle}"
      - "{verb:gerund} of the {kind} {what}"
      - "{verb:any} us the {kind} {what}"
      - "giving the {kind} {what} a {verb:base}"
      - "taking the {kind} {what} for a {verb:base}"
  - shapes: ["verb:verb.thorough determiner? what:content+"]
    same: ["{verb:any} up the {what}", "{verb:any} the {what} up"]
  - shapes: ["verb:verb.thorough =up determiner? what:content+"]
    same: ["{verb:any} the {what}"]
  - shapes: ["verb:verb way:particle determiner? what:content+", "verb:verb determiner? what:content+ way:particle"]
    same: ["{verb:any} {way} the {what}", "{verb:any} the {what} {way}"]
  - shapes: ["verb:verb determiner? kind:content* way:!content.!determiner determiner? what:word*"]
    same: ["{verb:any} the {kind} {way} the {what}"]
  - shapes: ["verb:verb =off determiner what:content+"]
    same: ["{verb:any} off of the {what}"]
  - shapes: ["verb:verb.mounting =on? determiner what:content+"]
    same: ["{verb:any} the {what}", "{verb:any} on the {what}"]
  - shapes: ["verb:gerund what:stuff"]
    same: ["{verb:any} the {what}"]
  - shapes: ["verb:gerund.!thing kind:content* what:content.!gear"]
    same: ["{verb:any} {kind} {what}", "{verb:any} some {kind} {what}"]
  - shapes: ["verb:verb.!gerund.!half what:plural"]
    same: ["{verb:gerund} the {what}"]
  - shapes: ["=to verb:verb what:word*", "verb:gerund.!counted.!thing.!two_faced.!half", "verb:verb.!noun.!gerund.!half",
             "verb:verb.deed.!half"]
    same: ["{verb:any} {what}"]
  - shapes: ["verb:gerund.!counted.!half"]
    same: ["to {verb:base}"]
  - shapes: ["what:noun+ verb:gerund.!counted"]
    same: ["{verb:gerund|past} the {what}", "{verb:base|present} some {what}"]
  - shapes: ["what:noun+ verb:gerund.!counted.!thing"]
    same: ["{verb:base|present} the {what}"]
  - shapes: ["what:noun verb:gerund.!counted.!thing"]
    same: ["{what} {verb:base}"]
  - shapes: ["what:noun.!half verb:gerund.!counted"]
    same: ["{verb:base|gerund} on the {what}", "{verb:base|gerund} in the {what}"]
  - shapes: ["kind:word+ verb:verb determiner what:word+"]
    same: ["{kind} {verb:any} the {what}"]
  - shapes: ["kind:content+ verb:doer.!half", "verb:doer =of determiner? kind:content+"]
    same: ["who {verb:present} the {kind}"]
  - shapes: ["kind:noun.!half+ what:noun.!container.!gerund", "kind:possessive what:content+"]
    same: ["{what} of the {kind}", "{what} made of {kind}", "{what} made from {kind}", "{what} with the {kind}"]
  - shapes: ["kind:noun.!half+ verb:verb.!gerund.!thing"]
    same: ["{verb:gerund} with the {kind}"]
  - shapes: ["kind:content.!half+ what:noun.!gerund"]
    same: ["{what} for the {kind}"]
  - shapes: ["what:content* head:content.!container =of determiner? kind:content+"]
    same: ["{kind} the {what} {head}"]
  - shapes: ["what:content+ =for determiner? kind:content+"]
    same: ["{kind} {what}"]
  - shapes: ["first:noun.!capital+ link:pairing determiner? second:noun.!capital+"]
    same: ["{second} {link} the {first}", "{first} {link} the {second}"]
  - shapes: ["state:participle.!half what:noun+"]
    same: ["{what} is is {state}", "{state} the {what}"]
  - shapes: ["state:condition.!half what:noun+"]
    same: ["{what} is is {state}"]
  - shapes: ["verb:gerund.happening what:noun+", "what:noun+ verb:gerund.happening", "what:noun+ verb:gerund.deed"]
    same: ["{what} is {verb:any}"]
  - shapes: ["verb:gerund.outing", "verb.light =for? determiner verb:outing"]
    same: ["going for a {verb:base}", "go for a {verb:base}", "having a {verb:base}", "have a {verb:base}", "taking a {verb:base}", "take a {verb:base}"]
  - shapes: ["first:word+ way:!content.!determiner what:content+"]
    same: ["{first} {way} the {what}"]
  - shapes: ["first:word+ determiner what:word+"]
    same: ["{first} the {what}"]

  # The heart of a phrase is its verb or, where that says little, its object. That of a name is its rare word.
  - shapes: ["verb:verb.!light determiner what:word+", "verb:gerund.!light what:content* plural"]
    close: ["{verb:gerund}"]
  - shapes: ["verb:verb.light determiner what:content+", "verb:gerund.light particle? determiner? what:content+", "=pair =of what:content+",
             "verb.mounting determiner what:content+"]
    close: ["{what}"]
  - shapes: ["what:noun+ verb:gerund.counted"]
    close: ["{verb:gerund} the {what}"]
  - shapes: ["capital+ what:capital.!listed"]
    close: ["{what}"]

classes:
  particle: up down on off out in away over back home
  pairing: and or &
  light: be do get give go have make play put take tell use wear
  # A sore throat is a throat that is sore, and a leaking roof leaks. That is not so of a hot dog or a sleeping bag.
  condition: blunt bumpy dirty dusty empty flat full greasy itchy loose messy muddy runny rusty sleepy smelly soggy sore sticky stiff untidy wet wobbly
  happening: ache bark bleed burn buzz chatter creak cry drip erupt explode fall howl itch leak melt purr roar rumble sink snore squeak tick
  # As a noun, each is only the doing of it.
  deed: blink blush burp cough crawl dance frown giggle hiccup hop hug juggle jump kiss laugh scream shiver shout shrug sigh sleep smile sneeze sniff snore swim whisper wink yawn
  # After a gerund, each is for the deed, and not what it is done to: a washing line.
  gear: >-
    bag basket board bowl can chair costume gown hall lesson licence license line machine pan paper pin point pole pool potato powder
    rink rod room rope school soda stick suit table test wheel
  # "On" adds nothing to these.
  mounting: chew gnaw nibble ride suck
  # None of these is a tool for the deed, as an ironing board is.
  stuff: bread butter cheese coal coffee dough grass hair hay ice laundry milk money mud sand snow soup tea toast wood
  # One has it, takes it or goes for it, all alike.
  outing: bath dip hike jog nap rest shower snooze stroll swim walk
  # "Up" adds nothing to these.
  thorough: chop clean climb cut drink dry eat fill fold heat lift lock mix mop pack rake saw sew sweep tidy tie wake wrap zip
  # A wine glass is no glass of wine.
  container: >-
    bag barrel basket bin bottle bowl box bucket can carton case crate cup dish glass jar jug mug pack packet pan plate
    pot sack spoon tank tin tray tub tube vase
  # As a bare word, each of these is a thing and not a deed: "a train" is no training.
  thing: >-
    bank bat bear bed belt bike bird board boat book bottle bow bowl box bridge brush butter cake camp can card cart cave chair coach
    comb cook crown curl cycle date dress drill drum duck face farm fence file fire fish flag flower fly fool frame
    game garden gift glaze golf ground guard hammer hand head hedge hoover horse house ice iron jam kayak canoe kid knit land light
    line lock mail map market milk mine mop nail nest net nurse oil pack paint parachute park pin pipe plant plaster pool post pot
    race rail rake ring rock roof row sail saw school screen seat shell ship shop shovel sign sink skate skateboard
    ski sled sledge smoke snow snowboard spring stamp stick stock string surf swing tape tile toast top train trunk
    vacuum wall watch water weed wing
  # So are these, but not before an object: "wave goodbye".
  two_faced: bark change match point present sink swallow tie wave

# A term that is heard as the inner part of one of these, or of a closed compound in the dictionary, is asked about.
# As a term, each has no other turn of phrase.
compounds: >-
  bald eagle, black eye, black hole, black sheep, brown bear, candy floss, cotton candy, couch potato, fruit fly,
  guinea pig, hot dog, ice cream, ice hockey, jelly bean, killer whale, lady bird, night owl, peanut butter,
  prairie dog, rain bow, rocking horse, sea horse, sea lion, sea urchin, shooting star, sweet potato, table tennis,
  teddy bear, tiger lily, water polo, water lily, jelly fish, cat fish, cow boy, dragon fly, sun flower, egg plant,
  degrees celsius, degrees centigrade, degrees fahrenheit, fish fingers, coat of arms, man of war, rock and roll
# What stands round a term, here a bar, that is being ruled out and not asked after.
denial: "(?<!is it )(?<!why )\\b(?:not|(?:it|that) (?:isn't|ain't)|(?:can't|cannot|couldn't) be)(?: an?| the)? \\|(?! *\\?|\\W*is it\\W*$)"

synonyms: >-
  aeroplane/airplane/plane/aircraft/jet, alligator/crocodile, angry/cross/mad/furious, attic/loft, aubergine/eggplant,
  autumn/fall, baby/infant, bath/bathtub, beach/seaside, bicycle/bike/cycle, big/large/huge/giant, bin/dustbin/trash can/garbage can,
  biscuit/cookie, boat/ship, bucket/pail, burglar/robber/thief, bus/coach, candyfloss/cotton candy,
  car/automobile, car park/parking lot, caravan/camper/trailer, carpet/rug, cellar/basement, cemetery/graveyard,
  chemist/pharmacy/drugstore, child/kid, chips/fries, cinema/movie theater/movie theatre, clever/smart, courgette/zucchini,
  cot/crib, crying/weeping/sobbing, cup/mug, cupboard/closet/wardrobe/cabinet, curtain/drape, cushion/pillow, cycling/biking/riding a bike,
  doctor/physician, dummy/pacifier, duvet/quilt/comforter, eraser/rubber, fast/quick, father/dad, father christmas/santa,
  film/movie, fire engine/fire truck, firefighter/fireman, flat/apartment, football/soccer, forest/woods,
  fridge/refrigerator, frightened/scared/afraid/terrified, frog/toad, garden/yard, ghost/spook/phantom, gift/present,
  glasses/spectacles, grandfather/grandpa/grandad, grandmother/grandma/granny/nan, happy/glad/cheerful,
  helicopter/chopper, hill/mountain, hippopotamus/hippo, holiday/vacation, house/home, ill/sick/unwell, jam/jelly,
  jogging/running, jumper/sweater/pullover, jumping/leaping/hopping, ladybird/ladybug, laughing/giggling, lawn/grass,
  lawyer/solicitor/attorney, lift/elevator, lorry/truck, luggage/baggage/suitcase, magician/wizard/conjurer, mobile phone/cell phone/smartphone,
  money/cash, mother/mum/mom, motorbike/motorcycle, motorway/highway/freeway, nappy/diaper, ocean/sea, pavement/sidewalk,
  petrol/gas/gasoline, photograph/photo/picture, pig/hog, plaster/band aid/bandage, police officer/policeman/cop,
  postman/mailman, pram/pushchair/buggy/stroller, prison/jail, pupil/student, queue/line, rabbit/bunny/hare, rhinoceros/rhino,
  road/street, rock/stone, rubbish/trash/garbage, sad/unhappy, shop/store, shouting/yelling/screaming, sleeping/napping/dozing,
  small/little/tiny, snake/serpent, sofa/couch/settee, spaceship/rocket/spacecraft, stairs/staircase/steps, stomach/tummy/belly,
  sweet/candy, swimsuit/swimming costume/bathing suit, table tennis/ping pong, tap/faucet, taxi/cab, telephone/phone,
  television/telly, tired/exhausted/sleepy, toilet/loo/lavatory/restroom, torch/flashlight, tortoise/turtle,
  trainer/sneaker, trousers/pants, umbrella/brolly/parasol, underground/subway/metro/tube, vacuuming/hoovering,
  vacuum cleaner/hoover, wallet/purse, wellies/wellingtons/rain boots, zip/zipper
