// A stuck player puts a puzzle in, and asks the tutor.
import { expect, test, textFile } from '../support/app.ts';
import { tutor, tutorJson } from '../support/command.ts';
import { LONG_CHAIN, PAPER, positionFor } from '../support/puzzles.ts';

test('a puzzle is typed in, givens first, and then the player’s own digits', async ({ app, page }) => {
  await app.visit();
  await app.press('Type it in');
  await app.press('Blank');
  await app.press('9');
  await app.expectCell('r1c2', '9, given');
  await app.press('Done');
  await expect(app.words).toContainText('solution');
  await app.press('Delete');
  await app.press(app.cell('r1c1'));
  await page.keyboard.type(PAPER);
  await page.keyboard.press('Enter');
  await expect(app.words).toContainText('one solution');
  await app.write('r4c9', 7);
  await app.expectCell('r4c9', '7');
  await app.expectCell('r1c7', '9, given');
});

test('a hint comes in stages, and gives nothing away before its stage', async ({ app }) => {
  await app.visit();
  await app.press('Try this puzzle');
  await app.press('Hint');
  await expect(app.button('Name the technique')).toBeVisible();
  const where = await app.words.innerText();
  expect(where).not.toMatch(/single|Put/i);
  await app.press('Another hint');
  await expect(app.words).not.toHaveText(where, { useInnerText: true });
  await app.press('Name the technique');
  await expect(app.words).toContainText(/single/i);
  await expect(app.words).not.toContainText('Put');
  await app.press('Show the step');
  await expect(app.words).toContainText('Put');
  const [, digit = '', cell = ''] = /Put (\d) in (r\dc\d)/.exec(await app.words.innerText()) ?? [];
  await app.press('Apply it');
  await app.expectCell(cell, digit);
});

test('check finds a mistake, and why explains a cell', async ({ app }) => {
  await app.open(PAPER);
  await app.write('r4c9', 2);
  await app.press('Check');
  await expect(app.words).toContainText('r4c9');
  await app.press('Undo');
  await app.expectCell('r4c9', 'empty');
  await app.choose('Why this cell?');
  await expect(app.words).toContainText('Put 7 in r4c9');
  await app.choose('Why not a digit?');
  await app.press('9');
  await expect(app.words).toContainText(/r4c9.* 9|9 .*r4c9/);
});

test('judges a pattern that the player picks', async ({ app }) => {
  const position = positionFor('naked-pair');
  const offer = tutorJson(['steps', position, '--technique', 'naked-pair']) as { steps: { premises: unknown }[] };
  const cells = new Set(JSON.stringify(offer.steps[0]?.premises).match(/r\dc\d/g));
  expect(cells.size).toBe(2);
  await app.open(position);
  await app.choose('Judge my pattern');
  for (const cell of cells) {
    await app.press(app.cell(cell));
    await expect(app.cell(cell)).toHaveAccessibleName(/picked/);
  }
  await app.press('Judge these cells');
  await expect(app.words).toContainText(/naked pair/i);
});

test('a chain is walked link by link, on the board and in the whole solution', async ({ app, page }) => {
  await app.open(LONG_CHAIN);
  await app.choose('Whole solution');
  const chain = page.locator('.contents button', { hasText: /chain/i }).first();
  await app.press(chain);
  await app.press(page.getByRole('button', { name: 'Line by line' }));
  await expect(page.locator('.line.now b')).toHaveText('1');
  const step = await page.locator('.current h2').innerText();
  await page.reload();
  await expect(page.locator('.current h2')).toHaveText(step);

  await app.press('Back');
  for (const reply of ['Hint', 'Name the technique', 'Show the step', 'Next link']) await app.press(reply);
  await expect(app.words.locator('.line')).toHaveCount(1);
  await app.press('Next link');
  await expect(app.words.locator('.line')).toHaveCount(2);
});

test('the frame round a named cell goes with the words that named it', async ({ app, page }) => {
  await app.open(LONG_CHAIN);
  for (const reply of ['Hint', 'Name the technique', 'Show the step']) await app.press(reply);
  await app.words.locator('.conclusion [data-at]').first().dispatchEvent('click');
  await expect(page.locator('.playfield .spot')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(page.locator('.playfield .spot')).toHaveCount(0);
});

test('reads a pasted grid and a file', async ({ app, page }) => {
  await app.visit();
  await page.getByLabel('Or paste a puzzle').fill(PAPER.replace(/.{9}/g, '$&\n'));
  await app.press('Open');
  await app.expectCell('r1c7', '9, given');
  await page.goBack();
  await app.upload('Open a file', textFile('puzzle.txt', positionFor('x-wing')));
  await expect(page.getByRole('button', { name: /marked/ }).first()).toBeVisible();
});

test('bad input gets the command’s message, and is kept', async ({ app, page }) => {
  const short = PAPER.slice(1);
  const { error } = tutorJson(['check', '-'], { input: short }) as { error: { message: string } };
  await app.visit();
  const box = page.getByLabel('Or paste a puzzle');
  await box.fill(short);
  await app.press('Open');
  await expect(page.getByRole('alert')).toContainText(error.message.split('\n')[0] ?? '');
  await page.reload();
  await expect(box).toHaveValue(short);
});

test('a link keeps entries and marks, and leaves the game in hand alone', async ({ app, page }) => {
  await app.open(PAPER);
  await app.write('r4c9', 7);
  await app.press('Notes');
  await app.write('r1c1', 2);
  await app.press('4');
  await app.expectCell('r1c1', 'empty, marked 2 and 4');
  await app.choose('Share');
  const field = page.getByLabel('A link to this position');
  await expect(field).toHaveValue(/#./);
  const link = await field.inputValue();
  await app.press('Close');
  await app.press('6');
  await app.expectCell('r1c1', 'empty, marked 2, 4 and 6');

  await page.goto(link);
  await app.expectCell('r1c1', 'empty, marked 2 and 4');
  await app.expectCell('r4c9', '7');
  await page.goBack();
  await app.expectCell('r1c1', 'empty, marked 2, 4 and 6');
  const read = tutor(['read', decodeURIComponent(new URL(link).hash.slice(1)), '--format', 'json']);
  expect(JSON.parse(read)).toMatchObject({ givens: PAPER });
});

test('text from a link stays text', async ({ app, page }) => {
  const markup = '<img src=x onerror=console.error(1)>';
  await app.visit(encodeURIComponent(markup));
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByLabel('Or paste a puzzle')).toHaveValue(markup);
  await expect(page.locator('main img')).toHaveCount(0);
});
