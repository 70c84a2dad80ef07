# What kind of thing each built-in term is, for hints. Model-labelled. A list of your own gains from it too.
action: >-
  after-dinner nap; answering the phone; asking for directions; assembling furniture; bathing the dog; bear hug; belly
  flop; birdwatching; biting your nails; blowing a kiss; blowing a raspberry; blowing a whistle; blowing bubbles;
  blowing out candles; blowing up a balloon; blowing your nose; bouncing a ball; brainstorming; breaking a promise;
  breaking out of prison; brushing your hair; brushing your teeth; building a snowman; building a tower; bunny hop;
  burning your tongue; burping a baby; bursting into tears; burying a bone; buttering toast; carrying a sofa; carrying a
  suitcase; carving a pumpkin; carving the turkey; casting a spell; catching a butterfly; catching snowflakes; catching
  the bouquet; changing a nappy; chased by bees; chasing your tail; cheating in an exam; checking the time; chicken
  dance; chopping onions; chopping wood; churning butter; clapping; clapping your hands; climbing; climbing a ladder;
  climbing a mountain; climbing the stairs; climbing through a window; coin toss; coughing; coughing up a hairball;
  counting money; counting sheep; crab walk; cracking a coconut; cracking a safe; cracking an egg; cracking your
  knuckles; crowd surfing; crowning a king; crying; curtsy; cutting the ribbon; dancing; defusing a bomb; digging a
  hole; digging in the sand; directing traffic; double take; draining pasta; drinking through a straw; driving a car;
  drying your back; earmuffs; eating spaghetti; eavesdropping; fainting; falling asleep; feeding the ducks; fingers
  crossed; fishing; fist bump; flapping your wings; flipping burgers; flipping pancakes; flying a drone; flying a kite;
  flying south; folding a fitted sheet; folding laundry; forgetting your lines; funny face; gargling; gathering nuts;
  getting dressed; getting lost; getting the giggles; haggling; hailing a taxi; hammering a nail; hanging a picture;
  hanging baubles; hanging wallpaper; headbanging; herding sheep; hibernation; hiding presents; high five; holding your
  breath; holding your nose; hopping on one leg; howling at the moon; hugging; icing a cake; ironing; juggling; jumping
  in puddles; jumping over waves; jumping the queue; keeping a secret; keeping a straight face; kneading dough; knitting
  a scarf; knocking on the door; last-minute shopping; laughing; laying an egg; leaving a tip; licking a stamp; licking
  the bowl; licking your lips; licking your paws; lighting a candle; limbo dance; limping; line dancing; lip-syncing;
  looking in the mirror; looking through a telescope; losing your glasses; losing your keys; magic trick; making the
  bed; meditating; Mexican wave; milking a cow; missing the bus; moonwalk; multitasking; nutcracker; opening a jar;
  opening a present; opening a window; opening an oyster; opening the curtains; packing a bag; paddling a canoe;
  painting a wall; panning for gold; parallel parking; passing notes; peeling a banana; peeling potatoes; photobomb;
  picking flowers; piggyback; pinkie promise; plaiting hair; planting a tree; plate spinning; playing dead; playing
  fetch; playing the flute; playing the harp; playing the piano; playing the trombone; playing the violin; plucking your
  eyebrows; pony ride; popping a balloon; popping a cork; popping bubble wrap; pouncing; pouring tea; pretending to be
  asleep; pumping up a tyre; pushing a swing; putting on mittens; putting on socks; putting up a tent; rabbit out of a
  hat; raising a flag; raising a toast; raising your hand; raking leaves; reading a book; reading a map; reading the
  menu; regifting; removing a splinter; riding a bike; riding a camel; riding a unicycle; ringing a bell; roasting
  chestnuts; rocking a baby; rolling the dice; rolling up your sleeves; rolling your eyes; rowing a boat; rubbing a
  magic lamp; rubbing your eyes; saddling a horse; saluting; sawing a plank; sawing wood; scooping ice cream; scraping
  the windscreen; scratching your head; scrubbing the floor; searching for a signal; secret handshake; sending smoke
  signals; separating eggs; setting the table; sewing on a button; shaking a present; shaking hands; shaving; shearing a
  sheep; shedding your skin; shivering; shoulder massage; shovelling snow; shrugging your shoulders; shuffling cards;
  sifting flour; sightseeing; signing an autograph; singing in the rain; skimming stones; slamming a door; sleeping;
  sleeping in; sleepwalking; slicing a cake; slipping on ice; slow dancing; slurping noodles; smelling a rose; snapping
  your fingers; sneezing; snoring; spacewalk; spinning around; spraying perfume; spring cleaning; squeezing a lemon;
  squeezing toothpaste; stamping a passport; stamping your feet; stargazing; stepping in gum; stirring the pot; stomping
  grapes; striking a match; stroking a cat; stubbing your toe; stuck in the chimney; stuck in the mud; stuffing the
  turkey; sucking your thumb; sulking; sunbathing; sweeping the floor; swinging on a rope; sword fight; taking a bow;
  taking a photo; taking a selfie; taking a shower; taking medicine; taking your pulse; threading a needle; throwing a
  boomerang; throwing a lasso; throwing darts; thumbs up; tickling; tiptoeing; toasting marshmallows; tossing pizza
  dough; touching your toes; training a puppy; trapped in a box; trimming a hedge; trying on shoes; tuning a guitar;
  twiddling your thumbs; tying a knot; tying an apron; tying your shoes; typing; unblocking a sink; untangling cables;
  untangling lights; wagging your tail; waking up; walking against the wind; walking in deep snow; walking on crutches;
  walking on hot coals; walking on hot sand; walking on stilts; walking the dog; walking the plank; warming your hands;
  washing the car; washing the dishes; washing your hair; washing your hands; watering plants; waving; waving goodbye;
  whipping cream; whispering; whistling; window shopping; winking; wiping your feet; working from home; wrapping
  presents; wrestling a crocodile; wringing out a towel; writing a letter; writing to Santa; yawning; zipping up a coat
