// Seeded chance, and how hard to try. `make test-long` sets LONG, and SEED tries other runs.

export const LONG = Boolean(process.env.LONG);

export function dice(run = 0) {
  let seed = 1000 * Number(process.env.SEED ?? 1) + run;
  const below = (limit) => {
    seed = (seed * 48_271) % 0x7fff_ffff;
    return Math.floor((seed / 0x7fff_ffff) * limit);
  };
  // Small seeds begin with small numbers.
  for (let warm = 0; warm < 3; warm++) below(1);
  return { below, pick: (list) => list[below(list.length)] };
}
