// The page's state, in one place. It has four parts, by how long each lasts:
//
// - `Page`, in page.js, lasts until a reload.
// - The session, in session.js, is what each screen has under way. It survives a reload.
// - The settings, in settings.js, and the games, in games.js, stay until the player changes them.
//
// Any other module may cache what it has fetched or worked out, but has no variable of its own.

import type { Refusal } from "../logic/rules.js";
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
  /** Whether the press being handled came just after another on the same button. */
  repeated: boolean;
  /** How many times advice has been laid out unseen, to warm the browser up. */
  rehearsals: number;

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
  /** What the last import did, until the player leaves Games. */
  intake: Intake | null;
  /** The files of that import that could not be read. */
  refusedFiles: { name: string; cause: Refusal }[];
}