animal: >-
  anglerfish; anteater; armadillo; baby kangaroo; bald eagle; bird; blue whale; boa constrictor; bumblebee; butterfly;
  camel; carrier pigeon; cat; caterpillar; centipede; chameleon; charging bull; chicken; cow; crab; crocodile;
  Dalmatian; dinosaur; dog; dolphin; dragon; dragonfly; duck; duck-billed platypus; dung beetle; earthworm; Easter
  bunny; electric eel; elephant; firefly; fish; flamingo; flying squirrel; frog; galloping horse; giant panda; giraffe;
  golden retriever; gorilla; grasshopper; great white shark; guide dog; guinea pig; hammerhead shark; hatching chick;
  hedgehog; hermit crab; horse; hummingbird; jellyfish; kangaroo; killer whale; king cobra; king of the jungle; koala;
  Komodo dragon; ladybird; laughing hyena; lion; Loch Ness Monster; meerkat; monkey; mouse; narwhal; octopus; orangutan;
  ostrich; owl; panda; parrot; partridge in a pear tree; peacock; Pegasus; pelican; penguin; phoenix; pig; polar bear;
  porcupine; praying mantis; pufferfish; queen bee; rabbit; rattlesnake; reindeer; roaring lion; sabre-toothed tiger;
  sausage dog; school of fish; scorpion; sea lion; sea monster; sea turtle; seahorse; shark; sheep; sheepdog; sloth;
  snail; snake; spider; squirrel; starfish; stegosaurus; stick insect; stingray; swordfish; tadpole; Tasmanian devil;
  three little pigs; tiger; tortoise and the hare; toucan; turtle; turtle doves; Tyrannosaurus rex; ugly duckling;
  unicorn; vampire bat; waddling penguin; walrus; whale; woodpecker; woolly mammoth; zebra
