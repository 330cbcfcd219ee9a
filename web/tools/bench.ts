// Measures the built app: what its first screen downloads, how soon a move and a hint show on a slow phone, and how
// soon other screens open.
// PUZZLES names a file with one puzzle a line. Without it, advanced puzzles are generated.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import type * as engine from '../engine/index.ts';
import { chromiumOptions, PHONE } from './chromium.ts';
import { host } from './host.ts';

const PUZZLE_COUNT = 20;
const SLOWDOWN = 4;
/** Before each press. A player takes longer, and the page is then at rest. */
const PAUSE_MILLISECONDS = 300;
const SCREEN_REPEATS = 5;

declare global {
  /** In a worker: how long it has been at work, in milliseconds. */
  var busyTime: number;
}

/** Runs in a worker. The page cannot time it, since a slowed page is late to hear the answer. */
function timeWork(): void {
  globalThis.busyTime = 0;
  // This listener comes after the worker's own, and so after its answer.
  addEventListener('message', ({ timeStamp }) => (globalThis.busyTime += performance.now() - timeStamp));
}

async function workerTime(page: Page): Promise<number> {
  const times = await Promise.all(page.workers().map((worker) => worker.evaluate(() => globalThis.busyTime)));
  return times.reduce((sum, time) => sum + time, 0);
}

/**
 * From a press to the end of the first frame in which `part` has changed, in milliseconds. Chromium slows only the
 * page's own thread, so the time that the workers take is multiplied instead.
 */
async function latency(page: Page, button: string, part: string): Promise<number> {
  const target = await page.getByRole('button', { name: button, exact: true }).elementHandle();
  await page.waitForTimeout(PAUSE_MILLISECONDS);
  if (!target) throw new Error(`There is no button ${button}.`);
  const workedBefore = await workerTime(page);
  const elapsed = await target.evaluate(async (pressed: HTMLElement, part) => {
    const look = () => document.querySelector(part)?.textContent;
    const before = look();
    const start = performance.now();
    pressed.click();
    do await new Promise(requestAnimationFrame);
    while (look() === before || document.querySelector('.spinner'));
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }, part);
  return elapsed + (SLOWDOWN - 1) * ((await workerTime(page)) - workedBefore);
}

/** The position at which singles, pairs and triples run out. */
function stuckPosition(tutor: engine.Tutor, puzzle: string): string {
  const cells = [...puzzle];
  for (const step of tutor.explain(puzzle, { maxLevel: 'casual' }).steps ?? []) {
    for (const { cell, digit } of step.placements) cells[9 * Number(cell[1]) + Number(cell[3]) - 10] = `+${digit}`;
  }
  return cells.join('');
}

async function stuckPositions(): Promise<string[]> {
  const { load }: typeof engine = await import(import.meta.resolve('../lib/index.js'));
  const tutor = await load();
  const puzzles = process.env.PUZZLES
    ? readFileSync(process.env.PUZZLES, 'utf8').split('\n', PUZZLE_COUNT).filter(Boolean)
    : Array.from({ length: PUZZLE_COUNT }, (_, seed) => tutor.generate({ level: 'advanced', seed }));
  return puzzles.map((puzzle) => stuckPosition(tutor, puzzle.slice(0, 81)));
}

async function reportSize(browser: Browser, address: string): Promise<void> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  const files = new Set<string>();
  page.on('request', (request) => files.add(request.url().replace(address, '') || 'index.html'));
  await page.goto(address);
  await page.getByRole('button', { name: 'Try this puzzle' }).waitFor();
  await page.close();
  const contents = [...files].map((file) => readFileSync(`dist/${file}`));
  const bytes = contents.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`the first screen: ${Math.round(bytes / 1000)} kB with gzip`);
}

function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))]?.toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms, slowest ${at(1)} ms`);
}

/** Each position is opened in a new page, so its first hint finds the engine cold. */
async function reportLatency(browser: Browser, address: string, positions: string[]): Promise<void> {
  const hints: number[] = [];
  const stages: number[] = [];
  const moves: number[] = [];
  for (const position of positions) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
    await page.goto(`${address}#${position}`);
    await page.getByRole('heading', { name: 'Level' }).waitFor({ state: 'attached' });
    for (const worker of page.workers()) await worker.evaluate(timeWork);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    for (const button of ['1', 'Undo', '2', 'Undo', '3', 'Undo']) moves.push(await latency(page, button, '.drawing'));
    hints.push(await latency(page, 'Hint', '.said'));
    for (const _ of ['technique', 'step']) stages.push(await latency(page, 'Hint', '.said'));
    await page.close();
  }
  console.log(`with the CPU slowed ${SLOWDOWN} times:`);
  report('a move', moves);
  report('the first hint', hints);
  report('its later stages', stages);
}

/** From opening a screen, or giving it a file, until `part` is there. Nothing is slowed, and the engine is cold. */
async function reportScreens(browser: Browser, address: string, position: string): Promise<void> {
  const go = (fragment: string) => (page: Page) => page.evaluate((it) => location.assign(it), fragment);
  const photograph = (page: Page) => page.locator('[capture]').setInputFiles('../tests/fixtures/pictures/photo.jpg');
  const screens = [
    { name: 'a whole solution', open: go(`#/solution/${encodeURIComponent(position)}`), part: '.current .board' },
    { name: 'a lesson', open: go('#/lesson/x-wing'), part: '.article h1' },
    { name: 'an exercise', open: go('#/practice/x-wing'), part: '.drawing .note' },
    { name: 'a photo', open: photograph, part: '.straightened' },
  ];
  console.log('at full speed:');
  for (const { name, open, part } of screens) {
    const times: number[] = [];
    while (times.length < SCREEN_REPEATS) {
      const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
      await page.goto(address);
      await page.getByRole('button', { name: 'Try this puzzle' }).waitFor();
      const start = performance.now();
      await open(page);
      await page.waitForFunction((part) => document.querySelector(part), part);
      times.push(performance.now() - start);
      await page.close();
    }
    report(name, times);
  }
}

const site = await host('dist');
const browser = await chromium.launch(chromiumOptions());
await reportSize(browser, site.address);
const positions = await stuckPositions();
await reportLatency(browser, site.address, positions);
await reportScreens(browser, site.address, positions[0] ?? '');
await browser.close();
site.close();
