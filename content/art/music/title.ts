/** D Dorian. Its rising fifth comes back in the stings, and darkened at a boss. */
export const WYRDMARCH = `
title Wyrdmarch
pace 168
bar 8
level 1
part tune   flute/horn/fiddle 1
part second fiddle/flute/horn 0.45
part harp   harp  0.55 from a2
part voices choir 0.22 from f3
part bass   drone 0.3  from c2
part drum   drum  0.6
part bell   bell  0.3

section dawn
  chords Dm | Dm | C | Dm
  harp   1 5 8 10 12 10 8 5
  bass   1:8
  bell   d5:2 a5:6 | -:8 | g5:4 e5:4 | d5:8

section call
  chords Dm | C | G | Dm | F | C | G Am | Dm
  tune   d4:2 a4:3 g4 a4 c5 | g4:4 e4:2 g4:2 | b4:3 a4 g4:2 b4:2 | a4:6 -:2
  tune   c5:2 f5:3 e5 d5 c5 | e5:3 d5 c5:2 g4:2 | b4:2 d5:2 c5 b4 a4 c5 | d5:6 -:2
  second a3:4 f4:4 | e4:4 c4:4 | d4:8 | f4:4 e4:2 d4:2
  second a4:4 f4:4 | g4:4 e4:4 | d4:4 e4:4 | f4:6 -:2
  harp   1 5 8 10 1 5 8 5
  bass   1:4 1:4
  drum   X:3 x x:4 | X:4 x:2 x:2

section answer
  chords Bb | F | Gm | Dm | Bb | C | Asus | A
  tune   f5:3 e5 d5:2 f5:2 | c5:3 bb4 a4:2 c5:2 | d5:3 c5 bb4:2 g4:2 | a4:4 f4:2 a4:2
  tune   bb4:2 d5:2 f5:3 g5 | g5:3 f5 e5:2 c5:2 | d5:4 e5:2 d5:2 | c#5:4 e5:2 -:2
  harp   1 5 8 10 12 10 8 5
  voices 3+5:8
  bass   1:8
  drum   X:6 x x

section close
  chords Bb C | D
  tune   d5:2 f5:2 e5:2 c5:2 | d5:8
  harp   1 5 8 10 1 5 8 10 | 1 5 8 10 12:4
  voices 3+5:4 3+5:4 | 3+5:8
  bass   1:4 1:4 | 1:8
  bell   -:8 | d5:8

form dawn call-second-drum call answer call close
form dawn call-second-drum answer-drum call answer call-drum close
`;
