// A game, from the choice of level to its review.
import { expect, test } from '../support/app.ts';
import { tutorJson } from '../support/command.ts';
import { LONG_CHAIN, PAPER, positionFor } from '../support/puzzles.ts';

test('deals a puzzle of the chosen level, and lists the game', async ({ app, page }) => {
  await app.visit('/play');
  await app.press(page.getByRole('button', { name: /^Casual/ }));
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Casual');
  await page.goBack();
  await expect(app.link(/cells to fill/)).toHaveCount(1);
  await app.press('Delete');
  await app.press(page.getByRole('dialog').getByRole('button', { name: 'Delete' }));
  await expect(app.link(/cells to fill/)).toHaveCount(0);
});

test('has notes of both kinds, colours, undo and a pause', async ({ app }) => {
  await app.open(PAPER);
  await app.choose('Corner notes');
  await app.write('r1c1', 2);
  await app.expectCell('r1c1', 'empty; in the corner, 2');
  await app.press('Undo');
  await app.expectCell('r1c1', 'empty');
  await app.choose('Fill in all candidates');
  await app.expectCell('r4c9', 'empty, marked 7');
  await app.choose('Colour cells');
  await app.press(app.cell('r4c9'));
  await app.press('green');
  await expect(app.cell('r4c9')).toHaveAccessibleName(/green/);
  await app.press('Done');
  await app.choose('Pause');
  await app.expectCell('r1c7', 'empty');
  await app.press(app.words.getByRole('button', { name: 'Go on' }));
  await app.expectCell('r1c7', '9, given');
});

test('a board that has changed layer by layer is the one that is drawn afresh', async ({ app, page }) => {
  await app.open(LONG_CHAIN);
  for (const reply of ['Hint', 'Name the technique', 'Show the step', 'Apply it']) await app.press(reply);
  await app.write('r1c1', 6);
  await app.expectCell('r1c1', '6');
  const drawing = await page.locator('.drawing').innerHTML();
  await page.reload();
  await app.expectCell('r1c1', '6');
  expect(await page.locator('.drawing').innerHTML()).toBe(drawing);
});

test('is played to its review by keyboard alone', async ({ app, page }) => {
  const { solution } = tutorJson(['solve', PAPER]) as { solution: string };
  await app.open(PAPER);
  for (const [index, digit] of [...solution].entries()) {
    if (PAPER[index] === '.') await page.keyboard.press(digit);
    await page.keyboard.press('ArrowRight');
    if (index % 9 === 8) await page.keyboard.press('ArrowDown');
  }
  await expect(app.words).toContainText('Solved in');
  await page.keyboard.press('v');
  await expect(app.words).toContainText(/47 entries/);
  await page.keyboard.press('g');
  await expect(app.words).toContainText('new puzzle');
  await app.visit('/play');
  await expect(app.link(/Solved in/)).toHaveCount(1);
  await expect(app.link(/cells to fill/)).toHaveCount(1);
});

test('slow work shows progress, can be cancelled, and leaves the board free', async ({ app, page }) => {
  await app.open(positionFor('tridagon-cases'));
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Master');
  // Its hint is slow enough to go to another worker. This makes it endless: the next job never gets there.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (this: Worker, order: { answer?: unknown }) {
      if (order.answer) Worker.prototype.postMessage = postMessage;
      else postMessage.call(this, order);
    };
  });
  await app.press('Hint');
  await expect(app.words).toContainText('Thinking');
  await app.press(app.cell('r5c5'));
  await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(/^Row 5, column 5/);
  await app.press('Stop thinking');
  await app.press('Hint');
  await expect(app.button('Name the technique')).toBeVisible();
});

test('the board, the hint and the keypad are all in view', async ({ app, page, isMobile }) => {
  await app.open(LONG_CHAIN);
  for (const reply of ['Hint', 'Name the technique', 'Show the step']) await app.press(reply);
  const board = page.locator('.playfield .board');
  for (const part of [board, app.words.locator('.conclusion'), app.button('1'), app.button('9'), app.button('Hint')]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  if (isMobile) expect((await board.boundingBox())?.width).toBe(page.viewportSize()?.width);
  const candidatePixels = await board
    .locator('.note')
    .first()
    .evaluate((note: SVGTextElement) => parseFloat(getComputedStyle(note).fontSize) * (note.getScreenCTM()?.a ?? 0));
  expect(candidatePixels).toBeGreaterThanOrEqual(10);
});
