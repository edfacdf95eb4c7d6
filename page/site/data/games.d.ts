// The shape of the file that solver/web/data.py writes here.

type Rules = import("../logic/rules.js").Rules;

declare const facts: {
  options: Record<string, (string | number)[]>;
  unwritten: Record<string, string>;
  terms: Record<string, string>;
  keywords: Record<string, string>;
  reserved: string[];
  connectors: string[];
  longestName: number;
  longestDice: number;
  mostPlayers: number;
  mostBytes: number;
  format: number;
  grades: Record<string, [string, number][]>;
  tables: { rules: Rules; players: number; file: string; grid: number[] | null }[];
};
export default facts;
