/** B minor, mostly harp. */
export const OWL_LIGHT = `
title Owl Light
pace 126
bar 6
level 1.1
part tune   chime/flute 0.85
part harp   harp  0.65 from e2
part voices choir 0.16 from e3

section dusk
  chords Bm | G
  harp   1 5 9 10:3

section stars
  chords Bm | G | D | A | Em | G | F#m | Bm
  tune   f#5:3 d5 c#5 d5 | b4:5 - | a4 d5 e5 f#5:2 a5 | e5:5 -
  tune   g5:3 f#5 e5 b4 | d5:4 b4:2 | c#5:3 a4 c#5:2 | b4:5 -
  harp   1 5 8 10:2 5
  voices 3+5:6

section wings
  chords G | A | F#m | Bm | C | G | Em | F#sus
  tune   -:2 b4 d5 g5:2 | e5:4 c#5:2 | -:2 a4 c#5 f#5:2 | d5:4 b4:2
  tune   e5:3 f#5 g5:2 | d5:3 b4 g4:2 | g4:2 b4:2 e5:2 | c#5:5 -
  harp   1 5 10 12 10 5
  voices 1+5:6

section still
  chords Bm
  harp   1 5 9 10+12:3

form dusk stars-voices wings-voices stars dusk still
form dusk wings-tune stars wings still
`;

/** A cradle song in G minor. */
export const BANKED_EMBERS = `
title Banked Embers
pace 116
bar 8
level 1
part tune   flute/harp 0.85
part lute   lute  0.6 from eb2
part drone  drone 0.12 from eb2
part spark  chime 0.25

section glow
  chords Gm | Eb
  lute   1 5 10:2 8 5 10:2
  spark  -:6 d6:2 | -:4 bb5:4

section cradle
  chords Gm | Dm | Eb | Bb | Cm | Gm | Dm | Gm
  tune   d5:2 bb4:2 d5:2 c5 bb4 | a4:2 f4:2 a4:3 - | g4:2 bb4:2 eb5:2 d5 c5 | d5:6 -:2
  tune   eb5:2 c5:2 g5:2 f5 eb5 | d5:2 bb4:2 g4:3 - | a4:2 d5:2 a4:2 f4:2 | g4:6 -:2
  lute   1 5 10:2 8 5 10:2
  drone  1:8
  spark  -:8 | -:8 | -:8 | -:4 f5 bb5 d6:2 | -:8 | -:8 | -:8 | -:4 d6 bb5 g5:2

section dream
  chords Bb | F | Eb | Dsus
  tune   f5:4 d5:2 f5:2 | c5:4 a4:2 c5:2 | bb4:3 c5 eb5:2 g5:2 | d5:6 -:2
  lute   1 5 8 10 12:2 10:2
  drone  1:8

section ash
  chords Gm
  lute   1 5 8 10+12:5

form glow cradle-drone-spark dream cradle ash
form glow dream-drone cradle dream-tune glow ash
`;
