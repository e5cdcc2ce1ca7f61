function fill(free, left, right) {
  let count = free === 0 ? 1 : 0;
  for (let open = free & ~(left | right); open; open &= open - 1) {
    const queen = open & -open;
    count += fill(free ^ queen, (left | queen) >> 1, (right | queen) << 1);
  }
  return count;
}

const n = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
console.log(fill((1 << n) - 1, 0, 0));
