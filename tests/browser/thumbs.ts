import type { CDPSession, Page } from '@playwright/test'

type Zone = 'stick' | 'strike' | 'block'
const IDS: Record<Zone, number> = { stick: 0, strike: 1, block: 2 }

/** Real touches, sent through the browser's own input pipeline, one finger to a zone. */
export class Thumbs {
  private readonly points = new Map<Zone, { id: number; x: number; y: number }>()
  private readonly page: Page
  private readonly session: Promise<CDPSession>

  constructor(page: Page) {
    this.page = page
    this.session = page.context().newCDPSession(page)
  }

  async down(zone: Zone): Promise<void> {
    const { x, y, width, height } = (await this.page.locator(`[data-control="${zone}"]`).boundingBox())!
    this.points.set(zone, { id: IDS[zone], x: x + width / 2, y: y + height / 2 })
    await this.send('touchStart', 'pointerdown', [...this.points.values()])
  }

  async move(zone: Zone, right: number, down: number): Promise<void> {
    const point = this.points.get(zone)!
    Object.assign(point, { x: point.x + right, y: point.y + down })
    await this.send('touchMove', 'pointermove', [...this.points.values()])
  }

  async up(zone: Zone): Promise<void> {
    await this.send('touchEnd', 'pointerup', [this.points.get(zone)!])
    this.points.delete(zone)
  }

  async cancel(): Promise<void> {
    this.points.clear()
    await this.send('touchCancel', 'pointercancel', [])
  }

  async gesture(right: number, down: number): Promise<void> {
    await this.down('strike')
    if (right || down) await this.move('strike', right, down)
    await this.up('strike')
  }

  /** Returns once the page has had the event, which Chromium may hold back until its next frame. */
  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    event: string,
    touchPoints: { x: number; y: number }[],
  ) {
    const arrival = await this.page.evaluateHandle(
      (event) => [new Promise((resolve) => addEventListener(event, resolve, { once: true }))],
      event,
    )
    await (await this.session).send('Input.dispatchTouchEvent', { type, touchPoints })
    await arrival.evaluate(async ([arrived]) => void (await arrived))
  }
}
