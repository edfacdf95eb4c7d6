// What the page holds until it is reloaded. types.d.ts says what each field means.

/** @returns {import("./types.js").Page} */
const defaults = () => ({
  catalogue: [],
  language: "en",
  chosen: {},
  storedSession: "",
  scene: "",
  places: new Map(),
  patching: false,
  refusal: null,
  picked: null,
  repeated: false,
  rehearsals: 0,
  unfolded: new Set(),
  wakeLock: null,
  persistent: false,
  toldOfRules: "",
  showsChances: false,
  summing: false,
  reviewing: false,
  lastStart: 0,
  intake: null,
  refusedFiles: [],
});

export const page = defaults();
