// The course, an exercise on the board, and progress.
import type { Page } from '@playwright/test';
import { expect, test } from '../support/app.ts';
import { tutorJson } from '../support/command.ts';

interface Step {
  cell: string;
  digit: number;
  premises: unknown;
}

/** Reads the board as a screen reader would, and asks the command. */
async function xWingOnTheBoard(page: Page): Promise<Step> {
  const labels = await page.locator('.cell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
  const grid = labels.map((label, index) => label.replace(/^.*:|\D/g, '') + (index % 9 === 8 ? '\n' : ' '));
  const offers = tutorJson(['steps', '-', '--technique', 'x-wing'], { input: grid.join('') });
  return (offers as { steps: [Step] }).steps[0];
}

test('a lesson leads to its exercises on the board, and a right answer counts', async ({ app, page }) => {
  await app.visit('/learn');
  await expect(page.getByRole('main')).toContainText(/^.*\D0 of \d+ lessons learnt/s);
  await app.press(app.link(/X-Wing$/));
  await app.press(page.getByText('Show the answer').first());
  await expect(page.locator('.exercise .conclusion').first()).toBeVisible();

  await app.press(app.link('Do the exercises on the board'));
  await expect(app.words).toContainText('Find the pattern');
  // The first exercise that the lesson prints begins with these.
  await app.expectCell('r1c1', '9, given');
  await app.expectCell('r1c2', '1, given');
  const { cell: victim, digit, premises } = await xWingOnTheBoard(page);
  for (const cell of JSON.stringify(premises).match(/r\dc\d/g) ?? []) await app.press(app.cell(cell));
  await app.press('Check');
  await expect(app.words).toContainText('that is the pattern');
  await app.write(victim, digit);
  await expect(app.words).toContainText('Right');
  await app.press('Next');
  await expect(app.words).toContainText('Find the pattern');

  await app.visit('/learn');
  await page.reload();
  await expect(app.link(/X-Wing 1 of 1 right/)).toBeVisible();
});

test('a hint’s lesson opens, and Back returns to the hint', async ({ app, page }) => {
  await app.visit();
  for (const reply of ['Try this puzzle', 'Hint', 'Name the technique', 'Open the lesson']) await app.press(reply);
  await expect(page.locator('.article h1')).toBeVisible();
  await app.press('Back');
  await expect(app.button('Show the step')).toBeVisible();
});
