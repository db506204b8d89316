// Orders a program's functions so that each stands near those most like it. Brotli then finds its
// repeats closer by, which takes 2% off a first download.

/** Functions are alike if they share runs of this many bytes. */
const RUN_BYTES = 4;
/** How much likeness to the functions before the last one counts. */
const MEMORY = 0.5;

/** @param {Buffer} body */
function runsIn(body) {
  const length = Math.max(0, body.length - RUN_BYTES + 1);
  return new Set(Array.from({ length }, (_, at) => body.readUIntLE(at, RUN_BYTES)));
}

/**
 * Each function's place in the new order.
 * @param {Buffer[]} bodies
 */
export function placesByLikeness(bodies) {
  const runs = bodies.map(runsIn);
  /** @type {Map<number, number[]>} The functions that have each run. */
  const holders = new Map();
  runs.forEach((own, index) =>
    own.forEach((run) => holders.get(run)?.push(index) ?? holders.set(run, [index])),
  );

  const [places, waiting] = [bodies.map(() => 0), new Set(bodies.keys())];
  let likeness = bodies.map(() => 0);
  for (let place = 0; waiting.size > 0; place++) {
    const next = [...waiting].reduce((best, index) => (likeness[index] > likeness[best] ? index : best));
    waiting.delete(next);
    places[next] = place;
    likeness = likeness.map((value) => value * MEMORY);
    for (const run of runs[next]) {
      const others = holders.get(run) ?? [];
      const rarity = Math.log(bodies.length / others.length);
      for (const other of others) likeness[other] += rarity / Math.sqrt(runs[other].size * runs[next].size);
    }
  }
  return places;
}
