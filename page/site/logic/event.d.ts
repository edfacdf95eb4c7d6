/** Something that happens in a game, and is a line of its record. */
export interface Event {
  kind: string;
  /** Its dice, or its one number. */
  values: number[];
  /** The player that a change of seats is about. */
  name?: string;
  /** Whether it may come from a double tap. */
  doubted?: boolean;
  /** Whether it is a last throw of no hits that nobody entered, which ends a chain. */
  implied?: boolean;
  /** If it does not fit the game: whether it is the first event of its entry, or a later one. */
  uncounted?: "first" | "later";
}
