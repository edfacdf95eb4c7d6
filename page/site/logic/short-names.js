// Names cut to fit a scoreboard, so that no two look the same.

/** How much of its start a name keeps when it is cut in the middle. */
const START = 3;

/** @param {string[]} one @param {string[]} other */
function sharedLength(one, other) {
  const at = one.findIndex((letter, index) => letter !== other[index]);
  return at < 0 ? one.length : at;
}

/** Its start, or if another name has the same, the part where they differ. @param {string[]} name @param {string[][]} others @param {number} most */
function cut(name, others, most) {
  if (name.length <= most) return name.join("");
  const shared = Math.max(...others.map((other) => sharedLength(name, other)));
  if (shared < most - 1) return `${name.slice(0, most - 1).join("")}…`;
  const room = most - START - 1;
  const end =
    shared + room >= name.length
      ? name.slice(-room)
      : [...name.slice(shared, shared + room - 1), "…"];
  return [...name.slice(0, START), "…", ...end].join("");
}

/** Any that would still look alike are given their seat's number. @param {string[]} names @param {number} most */
export function shortNames(names, most) {
  const letters = names.map((name) => [...name]);
  const short = letters.map((name, seat) => cut(name, letters.toSpliced(seat, 1), most));
  const isUnique = (/** @type {string} */ name) => short.indexOf(name) === short.lastIndexOf(name);
  return short.map((name, seat) => (isUnique(name) ? name : `#${seat + 1} ${name}`));
}
