/** `SEED` repeats a run's choices. */
export const SEED = Number(process.env.SEED ?? 1);

/** Seeded random choices. */
export function dice(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  const fraction = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  const below = (limit: number) => Math.floor(fraction() * limit);
  return { fraction, below, pick: <T>(choices: readonly T[]) => choices[below(choices.length)] };
}

export type Dice = ReturnType<typeof dice>;
