/** A wedding song in five, which wavers between E minor and G, and ends by a falling fourth. */
export const OVER_THE_RIVER = `
title Over the River
pace 204
bar 10
level 0.85
part tune   reed/flute/fiddle 1
part second choir 0.42
part gusli  gusli 0.55 from a2
part bass   drone 0.2 from c2
part bell   bell  0.34
part peal   chime 0.4

section belfry
  chords Em | Em
  bell   e3:6 b3:4
  peal   b5 g5 a5 e5 b5 g5 a5:2 e5:2 | b5 g5 a5 e5 g5 a5 e5:4
  bass   1:10

section song
  chords Em | G | Am | Em | G | D | Am | Em
  tune   b4:2 e5:2 e5 d5 b4:4 | d5:2 d5 e5 d5 b4 g4:4 | a4:2 c5:2 b4 a4 e5:2 c5:2 | b4:3 a4 g4 a4 b4:3 -
  tune   d5:2 g5:2 g5 f#5 d5:4 | f#5 e5 d5:2 a4 b4 a4:4 | c5:2 b4 a4 g4:2 a4:4 | e4:8 -:2
  second e4:4 g4:6 | b4:4 g4:2 d4:4 | e4:6 a4:4 | g4:6 e4:4
  second b4:6 g4:4 | a4:4 f#4:6 | e4:6 c4:4 | b3:8 -:2
  gusli  1 5 8 10 8 5 1+8:2 5+10:2
  bass   1:10

section far_bank
  chords C | G | D | Bm | Am | Em
  tune   g5:4 e5 g5 e5:2 c5:2 | d5:4 b4 d5 b4:2 g4:2 | a4:2 d5:2 e5:2 f#5:4 | f#5:2 e5 d5 e5 d5 b4:3 -
  tune   c5:2 e5:2 d5 c5 a4:4 | b4:2 g4 a4 b4:2 e4:3 -
  second e4+g4:10 | d4+g4:10 | d4+f#4:10 | d4+f#4:10 | c4+e4:10 | b3+e4:10
  gusli  1 5 8 10 12 10 8 5 8 5
  bass   1:10

form belfry song-second-bass song far_bank song belfry
form belfry far_bank-second song-second far_bank song-tune song belfry
`;

/** A stamping dance in A Dorian, in the three-bar phrases of the ring dances. */
export const BREAD_AND_SALT = `
title Bread and Salt
pace 232
bar 8
level 1
part tune   gusli/reed/flute 1
part second fiddle/choir 0.36
part strum  gusli 0.36 from e3
part bass   lute  0.75 from e2
part drum   drum  0.36
part jingle jingle 0.17

section stamp
  chords Am | G | Am
  bass   1:4 5:4
  strum  -:2 1+3+5:2 -:2 1+3+5 1+3+5
  drum   X:4 x:4 | X:4 x:4 | X:2 X:2 X:4

section ring
  chords Am | D Am | G Em | Am | C G | D Am
  tune   e5:2 e5 d5 c5 d5 e5:2 | f#5 e5 d5:2 e5:2 a4:2 | b4 c5 d5 b4 g4:2 b4:2
  tune   e5:2 e5 d5 c5 d5 e5:2 | g5:2 e5 c5 d5:2 b4 g4 | d5:2 d5:2 a4:3 -
  second a4:8 | a4:4 c5:4 | g4:4 e4:4 | a4:8 | g4:8 | f#4:4 e4:4
  bass   1:2 -:2 5:2 -:2 | 1:4 1:4 | 1:4 1:4
  strum  -:2 1+3+5:2 -:2 1+3+5:2
  drum   X:4 x:4 | X:4 x:4 | X:2 x:2 X:4
  jingle -:2 X:2 -:2 X x

section heels
  chords C | G | Am Em | C | G D | Em Am
  tune   g5 g5 e5 g5 c5:2 e5:2 | d5 d5 b4 d5 g4:2 b4:2 | c5 b4 a4 c5 b4:2 e4:2
  tune   g5 g5 e5 g5 a5 g5 e5 c5 | d5 e5 d5 b4 a4 d5 f#5:2 | e5:2 b4:2 a4:3 -
  second e4:4 g4:4 | g4:4 d4:4 | e4:4 g4:4 | e4:4 g4:4 | g4:4 f#4:4 | g4:4 e4:4
  bass   1:2 5:2 1:2 5:2
  strum  - 1+3+5 - 1+3+5 - 1+3+5 - 1+3+5
  drum   X:3 x X:4
  jingle X x X x X:2 X:2

section guest
  chords F | C | Dm | Am | Dm | Em
  tune   a4:4 c5:3 d5 | e5:6 d5 c5 | d5:4 f5:2 e5 d5 | e5:4 a4:3 - | d5:3 c5 a4:2 d5:2 | b4:6 -:2
  second f4:8 | g4:8 | f4:8 | e4:8 | f4:8 | g4:6 -:2
  bass   1:8
  strum  1 3 5 8 5 3 5 3

section down
  chords D Am
  tune   d5:2 d5:2 a4:4
  bass   1:4 1:4
  strum  1+3+5:2 1+3+5:2 1+5+8:4
  drum   X:2 X:2 X:4

form stamp ring-second-jingle ring-second heels-second guest ring heels guest ring down
form guest stamp ring-second heels-second-drum ring guest heels ring down
`;