body: >-
  allergy; baby tooth; bee sting; belly button; black eye; bone; brain freeze; camel's hump; chattering teeth;
  chickenpox; contact lens; dental braces; dimples; double chin; ears popping; electric shock; elephant's trunk; eye
  test; eyelashes; fingerprint; first aid kit; fish bone; freckles; full tummy; funny bone; goosebumps; growing pains;
  growth spurt; haircut; handlebar moustache; hay fever; headache; heart; hiccups; jet lag; left-handed; lion's mane;
  mosquito bite; out of breath; pins and needles; plaster; ponytail; pulled muscle; rabbit ears; runny nose; Santa's
  beard; seasickness; shark fin; smelly feet; stiff neck; sugar rush; sunburn; sunscreen; taste buds; toothache; tummy
  ache; wishbone; wobbly tooth; wooden leg; X-ray
clothing: >-
  baseball cap; blindfold; bow tie; chef's hat; Christmas jumper; cowboy hat; crown; dressing gown; dungarees; earrings;
  eye patch; fancy dress; flip-flops; friendship bracelet; glass slipper; glasses; gloves; graduation cap;
  hand-me-downs; handbag; hard hat; hat; high heels; hiking boots; invisibility cloak; king's crown; life jacket;
  mittens; monocle; odd socks; paper crown; party hat; pearl necklace; pyjamas; rubber boots; Santa hat; school uniform;
  shoelace; skinny jeans; slippers; socks; sombrero; space helmet; suit of armour; sun hat; sunglasses; swimsuit;
  T-shirt; tiara; trousers; tying a bow; Viking helmet; wedding dress; wedding ring; wizard's hat; woolly hat;
  wristwatch
event: >-
  April Fools' Day; birthday party; blind date; break time; changing of the guard; Christmas Eve; circus; connecting
  flight; day off; detention; eating contest; false alarm; family reunion; fire drill; first day of school; food fight;
  Friday the thirteenth; gap year; garage sale; Halloween; honeymoon; housewarming; job interview; locked out; marriage
  proposal; midnight countdown; moon landing; Mother's Day; moving house; New Year's Eve; parents' evening; payday;
  power cut; road trip; running out of petrol; rush hour; safari; safety demonstration; school holidays; school trip;
  science experiment; Secret Santa; shopping spree; show and tell; sleepover; snow day; spelling test; staycation; stuck
  in a lift; summer camp; summer holidays; surprise party; talent show; traffic jam; trick or treat; Valentine's Day;
  video call; wedding anniversary; wedding day; weekend; white Christmas; wine tasting; winning the lottery; winter
  solstice
feeling: >-
  angry; boredom; broken heart; cabin fever; culture shock; déjà vu; embarrassment; fear of heights; fear of the dark;
  guilty conscience; guilty pleasure; homesickness; jealousy; love at first sight; mixed feelings; nostalgia; pet peeve;
  stage fright; temper tantrum
food: >-
  afternoon tea; all-you-can-eat buffet; alphabet soup; apple; apple core; apple pie; asparagus; avocado; baked beans;
  banana; banana peel; banana split; birthday cake; blueberry muffin; boiled egg; bow-tie pasta; bread; breakfast;
  breakfast cereal; breakfast in bed; broccoli; Brussels sprouts; bunch of grapes; burger; candy cane; candyfloss;
  carrot; cat food; cauliflower; cheese; cheese fondue; cheeseburger; cheesecake; cherries; chewing gum; chicken leg;
  chicken nuggets; chilli pepper; chips; chocolate; chocolate bar; chocolate chip cookie; chocolate fountain; club
  sandwich; comfort food; cookie; corn on the cob; cranberry sauce; croissant; cupcake; doughnut; Easter egg; egg;
  eggnog; fish and chips; fish fingers; fizzy drink; fortune cookie; French fries; fried egg; fruit salad; garlic bread;
  gingerbread house; gingerbread man; grapes; ham sandwich; honey; honeycomb; hot chocolate; hot dog; ice cream; ice
  cream cone; ice cube; ice lolly; jelly beans; junk food; leftovers; lemon; lemonade; lollipop; macaroni cheese; maple
  syrup; mashed potatoes; meatballs; midnight snack; milk; milk and cookies; milkshake; mushroom; olive oil; onion
  rings; orange; orange juice; pancakes; peanut butter; pear; peas in a pod; pineapple; pizza; plum pudding; popcorn;
  porridge; potato; potion; pretzel; pumpkin; roast turkey; sandwich; school dinner; scrambled eggs; second helping;
  shish kebab; smoothie; sourdough; spaghetti; stir-fry; strawberry; sushi roll; sweet and sour; sweet potato;
  sweetcorn; sweets; Swiss cheese; Swiss roll; takeaway; tea bag; three-course meal; tomato; tomato ketchup; tomato
  soup; waffle; watermelon; wedding cake; yule log
