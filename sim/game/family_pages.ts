/** What the family panel is sent. */

/** A villager or a player. Their ids are counted apart. */
export interface Who {
  kind: "person" | "hero";
  id: number;
}

/** Enough to show someone in a tree. */
export interface Card extends Who {
  name: string;
  /** A packed look. */
  look: number;
  /** Empty for a player. */
  years: string;
  isDead: boolean;
  /** "your aunt", or "you". Null for a stranger. */
  tie: string | null;
}

export interface Life extends Card {
  title: string | null;
  trade: string | null;
  temperament: string | null;
  /** Where they live, or last lived. */
  home: string;
  /** Words that follow "died". */
  fate: string | null;
}

/** One side of a tie, from the top down. `spouse` is wed to the last of them. */
export interface Branch {
  line: Card[];
  spouse: Card | null;
}

export const FAMILY_VIEWS = ["tree", "founders", "tie"] as const;
export type FamilyView = typeof FAMILY_VIEWS[number];

export interface Asking {
  view: FamilyView;
  /** Null for the player's own character. */
  of: Who | null;
}

export type FamilyPage =
  & { subject: Life }
  & (
    | {
      view: "tree";
      /** The father's side first. */
      parents: { parent: Card; parents: Card[] }[];
      siblings: Card[];
      spouses: Card[];
      children: Card[];
    }
    /** From one who landed down to the subject. */
    | { view: "founders"; line: Card[] }
    /** `top` is the common ancestor or couple, and is empty for strangers. */
    | { view: "tie"; top: Card[]; yours: Branch; theirs: Branch }
  );
