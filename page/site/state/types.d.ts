// The page's state, in one place. It has four parts, by how long each lasts:
//
// - `Page`, in page.js, lasts until a reload.
// - The session, in session.js, is what each screen has under way. It survives a reload.
// - The settings, in settings.js, and the games, in games.js, stay until the player changes them.
//
// Any other module may cache what it has fetched or worked out, but has no variable of its own.

import type { Event } from "../logic/engine.js";
import type { History } from "../logic/history.js";
import type { Dice, Refusal } from "../logic/rules.js";
import type { Words } from "../text.js";
import type { Intake } from "./imports.js";

export interface Page {
  /** The parts of the wording that have arrived. */
  catalogue: Record<string, string>[];
  /** The language of that wording. It follows the settings once the new wording has come. */
  language: string;
  /** The settings that the player has chosen. The others follow the site. */
  chosen: Record<string, string>;
  /** The session as it was last stored, so that it is written only when it changes. */
  storedSession: string;

  /** What is on the screen. Another scene starts from its top. */
  scene: string;
  /** How far each screen that keeps its place was scrolled, by scene. */
  places: Map<string, number>;
  /** Whether the document is being changed at this moment. */
  patching: boolean;
  /** Why the last action was refused. The next one clears it. */
  refusal: Refusal | null;
  /** In the advisor, the event and the die that the next face replaces, while they are in view. */
  picked: number[] | null;
  /** Whether the press being handled came just after another on the same button. */
  repeated: boolean;
  /** How many times advice has been laid out unseen, to warm the browser up. */
  rehearsals: number;
  /** The disclosures that have been unfolded. The code of some is fetched only then. */
  unfolded: Set<string>;

  /** The request that keeps the screen on, while one is wanted. */
  wakeLock: Promise<WakeLockSentinel | null> | null;
  /** Whether the browser has agreed never to clear the site's data. */
  persistent: boolean;

  /** The game and the settings for which the player has been told that their rules differ. */
  toldOfRules: string;
  /** Whether a crowded scoreboard has been unfolded, to show the chances. */
  showsChances: boolean;
  /** Whether Games shows the statistics of all games. */
  summing: boolean;
  /** Whether reviews are being worked out in the background. */
  reviewing: boolean;
  /** When the last game that this tab added began. */
  lastStart: number;
  /** What the last import did, until the player leaves Games. */
  intake: Intake | null;
  /** The files of that import that could not be read. */
  refusedFiles: { name: string; cause: Refusal }[];
}

/** The taps that are not yet an event of a game. The session has one for each screen with keys. */
export interface Draft {
  /** The faces in the row, unless they are exactly a throw to choose from. That is an event. */
  taps: Dice;
  /** Which of them the next face replaces. */
  picked: number | null;
  /** The throw to choose from, as it was tapped. A record has it sorted. */
  order: Dice;
  /** The player's own keep, while it departs from the advice. */
  marks: boolean[] | null;
  /** "hint" once the player has asked for hidden advice. */
  aside: string;
  /** The error that the tutor has stopped. */
  stopped?: Event;
}

/** What Undo and Redo remember. The session has one beside each draft. */
export interface Trail {
  past: Step[];
  future: Step[];
  /** The echo of the last action. */
  said: Words;
  /** Whether that action was an Undo or a Redo. */
  how: "" | "undone" | "redone";
}

export interface Step {
  /** What the action did. */
  said: Words;
  /** What taking this step restores. */
  state: any;
  /** The subject's `mark` when the step was left. It applies to no other. */
  from: string;
}

/** What a screen gives Undo and Redo to work on. */
export interface Subject {
  save(): unknown;
  restore(state: any): unknown;
  /** Goes back where no copy is left, and says what went. */
  takeBack: (() => Words) | null;
  /** Changes when something else, such as another tab, has acted. */
  mark?: () => string;
}

export interface Actions {
  trail: Trail;
  /** Makes a change, which says what it did. */
  act(change: () => Words): void;
  undo: (() => void) | null;
  redo: (() => void) | null;
}

/** What a screen gives its keys to act on. */
export interface Parts {
  game: History;
  /** The keys change this draft in place. */
  draft: Draft;
  /** Stores a game, and says what its last event settled. */
  adopt(game: History): Words;
  /** The game on which the next faces would be thrown, or null if something else is due. */
  onward(game: History): History | null;
}

export interface Board extends Parts, Actions {
  play(event: Event): void;
  /** Whether the advice stays hidden until the player asks for it. */
  unaided?: boolean;
}