household: >-
  air mattress; alarm clock; armchair; baby bottle; ball of wool; bath; bed; bench; bird feeder; birdcage; bookshelf;
  broom; bubble bath; bucket; bunch of keys; bunk bed; calendar; candle; candlestick; cat flap; ceiling fan; chandelier;
  cheese grater; chest of drawers; clothes peg; clothesline; coat hanger; coffee cup; colander; comb; cuckoo clock;
  deckchair; dental floss; dishwasher; dog kennel; doorbell; doormat; dustpan and brush; egg carton; extension lead;
  fairy lights; fence; fireplace; flowerpot; fork; four-poster bed; front door; frying pan; garden gnome; garden hose;
  goldfish bowl; grandfather clock; gravy boat; hair rollers; hairbrush; hammock; high chair; hot-water bottle; ironing
  board; junk drawer; kettle; key; keyhole; knife and fork; lampshade; laundry basket; lava lamp; letterbox; light bulb;
  lunchbox; mantelpiece; measuring jug; microwave oven; oven gloves; patchwork quilt; picture frame; piggy bank; pillow;
  pincushion; plug socket; radiator; recycling bin; refrigerator; rocking chair; rolling pin; rubbish bin; salt shaker;
  saucepan; shampoo; shower; skylight; soap; sofa; spare key; spice rack; spiral staircase; spoon; sticky tape; teapot;
  television; toaster; toilet; toilet paper; toothbrush; toothpaste; vacuum cleaner; Venetian blinds; washing machine;
  watering can; wind chimes
idea: >-
  airport security; alibi; alphabet; alter ego; amnesia; artificial intelligence; autocorrect; awkward silence; balanced
  diet; bargain; bedtime story; beginner's luck; Big Bang; bird's-eye view; blackmail; body language; bucket list;
  camouflage; capital letter; cartoon; chain reaction; cliffhanger; coincidence; cold-blooded; comfort zone; common
  sense; conspiracy theory; daydream; daylight saving time; December; endangered species; evolution; exchange rate;
  fairy tale; family tree; fan club; favourite colour; first class; first impression; food chain; force field; general
  knowledge; generation gap; gravity; half price; happy ending; hieroglyphics; high score; homework; identity theft;
  infinity symbol; inside joke; inside out; internet; karma; knock-knock joke; language barrier; leap year; lucky
  number; Middle Ages; midlife crisis; midnight; Monday morning; Morse code; multiple choice; Murphy's law; New Year's
  resolution; nickname; nightmare; optical illusion; password; peace on earth; peer pressure; phone number; photographic
  memory; placebo effect; plot twist; pocket money; practical joke; procrastination; question mark; reflection; reverse
  psychology; riddle; Roman numerals; room service; room temperature; sarcasm; screen time; search engine; second
  chance; secret code; secret identity; secret recipe; shortcut; sibling rivalry; sign language; sixth sense; slow
  motion; small print; small talk; soap opera; spam email; special effects; speed limit; speed of light; static
  electricity; Stone Age; stranded; superstition; table manners; text message; three wishes; time travel; time zone;
  times tables; tongue twister; urban legend; use-by date; virtual reality; voicemail; weather forecast; white lie;
  white noise; wishful thinking; world record; writer's block; wrong number; yesterday; zero gravity
