/** A walking tune in D. */
export const LONG_ROAD = `
title The Long Road
pace 212
bar 8
level 0.95
part tune   flute/horn/fiddle 1
part second fiddle/flute/horn 0.4
part harp   harp 0.5 from a2
part bass   lute 0.6 from d2
part tabor  tabor 0.3

section setting_out
  chords D | C | G | D
  harp   1 5 8 5 10 5 8 5
  bass   1:6 5:2

section stride
  chords D | G D | Bm | A | D | C | G A | D
  tune   d4:2 f#4 g4 a4:3 d5 | b4:2 d5 b4 a4:4 | f#4:2 b4:2 d5:2 c#5 b4 | c#5:3 b4 a4:3 -
  tune   d4:2 f#4 g4 a4:3 f#5 | e5:3 d5 c5:2 g4:2 | b4:2 d5:2 e5:2 c#5:2 | d5:6 -:2
  second a3:4 f#4:4 | g4:4 f#4:4 | d4:4 f#4:4 | e4:4 c#4:4
  second a3:4 d4:4 | g4:4 e4:4 | g4:4 a4:4 | f#4:6 -:2
  harp   1 5 8 5 1 5 10 8
  bass   1:4 1:4
  tabor  X:2 x x x:2 x:2 | X:2 x x x:4

section hilltop
  chords G | D | Em | Bm | C | G | Asus | A
  tune   g5:4 f#5 e5 d5 b4 | a4:2 d5:2 f#5:4 | e5:4 d5 b4 g4 a4 | b4:6 -:2
  tune   c5:2 e5:2 g5:3 e5 | d5:3 b4 g4:2 b4:2 | a4:2 d5:2 e5:3 d5 | c#5:4 a4:2 -:2
  second b4:8 | f#4:4 a4:4 | g4:4 e4:4 | d4:4 f#4:4 | e4:4 c5:4 | b4:4 d4:4 | e4:8 | e4:6 -:2
  harp   1 5 8 10 12 10 8 5
  bass   1:6 5:2
  tabor  X:6 x x

section halt
  chords Bm | G | D | A
  harp   1 5 8 10 12:2 10:2
  second f#4:6 d4:2 | g4:4 b4:4 | a4:6 f#4:2 | e4:6 -:2
  bass   1:8

section arrival
  chords C G | D
  tune   e5:2 c5:2 b4:2 g4:2 | a4:8
  harp   1 5 8 10 1 5 8 10 | 1 5 8 10 12:4
  bass   1:4 1:4 | 1:8

form setting_out stride-second-tabor stride-second hilltop-second halt stride hilltop arrival
form halt stride-second hilltop-tabor stride setting_out hilltop stride-tabor arrival
`;

/** A herder's air in C Lydian, with room between its calls. */
export const HIGH_PASTURE = `
title High Pasture
pace 176
bar 6
level 1.1
part tune  flute/reed 1
part echo  chime 0.4
part harp  harp  0.6 from g2
part drone drone 0.14 from g2

section grass
  chords C | D | C | D
  harp   1 5 8 10:3

section call
  chords C | D | Em | Em | C | D | G | G
  tune   g4 c5 d5 e5:3 | f#5:2 e5 d5:2 a4 | b4:6 | -:6
  tune   g4 c5 d5 e5:2 g5 | a5:2 f#5 d5:2 e5 | d5:6 | -:6
  echo   -:6 | -:6 | -:6 | g5 f#5 e5 b5:3 | -:6 | -:6 | -:6 | b5 a5 g5 d6:3
  harp   1 5 8 10:2 8
  drone  1:6

section cloud
  chords Am | Em | F | C | Am | Bm | C | D
  tune   e5:3 c5 b4 a4 | b4:2 g4 e4:3 | a4 c5 e5 f5:2 a5 | g5:3 e5:2 -
  tune   e5:3 c5 b4 a4 | b4:2 d5 f#5:3 | e5:2 g5 e5 d5 c5 | d5:5 -
  harp   1 5 8 12 10 8
  drone  1:6

section fold
  chords C | G
  harp   1 5 8 10:3 | 1+5+10:6
  echo   e5 g5 a5 e6:3 | d6:6

form grass call-drone call cloud grass call fold
form grass cloud-drone call call-tune cloud call fold
`;

/** The border, in A Dorian: a slow march, half remembered. */
export const MARCH_STONES = `
title The March Stones
pace 160
bar 8
level 1
part tune   horn/fiddle/flute 1
part second flute/choir 0.36
part lute   lute  0.65 from e2
part drum   drum  0.35

section stones
  chords Am | D
  lute   1:2 5 8 10:2 8 5

section march
  chords Am | G | D | Am | C | G | Em | Am
  tune   a3:2 e4:3 d4 e4 g4 | d4:3 b3 d4:2 g4:2 | f#4:3 e4 d4:2 f#4:2 | e4:6 -:2
  tune   g4:2 c5:3 b4 a4 g4 | b4:3 a4 g4:2 d4:2 | e4:2 g4:2 b4:2 g4:2 | a4:6 -:2
  second -:8 | -:8 | -:4 a4:4 | c5:2 b4:2 a4:4 | e5:8 | d5:8 | b4:4 e5:4 | c5:6 -:2
  lute   1:2 5 8 10:2 8 5
  drum   X:7 x | x:8

section beyond
  chords F | C | Dm | Am | F | G | Esus | Em
  tune   c5:4 a4:2 c5:2 | e5:3 d5 c5:2 g4:2 | a4:2 d5:2 f5:2 e5 d5 | e5:4 c5:2 -:2
  tune   c5:3 a4 f4:2 a4:2 | b4:3 g4 d5:2 b4:2 | a4:6 b4 a4 | g4:4 e4:2 -:2
  second a4:4 f4:4 | g4:4 e4:4 | f4:4 a4:4 | a4:8 | f4:4 c4:4 | d4:4 g4:4 | e4:8 | b3:6 -:2
  lute   1 5 8 5 10 5 8 5

section cairn
  chords Am
  lute   1 5 8 10+12:5

form stones march-second-drum beyond-second march beyond stones cairn
form stones beyond-second march-second stones march cairn
`;
