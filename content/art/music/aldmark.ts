/** An estampie in G Mixolydian: each strain ends first open and then closed. */
export const REEVES_ROUND = `
title The Reeve's Round
pace 258
bar 6
level 0.95
part tune   flute/reed/fiddle 1
part second fiddle/flute 0.42
part solo   lute  1.3
part lute   lute  0.6 from g2
part drone  drone 0.16
part tabor  tabor 0.4

section gather
  chords G | G | F | G
  lute   1:2 5 8+10:2 5
  tabor  X:2 x x:2 x | X:3 x x x

section round
  chords G | F | C | Dm | G | F | C F | G
  tune   g4:2 b4 d5:2 b4 | c5:2 a4 f4:2 a4 | g4 a4 g4 e5:2 c5 | d5:3 a4:2 -
  tune   g4:2 b4 d5:2 g5 | f5:2 e5 c5:2 a4 | c5 d5 e5 c5 a4 f4 | g4:5 -
  second d4:3 g4:3 | a4:3 c4:3 | e4:3 g4:3 | f4:3 d4:3
  second b3:3 b4:3 | a4:3 f4:3 | e4:3 f4:2 c4 | d4:5 -
  lute   1:2 5 8+10:2 5
  tabor  X:2 x x:2 x | X:3 x x x

section leap
  chords C | G | Dm | Am | F | C | Dm F | G
  tune   e5:2 e5 g5:2 e5 | d5:2 b4 g4:2 b4 | a4 d5 e5 f5:2 d5 | e5:3 c5:2 b4
  tune   a4:2 c5 f5:2 a5 | g5:2 e5 c5 d5 e5 | f5 e5 d5 c5:2 a4 | g4:5 -
  second g4:3 c5:3 | b4:3 d4:3 | f4:3 a4:3 | c5:3 e4:3
  second f4:3 a4:3 | c5:3 g4:3 | a4:3 f4:3 | d4:5 -
  lute   1 5 8 10 8 5
  tabor  X:2 x X:2 x

section aside
  chords Em | C | G | Dm | Em | C | F | G
  solo   b4:2 g4 e4 g4 b4 | c5:2 g4 e4:3 | d4 g4 a4 b4 a4 g4 | a4:2 f4 d4:3
  solo   b4:2 g4 e4 g4 b4 | e5:2 d5 c5:2 g4 | a4 c5 a4 f4 g4 a4 | g4:6
  lute   1:3 5:3
  drone  g2:24 | | | | g2:24 | | |

section bow
  chords F | G
  tune   c5 a4 f4 a4:2 f4 | g4:6
  lute   1:2 5 8+10:3 | 1+5+8:6
  tabor  X:2 x x x x | X:6

form gather round-second-tabor round-second leap-second round aside leap round bow
form gather aside round-second leap-second-tabor leap aside round-tabor round bow
`;

/** A slow carol in F, with the under-third cadence of the old songbooks. */
export const BEES_AND_LEDGERS = `
title Bees and Ledgers
pace 184
bar 6
level 1
part tune   fiddle/flute/reed 1
part second flute/fiddle 0.42
part lute   lute 0.65 from f2
part jingle jingle 0.14

section tuning
  chords F | Bb | F | C
  lute   1 5 8 5 10 5

section verse
  chords F | Bb | F | C | Dm | Bb | C | F
  tune   a4:2 c5:3 a4 | bb4:2 d5:2 c5 bb4 | a4:3 g4 f4 a4 | g4:5 -
  tune   f4:2 a4:2 d5:2 | d5:3 c5 bb4 a4 | g4:2 e4:3 d4 | f4:5 -
  second f4:4 c4:2 | d4:2 f4:4 | c4:6 | e4:2 d4:2 c4:2
  second d4:2 f4:4 | f4:4 d4:2 | c4:4 g3:2 | a3:5 -
  lute   1 5 8 5 10 5
  jingle -:2 x:2 x:2

section burden
  chords Dm | Am | Bb | F | Gm | Dm | Eb | C
  tune   f5:3 e5 d5:2 | e5:2 c5:2 a4:2 | d5:2 f5:2 e5 d5 | c5:5 -
  tune   bb4:2 d5:3 bb4 | a4:2 d5:2 f5:2 | g5:3 f5 eb5 d5 | c5:5 -
  second a4:4 f4:2 | a4:2 e4:4 | f4:4 bb4:2 | a4:2 g4:2 f4:2
  second g4:6 | f4:4 a4:2 | bb4:4 g4:2 | e4:4 g4:2
  lute   1:2 5+8+10:2 5 8
  jingle X:4 x x

section amen
  chords Bb | F
  tune   d5:2 bb4:2 g4:2 | a4:6
  lute   1 5 8 10:3 | 1+5+8:6

form tuning verse-second-jingle verse-jingle burden-second verse burden verse-jingle amen
form tuning verse-second-jingle burden-second-jingle verse-tune burden verse amen
`;
