// The shape of the file that solver/web/data.py writes here.

declare const facts: {
  usual: import("../logic/rules.js").Rules;
  /** The first settings. */
  house: import("../logic/rules.js").Rules;
  choices: Record<string, (string | number)[]>;
  /** By dice and low: for each total, lowest first, the fields of an `Effect`, in order. */
  effects: Record<string, number[][]>;
  nextOrder: Record<number, number[]>;
};
export default facts;
