import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import puppeteer from 'puppeteer-core'
import { findProgram } from '../../scripts/programs'
import { hashRandomMatches } from '../sim/random-matches'
import { bundle } from './bundle'

const MATCHES = 200
const RUN = `JSON.stringify(bundled.hashRandomMatches(${MATCHES}))`
let script: string
let inNode: number[][]

test.beforeAll(async () => {
  script = await bundle('tests/sim/random-matches.ts')
  inNode = hashRandomMatches(MATCHES)
  expect(new Set(inNode.map((hashes) => hashes.at(-1))).size).toBe(MATCHES)
})

function need(...names: string[]): string {
  const program = findProgram(...names)
  if (program) return program
  if (process.env.FULL_CHECK) throw new Error(`${names[0]} is not installed`)
  console.warn(`Skipped: ${names[0]} is not on the PATH, so its hashes were not compared.`)
  return test.skip() as never
}

test('Chromium reaches the same hashes as Node', async ({ page }) => {
  expect(JSON.parse(await page.evaluate(`${script};${RUN}`))).toEqual(inNode)
})

test('Firefox reaches the same hashes as Node', async () => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: need('firefox', 'firefox-esr'),
    timeout: 0,
  })
  try {
    const page = await browser.newPage()
    expect(JSON.parse((await page.evaluate(`${script};${RUN}`)) as string)).toEqual(inNode)
  } finally {
    await browser.close()
  }
})

test('JavaScriptCore reaches the same hashes as Node', () => {
  const path = test.info().outputPath('matches.js')
  writeFileSync(path, `${script};print(${RUN})`)
  expect(JSON.parse(execFileSync(need('jsc'), [path], { encoding: 'utf8' }))).toEqual(inNode)
})
