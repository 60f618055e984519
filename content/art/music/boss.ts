/** D minor, in three and three and two. It goes round without a rest, and more join at each phase. */
export const WHAT_KEEPS_THE_HALL = `
title What Keeps the Hall
pace 288
bar 8
level 0.95
part tune   horn/reed 1
part bass   lute   0.9  from a1
part drone  drone  0.25 from a1
part drum   drum   0.75
part saw    fiddle 0.36 from g3 phase 2
part tabor  tabor  0.5  phase 2
part voices choir  0.42 from g3 phase 3
part bell   bell   0.36 from a3 phase 3
part jingle jingle 0.2  phase 3

section circling
  chords Dm | Dm | Eb | Dm
  bass   8 8 12 8 8 12 8 10
  drone  1:8
  drum   X:3 X:3 x:2 | X:3 X:3 x x
  saw    1 5 8 1 5 8 5 3
  tabor  - x x - x x X x
  voices 1+5:8
  bell   1:8 | -:8
  jingle X:3 X:3 X:2

section onset
  chords Dm | Dm | Eb | Dm | Bb | Gm | Eb | A
  tune   d4:3 a4:5 | g4 a4 c5 a4:3 f4:2 | g4:3 bb4:3 g4:2 | a4:6 -:2
  tune   d5:3 f5:3 d5:2 | d5 c5 bb4 g4:3 bb4:2 | eb5:3 bb4:3 g4:2 | a4:3 c#5:3 e5:2
  bass   8 8 12 8 8 12 8 10
  drone  1:8
  drum   X:3 X:3 x:2 | X:3 X:3 x x
  saw    1 5 8 1 5 8 5 3
  tabor  - x x - x x X x
  voices 3+5+8:8
  bell   1:8 | -:8
  jingle X:3 X:3 X:2

section at_bay
  chords Gm | Dm | Ab | Eb | Bb | F | Asus | A
  tune   g4:2 bb4:2 d5:4 | f5:3 e5 d5:2 a4:2 | ab4:2 c5:2 eb5:4 | g5:3 f5 eb5:2 bb4:2
  tune   d5:3 c5 bb4:2 d5:2 | c5:3 bb4 a4:2 f5:2 | e5:4 d5:4 | c#5:2 a4:2 e4:2 -:2
  bass   8:2 8 12 8:2 12 8
  drone  1:8
  drum   X:2 x:2 X:2 x x
  saw    8 5 3 5 8 5 3 5
  tabor  -:2 X:2 - x X x:0.5 x:0.5
  voices 3+5+8:8
  bell   1:8
  jingle x x X x x x X x

section breath
  chords Dm | Eb | Fm | A
  tune   a4 a4 - a4 -:2 f4:2 | bb4 bb4 - bb4 -:2 g4:2 | c5 c5 - c5 -:2 ab4:2 | c#5:3 e5:3 c#5:2
  bass   8+12 8+12 - 8+12 -:2 8:2
  drone  1:8
  drum   X X:2 X:3 x:2 | X X:2 X:3 x:2 | X X:2 X:3 x:2 | x x x x X X X X
  saw    5 5 - 5 -:2 3:2
  tabor  -:4 x x X:2
  voices 1+5:8

form circling onset onset at_bay breath onset at_bay breath
form circling at_bay onset circling breath onset at_bay breath
`;
