# How a line is cut into pieces for the voice. None of this is said aloud.

speech:
  warm_up: Ready.
  # A pattern of fixed length for an abbreviation, such as "Dr.", whose full stop ends no sentence.
  abbreviation: '\b[A-Z][a-z]\.'
  # A speaker may draw breath before one of these.
  linking_words: and as at for from if in is on or so to when whether with would