music: >-
  accordion; air guitar; Auld Lang Syne; bagpipes; boy band; breakdancing; carol singer; cassette tape; church organist;
  conga line; Deck the Halls; disc jockey; double bass; dress rehearsal; drum; drum kit; earworm; electric guitar;
  guitar; harmonica; Jingle Bells; jukebox; karaoke; lullaby; maracas; marching band; metronome; microphone; music box;
  music festival; music note; national anthem; nativity play; nursery rhyme; one-hit wonder; one-man band; opera singer;
  orchestra conductor; pan pipes; perfect pitch; piano; record player; saxophone; school play; Silent Night; standing
  ovation; Swan Lake; tambourine; tap dancing; treble clef; trumpet; trumpet player; Twelve Days of Christmas; violin;
  xylophone
nature: >-
  anthill; autumn; avalanche; beaver dam; beehive; Big Dipper; bird's nest; black hole; cloud; constellation; coral
  reef; duck pond; earthquake; echo; feather; footprint; footprints in the snow; frogspawn; full moon; geyser; global
  warming; heat wave; icicle; lightning; meteor shower; Milky Way; molehill; moon; mountain; mountain top; northern
  lights; oasis; outer space; paw print; puddle; quicksand; rabbit hole; rain cloud; rainbow; raindrop; rainforest;
  sandstorm; Saturn's rings; seashell; shooting star; snail shell; snowflake; solar eclipse; solar system; spider web;
  stalactite; star; star of Bethlehem; sun; sunset; thunderstorm; tornado; turbulence; volcano; water cycle; waterfall;
  whirlpool; winter wonderland
object: >-
  Advent calendar; anchor; backpack; bar chart; barbed wire; barcode; beach umbrella; bed of nails; birthday card;
  birthday present; blackboard; boarding pass; book; bow and arrow; brick wall; briefcase; bubble wrap; buried treasure;
  button; campfire; cannon; car boot; cardboard box; carrot nose; Christmas card; Christmas stocking; coat of arms;
  comic book; comic strip; crash test dummy; credit card; crystal ball; dictionary; dinosaur egg; dinosaur skeleton;
  disco ball; doggy bag; drawing pin; dreamcatcher; drinking fountain; dummy; earplugs; ejector seat; emoji; envelope;
  face paint; family photo; fire hydrant; fireworks; five gold rings; flat battery; flat tyre; fool's gold;
  frankincense; gargoyle; gift box; gift card; gift tag; glue stick; gold coin; good luck charm; gravestone; hamster
  wheel; handcuffs; holly wreath; horseshoe; ice sculpture; insect repellent; invisible ink; key ring; library book;
  lipstick; loose change; lost luggage; magic lamp; magic mirror; magic wand; manhole cover; melting snowman; message in
  a bottle; Mona Lisa; nail polish; naughty list; newspaper; overhead locker; paper chain; paper clip; parachute;
  passport; pencil case; permission slip; picnic basket; pie chart; pirate flag; porthole; postage stamp; postcard; pot
  of gold; present; pumpkin lantern; QR code; red carpet; report card; revolving door; Round Table; sand in your shoes;
  sandcastle; scaffolding; scarecrow; school bell; seat belt; self-portrait; ship in a bottle; ship's anchor; shipwreck;
  shopping basket; shopping cart; shopping list; signpost; skull and crossbones; sleeping bag; smiley face; snow angel;
  snowman; souvenir; speech bubble; speed bump; spell book; stained-glass window; stamp collection; steering wheel;
  stepping stones; stocking filler; street lamp; suitcase; sword in the stone; tent; thank-you letter; thought bubble;
  time capsule; tinsel; totem pole; traffic cone; traffic light; train ticket; trapdoor; treasure chest; treasure map;
  Trojan horse; umbrella; unwanted gift; walking stick; wallet; wanted poster; water bottle; wax seal; wet paint;
  windscreen wipers; wish list; witch's cauldron; wrapping paper; zip
