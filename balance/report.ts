/** Prints figures beside their limits, and fails the run if one is outside. */

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`

export function report(
  name: string,
  value: number,
  [low, high]: readonly [number, number],
  format = percent,
): void {
  const holds = value >= low && value <= high
  if (!holds) process.exitCode = 1
  const limits = `${format(low)} to ${format(high)}`
  console.log(`${holds ? 'ok  ' : 'FAIL'} ${name.padEnd(58)} ${format(value).padStart(7)}   (${limits})`)
}
