// A company's ranks, and the rights of each.
import { capitalised } from "../../lore/mod.ts";
import { MOST_RANKS } from "../../society/factions/companies.ts";
import { type Charter, RIGHTS } from "../../society/factions/faction.ts";
import { type Act, firstOf, nameFrom, type Part, type Row } from "../scrolls/mod.ts";
import { lackOfCaptaincy, RIGHT_WORDS } from "./rights.ts";
import type { Visit } from "./visit.ts";
import { type Company, editCharter } from "./company.ts";

export function rankParts(visit: Visit, company: Company): Part[] {
  const { ranks } = company.charter,
    hindrance = lackOfCaptaincy(visit),
    form = { name: "Rank's name" };
  const rows = ranks.map(({ name, rights }, at): Row => {
    const edit = (): Charter["ranks"][0] =>
      editCharter(visit, company).ranks[at] as Charter["ranks"][0];
    const switches = RIGHTS.map((right): Act => ({
      ...{
        key: `right ${at} ${right}`,
        label: capitalised(right),
        isOn: rights.includes(right),
        hindrance,
      },
      run: () =>
        void (edit().rights = RIGHTS.filter((each) => rights.includes(each) !== (each === right))),
    }));
    const rename = {
      key: `rename ${at}`,
      label: "Rename",
      hindrance,
      form,
      run: ((filled) => void (edit().name = nameFrom(filled))) as Act["run"],
    };
    const note = rights.length > 0
      ? `May ${rights.map((right) => RIGHT_WORDS[right]).join("; ")}.`
      : "May pay into the treasury, and fight.";
    return { text: name, note, acts: [...switches, rename] };
  });
  const add: Act = {
    ...{ key: "add_rank", label: "Add a rank", form },
    hindrance: firstOf(
      hindrance,
      ranks.length >= MOST_RANKS && `A faction has at most ${MOST_RANKS}.`,
    ),
    run: (filled) =>
      void editCharter(visit, company).ranks.push({
        name: nameFrom(filled),
        rights: [...ranks.at(-1)?.rights ?? []],
      }),
  };
  return [{
    title: "Ranks, from the lowest",
    rows: [...rows, { text: "The captain may do everything.", tone: "faint", acts: [add] }],
  }];
}
