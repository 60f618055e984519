/** Places in which to try the examples of the docs, most of which are only part of a file. */

/** A quest with the roles that examples speak of, and a test. Each `@` is a place to try one. */
export const SETTING = `quest setting
  cast giver as person
  cast wood as place
  let order be 2 timber
  counter kills
  flag warned
  let one be 1 fang
  every 9 days then raise kills by 1
  after 9 days then set warned
  @
  title: x
  about: x
  step offer
    choice: x
      go to fetch
    end
    choice: y
      @
    end
  end
  step fetch
    aim: x
    when player cuts pot then succeed
    @
  end
end
snippet feed
  given guest as person
end
test setting_test
  cast anna as person
  @
end`;

export function* settingsOf(example: string) {
  const parts = SETTING.split("@");
  for (let gap = 1; gap < parts.length; gap++) {
    yield parts.slice(0, gap).join("") + example + parts.slice(gap).join("");
  }
  yield example;
}

/** A block replaces the one with the same first line, or else goes at the bottom. */
export function withBlock(text: string, block: string): string {
  const old = new RegExp(`^( *)${block.split("\n")[0]}\\n[^]*?^\\1end\\n`, "m");
  return old.test(text) ? text.replace(old, block) : `${text}${text && "\n"}${block}`;
}
