/** Barrows, vaults, mines and charnels: E Phrygian over a drone that never moves. */
export const UNDER_THE_HOWE = `
title Under the Howe
pace 132
bar 8
level 1.35
part tune   flute/fiddle 0.8
part harp   harp  0.75
part voices choir 0.3
part drone  drone 0.3
part bell   bell  0.35
part drum   drum  0.45

section threshold
  drone  e2+b2:16 |
  bell   e3:8 | -:8
  drum   -:8 | x X:7

section descent
  tune   -:8 | -:4 b4:2 c5:2 | b4:3 g4 a4:2 f4:2 | e4:6 -:2
  tune   -:8 | -:4 e5:2 f5:2 | e5:3 b4 c5:2 a4:2 | b4:6 -:2
  harp   e3:2 b3 e4 f4:2 e4:2 | e3:2 b3 g4 e4:4 | e3:2 b3:2 d4:2 a3:2 | e3:2 b3:2 g3:4
  drone  e2+b2:32 | | |
  drum   x X:7 | -:8

section sleepers
  voices e4+g4:8 | f4+a4:8 | e4+g4:8 | d4+f4:8 | c4+e4:8 | d4+f4:4 c4+a4:4 | b3+g4:8 | b3+e4:8
  harp   b4:3 g4:3 e4:2 | c5:3 a4:3 f4:2 | b4:3 g4:3 e5:2 | d5:3 a4:5
  harp   c5:3 a4:3 e4:2 | a4:3 f4:3 c5:2 | b4:3 g4:3 f4:2 | e4:8
  drone  e2:8 | f2:8 | e2:8 | d2:8 | a2:8 | f2:8 | e2:16 |
  bell   e3:8 | -:8 | -:8 | -:8

form threshold descent sleepers descent-tune threshold
form threshold sleepers-bell descent sleepers-harp threshold
`;

/** Fortresses: a march in C minor, for a watch that nobody relieved. */
export const COLD_GARRISON = `
title The Cold Garrison
pace 184
bar 8
level 0.9
part tune   horn/reed/fiddle 1
part second fiddle/horn 0.42
part tread  lute  0.75 from f2
part drone  drone 0.22 from f2
part drum   drum  0.55
part tabor  tabor 0.34

section watch
  chords Cm | Cm | Db | Cm
  tread  1:2 1 1 5:2 1:2
  drone  1:8
  drum   X:8 | X:6 x:2
  tabor  -:2 x x:0.5 x:0.5 X:2 x:2

section muster
  chords Cm | Cm | Ab | Gm | Cm | Fm | Db G | Cm
  tune   c4:3 c4 g4:4 | eb4:1.5 f4:0.5 g4:2 c4:3 - | ab4:3 g4 eb4:2 c4:2 | d4:6 -:2
  tune   c4:3 c4 g4:2 c5:2 | c5:1.5 bb4:0.5 ab4:2 f4:3 - | ab4:2 f4:2 g4:2 d4:2 | c4:6 -:2
  second g3:4 eb4:4 | c4:4 g3:4 | c4:4 ab3:4 | bb3:4 g3:4
  second g3:4 eb4:4 | f4:4 c4:4 | db4:4 b3:4 | g3:6 -:2
  tread  1:2 1 1 1:2 5:2
  drum   X:4 x:4
  tabor  -:2 x x:0.5 x:0.5 X:2 x:2

section banners
  chords Ab | Eb | Fm | Cm | Ab | Bb | Gsus | G
  tune   eb5:4 c5:2 ab4:2 | bb4:3 g4 eb4:4 | f4:2 ab4:2 c5:3 bb4 | g4:6 -:2
  tune   ab4:2 c5:2 eb5:3 c5 | d5:3 bb4 f5:4 | d5:4 c5:4 | b4:4 g4:2 -:2
  second ab4:4 eb4:4 | eb4:4 bb3:4 | c4:4 f4:4 | eb4:8 | eb4:4 ab4:4 | f4:4 bb4:4 | g4:8 | d4:6 -:2
  tread  1 5 8 5 1 5 8 5
  drone  1:8
  drum   X:6 x x

section dismiss
  chords Cm
  tread  1+5+8:8
  drum   X:8

form watch muster-second watch-tabor banners-second muster banners dismiss
form watch-tabor banners-drum watch muster-second muster dismiss
`;

/** Temples: plainchant in D that is doubled in fourths, and then strays to chords it should not know. */
export const NAMELESS_OFFICE = `
title The Nameless Office
pace 120
bar 8
level 1
part chant  choir 0.9
part second choir 0.55
part tune   flute/chime 0.7
part voices choir 0.32 from e3
part harp   harp  0.5 from a2
part drone  drone 0.22
part bell   bell  0.4

section summons
  bell   d4:4 a3:4 | d3:8
  drone  d2+a2:16 |

section chant
  chant  d4:2 f4:2 g4:2 a4:2 | a4:2 c5:2 b4:2 g4:2 | a4:6 -:2
  chant  a4:2 g4:2 e4:2 g4:2 | f4:2 e4:2 c4:2 e4:2 | d4:6 -:2
  second d4:4 d4:2 e4:2 | e4:2 g4:2 g4:2 d4:2 | d4:6 -:2
  second e4:2 d4:2 b3:2 d4:2 | c4:2 a3:2 g3:2 a3:2 | d4:6 -:2
  drone  d2+a2:24 | |
  bell   -:8 | -:8 | -:4 a4:4 | -:8 | -:8 | -:4 d4:4

section vision
  chords Dm | Bb | Gb | Db | Fm | C | Eb | Asus
  tune   a4:4 d5:2 e5:2 | f5:6 d5:2 | db5:4 bb4:2 db5:2 | f5:4 ab4:3 -
  tune   c5:4 f5:2 g5:2 | e5:6 c5:2 | bb4:4 eb5:2 g5:2 | e5:6 -:2
  voices 1+3+5:8
  harp   1 5 8 10 12:4

form summons chant-second vision chant summons
form summons vision-tune chant vision summons
`;