person: >-
  abominable snowman; airline pilot; Aladdin; Alice in Wonderland; archaeologist; astronaut; auctioneer; baby; baby in a
  manger; baby Jesus; babysitter; ballet dancer; bank robber; barista; Beauty and the Beast; beekeeper; bell ringer;
  belly dancer; best friend; big bad wolf; big brother; blacksmith; bodybuilder; bodyguard; bookworm; boy who cried
  wolf; bricklayer; bridesmaid; bullfighter; bus driver; Captain Hook; car mechanic; caveman; centaur; chatterbox;
  cheerleader; chimney sweep; Cinderella; circus clown; court jester; cowboy; crawling baby; Cupid; cyclops; dentist;
  detective; doctor; dolphin trainer; Dracula; Ebenezer Scrooge; Egyptian mummy; elf; escape artist; eyewitness; fairy;
  fairy godmother; farmer; fashion model; Father Christmas; film director; fire-eater; firefighter; flamenco dancer;
  flight attendant; food critic; fortune teller; Frankenstein's monster; genie in a bottle; ghost; Ghost of Christmas
  Past; giant; gladiator; glassblower; Goldilocks; gondolier; grandfather; grandmother; Hansel and Gretel; head teacher;
  hitchhiker; hotel porter; hula dancer; human cannonball; Humpty Dumpty; hypnotist; identical twins; imaginary friend;
  invisible man; Jack and the Beanstalk; Jack Frost; jack of all trades; King Arthur; knife thrower; knight in shining
  armour; lifeguard; lion tamer; little drummer boy; Little Red Riding Hood; living statue; lumberjack; Mad Hatter; mad
  scientist; man in the moon; marching soldier; Medusa; mermaid; mind reader; Mother Nature; mother-in-law; neighbour;
  newsreader; ninja; nosy neighbour; Old MacDonald; only child; palace guard; paparazzi; party pooper; pen pal; Peter
  Pan; photographer; pickpocket; picky eater; Pied Piper; Pinocchio; pirate; police officer; postman; Prince Charming;
  princess; princess and the pea; puppeteer; Puss in Boots; Rapunzel; Robin Hood; rock star; Romeo and Juliet; Rudolph;
  Rumpelstiltskin; Santa Claus; scapegoat; scaredy-cat; scuba diver; sculptor; secret agent; seven dwarfs; Sherlock
  Holmes; ship's captain; Sleeping Beauty; snake charmer; Snow White; sore loser; stilt walker; stowaway; stunt double;
  Sugar Plum Fairy; superhero; supply teacher; surgeon; sword swallower; Tarzan; tattoo artist; taxi driver; teacher;
  teacher's pet; three wise men; ticket inspector; tightrope walker; Tin Man; tooth fairy; tour guide; trapeze artist;
  underdog; vampire; vegetarian; vet; waiter; werewolf; window cleaner; wizard; Wizard of Oz; zombie; zookeeper
place: >-
  airport; animal shelter; Atlantis; attic; Australia; back garden; bakery; bathroom; bed and breakfast; Bermuda
  Triangle; Big Ben; bowling alley; Buckingham Palace; campsite; castle; changing room; cinema; circus tent; classroom;
  clock tower; Colosseum; control tower; crop circle; crow's nest; desert island; drawbridge; duty-free; Eiffel Tower;
  emergency exit; enchanted forest; equator; farmers' market; farmyard; fire escape; flea market; fountain of youth;
  garden shed; ghost town; Golden Gate Bridge; Grand Canyon; Great Wall of China; greenhouse; hairpin bend; hall of
  mirrors; haunted house; hiding place; Hollywood; hospital; hotel room; house; ice rink; igloo; kindergarten; launch
  pad; Leaning Tower of Pisa; library; lighthouse; living room; log cabin; lost and found; maze; mission control; moat;
  Mount Everest; Mount Rushmore; museum; national park; New York; Niagara Falls; North Pole; oil rig; pet shop; petrol
  station; petting zoo; playground; post office; pyramid; rope bridge; runway; Sahara Desert; Santa's workshop; school;
  seaside; secret passage; shopping mall; skate park; ski resort; skyscraper; space station; Sphinx; stadium; Statue of
  Liberty; Stonehenge; supermarket; suspension bridge; swimming pool; Sydney Opera House; Taj Mahal; theme park; tourist
  trap; Tower Bridge; toy shop; traffic roundabout; train station; tree house; upstairs; waiting room; Wild West;
  windmill; window seat; wishing well; yellow brick road; zebra crossing
