// What a screen hands to the shell, and what a panel hands to its screen.

import type { Child } from "./dom.js";

export interface Screen {
  /** What scrolls. A card made by `lead` is lifted out of it, and stays in view like the rest. */
  content: Child;
  /** The tabs within this tab, which take the title's place. */
  parts?: Child;
  /** What stands beside the title. */
  badge?: Child;
  /** What stands above the content. */
  pinned?: Child;
  /** Warnings, the echo and the prompt. They grow upwards, so no key moves. */
  feedback?: Child;
  /** What the thumb needs. */
  dock?: Child;
  /** When this changes, the content starts from its top again. */
  scene?: unknown;
  /** Whether the content instead comes back to where it was scrolled. */
  keepsPlace?: boolean;
  /** Whether the dice may be large, since no keys enter them. */
  roomy?: boolean;
  /** Whether to keep the screen on. */
  awake?: boolean;
}

/** The part of a screen that depends on what is due in the game. */
export interface Panel {
  body?: Child;
  warning?: Child;
  /** What the player is asked to do. */
  prompt?: string;
  /** A button beside the prompt. */
  beside?: Child;
  /** What the Confirm key does. */
  confirm?: (() => void) | false;
  /** Where Confirm leads. */
  leadsTo?: string;
  /** The catalogue's entry for why Confirm does nothing. */
  idle?: string;
  /** Keys that take Confirm's place. */
  keys?: Child;
}
