/** Short scores that are played as sounds are, while the music gives way. */
export const STINGS = {
  questTaken: `
title A Task
pace 420
bar 8
level 1
part horn horn 0.9
part harp harp 0.7
section all
  horn d4:2 a4:2 g4 a4:3
  harp d3+a3:4 d4 e4+a4:3
form all`,

  questDone: `
title Well Done
pace 440
bar 8
level 1
part flute flute 0.9
part horn  horn  0.5
part harp  harp  0.7
section all
  flute d5:2 a5:2 g5 a5 b5 c#6 | d6:6 -:2
  horn  f#4:4 g4:2 a4:2 | f#4+a4:6 -:2
  harp  d3 a3 d4 f#4 g3 d4 a3 e4 | d3+a3 d4 f#4 a4 d5:4
form all`,

  questFailed: `
title Too Late
pace 260
bar 8
level 1
part reed reed 0.8
part lute lute 0.8
section all
  reed a4:2 f4 e4 d4:4
  lute d3+a3:2 g2+bb3:2 d3+a3:4
form all`,

  levelGained: `
title Stronger
pace 600
bar 8
level 1
part harp   harp  0.8
part chime  chime 0.6
part voices choir 0.4
section all
  harp   g3 b3 d4 g4 a3 c#4 e4 a4 | d3+a3+f#4+d5:8
  chime  -:4 e5 a5 c#6 e6 | f#6:2 d6:2 a6:4
  voices g4+b4:4 a4+c#5:4 | a4+d5+f#5:8
form all`,

  treasure: `
title Brought to Light
pace 520
bar 6
level 0.8
part gusli gusli 0.8
part chime chime 0.6
section all
  gusli bb3 f4 d5 c4 g4 e5 | d4+a4+f#5:6
  chime -:6 | a5 d6 f#6:4
form all`,

  prayer: `
title Amen
pace 200
bar 8
level 1
part voices choir 0.5
part chime  chime 0.4
section all
  voices g3+d4+b4:3 d3+f#4+a4:5
  chime  d6:3 a5:5
form all`,

  slumber: `
title Lie Down
pace 240
bar 8
level 1
part harp harp 1
section all
  harp g3+d5:2 bb4 g4 d3+a4:2 g2+g4:2
form all`,

  fallen: `
title The Thread Is Cut
pace 170
bar 6
level 1
part fiddle fiddle 0.8
part voices choir  0.4
part bell   bell   0.7
section all
  fiddle a4:2 g4 f4 eb4:2 | d4:4 -:2
  voices d3+a3:4 eb3+bb3:2 | d3+a3:4 -:2
  bell   d3:6
form all`,

  victory: `
title The Hall Is Quiet
pace 290
bar 8
level 1
part horn   horn  1
part voices choir 0.4
part harp   harp  0.6
part drum   drum  0.6
section all
  horn   d4:2 a4:3 g4 a4 c5 | d5:2 f5:2 e5:2 c5:2 | d5:8
  voices d3+a3:8 | bb3+f4:4 c4+g4:4 | d4+f#4+a4:8
  harp   -:8 | bb2 f3 bb3 d4 c3 g3 c4 e4 | d3 a3 d4 f#4 a4 d5:3
  drum   X:8 | X:4 x x x x | X:8
form all`,
} as const;

export type StingName = keyof typeof STINGS;
