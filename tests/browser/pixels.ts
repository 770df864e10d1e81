import type { Page } from '@playwright/test'
import { PNG } from 'pngjs'

export type Pixel = [red: number, green: number, blue: number]

/** What the canvas shows, without the screens over it. */
export async function picture(page: Page): Promise<Pixel[]> {
  const hide = (hidden: boolean) =>
    page
      .locator('#ui')
      .evaluate((ui: HTMLElement, hidden) => void (ui.style.opacity = hidden ? '0' : ''), hidden)
  await hide(true)
  const png = await page.screenshot()
  await hide(false)
  return pixelsOf(png)
}

export function pixelsOf(png: Buffer): Pixel[] {
  const { data } = PNG.sync.read(png)
  return Array.from({ length: data.length / 4 }, (_, i) => [data[4 * i], data[4 * i + 1], data[4 * i + 2]])
}

/** The share of the picture that is this colour, give or take. */
export function shareOf(pixels: Pixel[], hex: number, tolerance = 16): number {
  const colour = [hex >> 16, (hex >> 8) & 255, hex & 255]
  return (
    pixels.filter((pixel) => pixel.every((value, i) => Math.abs(value - colour[i]) <= tolerance)).length /
    pixels.length
  )
}

export function countColours(pixels: Pixel[]): number {
  return new Set(pixels.map((pixel) => pixel.map((value) => value >> 4).join())).size
}

/** The mean difference of a channel, 0 to 255. */
export function difference(a: Pixel[], b: Pixel[]): number {
  const total = a.reduce(
    (sum, pixel, i) => sum + pixel.reduce((part, value, c) => part + Math.abs(value - b[i][c]), 0),
    0,
  )
  return total / (3 * a.length)
}
