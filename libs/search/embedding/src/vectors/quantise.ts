/** Fills `target` with whole numbers from `-max` to `max`, and returns the scale that turns them back into the values. */
export function quantise(values: ArrayLike<number>, max: number, target: Int8Array): number {
  let largest = 0;
  for (let index = 0; index < values.length; index++)
    largest = Math.max(largest, Math.abs(values[index] ?? 0));
  const scale = largest / max || 1;
  for (let index = 0; index < values.length; index++)
    target[index] = Math.round((values[index] ?? 0) / scale);
  return scale;
}