plant: >-
  acorn; apple tree; bonsai tree; cactus; Christmas tree; daisy chain; dandelion; flower; four-leaf clover; lily pad;
  maple leaf; mistletoe; palm tree; pine cone; sunflower; tree; tree stump; tulip; tumbleweed; Venus flytrap; weeping
  willow
saying: >-
  abracadabra; Achilles heel; ants in your pants; are we there yet; back to square one; back-seat driver; bad hair day;
  bah humbug; baker's dozen; ball and chain; barking up the wrong tree; batteries not included; beating around the bush;
  benefit of the doubt; better late than never; birds of a feather; bite the bullet; black sheep; blessing in disguise;
  break a leg; break the ice; bring home the bacon; bull in a china shop; bury the hatchet; busy as a bee;
  butterfingers; butterflies in your stomach; calm before the storm; caught red-handed; cherry on top; cloud nine; cold
  feet; cool as a cucumber; copycat; cost an arm and a leg; couch potato; crocodile tears; crying over spilt milk;
  curiosity killed the cat; deer in the headlights; devil's advocate; eager beaver; early bird; easier said than done;
  elephant in the room; emperor's new clothes; face the music; famous last words; finders keepers; fish out of water;
  food for thought; get out of jail free; good morning; green fingers; head in the clouds; head in the sand; headless
  chicken; hold your horses; home sweet home; hot potato; in a nutshell; it's the thought that counts; key to my heart;
  last straw; let the cat out of the bag; lion's share; lost for words; man's best friend; Midas touch; middle of
  nowhere; money tree; monkey business; moving the goalposts; neck and neck; needle in a haystack; night owl; nine
  lives; no room at the inn; off the beaten track; on thin ice; once in a blue moon; once upon a time; open sesame; over
  the moon; Pandora's box; pecking order; piece of cake; poker face; practice makes perfect; pulling someone's leg; rain
  check; raining cats and dogs; ready steady go; red herring; red tape; rule of thumb; saved by the bell; silent
  treatment; silver lining; skeleton in the closet; social butterfly; sour grapes; spill the beans; spoiler alert; storm
  in a teacup; sweeping it under the rug; sweet dreams; sweet tooth; thank you; thinking outside the box; third time
  lucky; throw in the towel; tickled pink; time flies; tip of the iceberg; tip of the tongue; too many cooks; two left
  feet; two peas in a pod; under the weather; vicious circle; walking on eggshells; wear your heart on your sleeve; when
  pigs fly; white elephant; wild goose chase; wish you were here; wolf in sheep's clothing; wrong side of the bed
sport: >-
  American football; arm wrestling; backstroke; balance beam; baseball bat; basketball; bike helmet; black belt;
  bobsleigh; bowling pin; boxing gloves; boxing ring; breaststroke; bullseye; bungee jumping; cartwheel; catcher's mitt;
  chequered flag; croquet mallet; curling; discus throw; diving board; dodgeball; dog sledding; doggy paddle; dumbbell;
  extra time; false start; finish line; first place; floodlights; football; football boots; goalkeeper; gold medal; golf
  club; gymnastics; half-time; hat-trick; heading the ball; high jump; hockey stick; hole in one; home advantage; home
  run; horse riding; human pyramid; ice hockey; ice skating; instant replay; javelin throw; jockey; jumping hurdles;
  jumping jacks; karate chop; long jump; marathon; match point; mini golf; obstacle course; offside; Olympic Games;
  Olympic rings; Olympic torch; opening ceremony; own goal; paddleboarding; parallel bars; passing the baton; penalty
  kick; personal best; personal trainer; photo finish; pit stop; pole vault; pool table; punchbag; push-ups; race
  walking; racing driver; red card; referee; relay race; rock climbing; roller skates; rowing machine; rugby ball;
  running; running track; scoring a goal; season ticket; shadow boxing; shin pads; shot put; shuttlecock; silver medal;
  sit-ups; skateboard; ski jump; skiing; skydiving; slalom; slam dunk; sledging; snorkel mask; snorkelling;
  snowboarding; soccer ball; speed skating; sports commentator; sports day; starting blocks; substitute; sumo wrestler;
  surfboard; surfing; swimming; swimming goggles; swimming lesson; synchronised swimming; table tennis; team captain;
  team mascot; tennis; tennis player; tennis racket; tennis serve; throw-in; touchdown; Tour de France; trampoline;
  treadmill; triathlon; triple jump; trophy; victory lap; volleyball; warm-up; water polo; water-skiing; weightlifter;
  white-water rafting; Wimbledon; windsurfing; winners' podium; World Cup; yoga pose
