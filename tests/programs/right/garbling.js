// One pass permutes the cells. Each cycle is counted with prefix sums, and n is a BigInt.
const [r, c, n, ...rows] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const width = Number(c), cells = Number(r) * width, letters = rows.join("");
const passes = BigInt(n) / BigInt(letters.length), lastMoves = Number(BigInt(n) % BigInt(letters.length));
const at = Int32Array.from({ length: cells }, (_, cell) => cell);
const [whole, part, to, answer, seen] = Array.from({ length: 5 }, () => new Int32Array(cells));
for (let move = 0; move < letters.length; move++) {
  const top = move + Math.floor(move / (width - 1)), low = top + width;
  const [a, b, d, e] = [at[top], at[top + 1], at[low], at[low + 1]];
  whole[a]++;
  if (move < lastMoves) part[a]++;
  if (letters[move] === "R") [at[top], at[top + 1], at[low], at[low + 1]] = [d, a, e, b];
  if (letters[move] === "L") [at[top], at[top + 1], at[low], at[low + 1]] = [b, e, a, d];
}
at.forEach((number, cell) => (to[number] = cell));
for (let start = 0; start < cells; start++) {
  const cycle = [], prefix = [0];
  for (let cell = start; !seen[cell]; cell = to[cell]) seen[cell] = cycle.push(cell);
  const length = cycle.length;
  if (!length) continue;
  for (let k = 0; k < 2 * length; k++) prefix.push(prefix[k] + whole[cycle[k % length]]);
  const laps = Number((passes / BigInt(length)) % 100000n), rest = Number(passes % BigInt(length));
  cycle.forEach((cell, k) => {
    answer[cell] = (laps * prefix[length] + prefix[k + rest] - prefix[k] + part[cycle[(k + rest) % length]]) % 100000;
  });
}
console.log(answer.join("\n"));