tool: >-
  abacus; baggage carousel; binoculars; calculator; camera; cash machine; catapult; cement mixer; chainsaw; chopsticks;
  cocktail shaker; compass; computer; computer keyboard; computer mouse; conveyor belt; cookie cutter; corkscrew; crane;
  crayon; decorating the tree; escalator; fire extinguisher; fishing rod; flashlight; fly swatter; game controller;
  garlic press; gumball machine; hairdryer; hammer; headphones; horseshoe magnet; hourglass; jackhammer; kitchen scales;
  ladder; lawn mower; lie detector; loudspeaker; magnet; magnifying glass; memory stick; metal detector; microscope;
  mobile phone; mousetrap; nuts and bolts; padlock; paint palette; paintbrush; pair of scissors; pencil; pencil
  sharpener; pepper grinder; periscope; pestle and mortar; phone charger; photocopier; piping bag; pizza cutter;
  pocketknife; pottery wheel; protractor; quill; quill and ink; remote control; robot; rope ladder; safety pin;
  satellite dish; scissors; screwdriver; security camera; selfie stick; sewing machine; shepherd's crook; smoke alarm;
  snooze button; solar panel; spanner; spinning wheel; stapler; stethoscope; stopwatch; sundial; tape measure;
  telephone; test tube; thermometer; time machine; tin opener; toilet plunger; typewriter; vending machine;
  walkie-talkie; water wheel; weather vane; wheelbarrow; wind turbine; wrecking ball
toy: >-
  ball pit; balloon; beach ball; board game; bobbing for apples; bouncy castle; bubble wand; bucket and spade; building
  blocks; bumper cars; bunch of balloons; chessboard; climbing frame; colouring book; crossword; dartboard; dice; doll's
  house; dominoes; egg and spoon race; Ferris wheel; glow stick; hide-and-seek; hopscotch; house of cards; hula hoop; I
  spy; jack-in-the-box; jigsaw; jigsaw puzzle; jump rope; kaleidoscope; kite; laser maze; leapfrog; lucky dip; marble
  run; mechanical bull; merry-go-round; monkey bars; musical chairs; musical statues; noughts and crosses; origami;
  paper airplane; paper boat; pat-a-cake; peekaboo; pillow fight; pinball machine; pinwheel; playing cards; pogo stick;
  rock paper scissors; rocking horse; roller coaster; rubber duck; Russian dolls; sack race; seesaw; shadow puppet;
  Simon says; snakes and ladders; snow globe; snowball fight; sock puppet; spinning top; staring contest; string puppet;
  teddy bear; three-legged race; thumb war; toy soldier; toy train; treasure hunt; truth or dare; tug of war; tyre
  swing; ventriloquist's dummy; video game; water fight; water pistol; water slide; whoopee cushion; wind-up toy; word
  search; yo-yo; zip line
vehicle: >-
  aeroplane; aircraft carrier; ambulance; baby carriage; bicycle; bus; cable car; camper van; car; combine harvester;
  cruise ship; double-decker bus; fire engine; flying broomstick; flying saucer; food truck; forklift; golf cart; hang
  glider; helicopter; hot-air balloon; ice cream van; jet pack; kayak; lorry; magic carpet; monster truck; moon buggy;
  motorbike; mountain bike; Noah's ark; penny-farthing; pirate ship; police car; pumpkin carriage; rickshaw; rocket;
  sailboat; sailing boat; Santa's sleigh; school bus; scooter; seaplane; ski lift; snowmobile; snowplough; spaceship;
  speedboat; steamroller; submarine; tandem bicycle; tow truck; tractor; train; Viking ship; wheelchair
