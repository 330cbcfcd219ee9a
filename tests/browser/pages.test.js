// Drives the pages that the command writes, in Chromium.
// SUDOKU_TUTOR names the command (default: the debug build), and CHROMIUM the browser (default: on PATH).
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, before, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const PAPER = '......9.....4.6....59..8....4.8.139.3.17.94..79.3..6.581.923....2.6....9.3458...2';
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

const command = process.env.SUDOKU_TUTOR ?? fileURLToPath(new URL('../../target/debug/sudoku-tutor', import.meta.url));
const tutor = (args, input) => execFileSync(command, [...args, '--lang', 'en'], { input, encoding: 'utf8' });
const explanation = ['explain', PAPER, '--format', 'html'];

function offers(technique) {
  const position = tutor(['generate', '--technique', technique, '--at-step', '--seed', '1']).trim();
  return ['steps', position, '--technique', technique, '--format', 'html'];
}

let browser, folder;

before(async () => {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap(name => process.env.PATH.split(delimiter).map(folder => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, 'Put Chromium on PATH, or name it in CHROMIUM.');
  folder = mkdtempSync(join(tmpdir(), 'sudoku-pages-'));
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});

after(async () => {
  await browser?.close();
  if (folder) rmSync(folder, { recursive: true });
});

/** Opens what the command writes, and fails if the page complains or asks for anything but itself. */
async function visit(args, use, { input, ...device } = {}) {
  const file = join(folder, 'page.html'), address = pathToFileURL(file).href;
  tutor([...args, '-o', file], input);
  const page = await browser.newPage(device), trouble = [];
  page.on('console', message => trouble.push(message.text()));
  page.on('pageerror', error => trouble.push(error.message));
  page.on('request', request => request.url().startsWith(address) || trouble.push(request.url()));
  await page.goto(address);
  await use(page);
  await page.close();
  assert.deepEqual(trouble, []);
}

const seen = (page, selector) => page.locator(selector).filter({ visible: true });
const conclusion = async page => (await seen(page, '.conclusion').allInnerTexts()).join();
const button = (page, name) => page.getByRole('button', { name });
/** A level line has a box with no height, so what is drawn is told by style. */
const drawn = (page, selector) => page.locator(`.current .board ${selector}`)
  .evaluateAll(parts => parts.filter(it => getComputedStyle(it).display !== 'none').length);

test('steps by button, by key and by the list', () => visit(explanation, async page => {
  assert.equal(await seen(page, '.card').count(), 1);
  await button(page, 'Next').click();
  assert.equal(await conclusion(page), 'Put 7 in r4c9.');
  await page.keyboard.press('ArrowRight');
  assert.equal(await conclusion(page), 'Put 8 in r5c9.');
  await button(page, 'Previous').click();
  assert.equal(await conclusion(page), 'Put 7 in r4c9.');
  await button(page, 'r6c5 = 4').click();
  assert.equal(await conclusion(page), 'Put 4 in r6c5.');
  await page.reload();
  await page.keyboard.press('ArrowLeft');
  assert.equal(await conclusion(page), 'Put 8 in r5c9.');
  await page.keyboard.press('Home');
  for (let step = 1; step <= 49; step++) await page.keyboard.press('ArrowRight');
  assert.match(await seen(page, '.card').innerText(), /Solved in 47 steps/);
}));

test('lights a cell whose name is pointed at or has the focus', () => visit(explanation, async page => {
  const isOnNewDigit = async () => {
    const [spot, digit] = await Promise.all(['.spot', '.board .placed'].map(it => seen(page, it).boundingBox()));
    return Math.hypot(spot.x + spot.width / 2 - digit.x - digit.width / 2, spot.y + spot.height / 2 - digit.y - digit.height / 2) < 3;
  };
  await page.keyboard.press('ArrowRight');
  await seen(page, '.conclusion [data-at]').hover();
  assert.ok(await isOnNewDigit());
  await page.locator('h1').hover();
  assert.equal(await seen(page, '.spot').count(), 0);
  await button(page, 'Quiz').focus();
  await page.keyboard.press('Tab');
  assert.ok(await isOnNewDigit());
}));

test('steps through steps that have no board', () => visit([...explanation, '--boards', 'key'], async page => {
  await page.keyboard.press('ArrowRight');
  assert.equal(await conclusion(page), 'Put 7 in r4c9.');
  await seen(page, '.conclusion [data-at]').hover();
  assert.deepEqual([await seen(page, '.board').count(), await page.locator('.spot').count()], [0, 0]);
  await page.keyboard.press('End');
  assert.equal(await seen(page, '.board').count(), 1);
  assert.equal(await page.locator('nav [aria-current]').count(), 1);
}));

test('a quiz hides each step until it is asked for', () => visit(explanation, async page => {
  await button(page, 'Quiz').click();
  await button(page, 'Next').press('Enter');
  assert.doesNotMatch(await page.locator('main').innerText(), /r\dc\d|single/);
  assert.equal(await seen(page, '.clue *').count(), 0);
  await page.keyboard.press('Enter');
  assert.equal(await conclusion(page), 'Put 7 in r4c9.');
  await page.keyboard.press('ArrowRight');
  assert.equal(await conclusion(page), '');
  await page.keyboard.press('q');
  assert.equal(await conclusion(page), 'Put 8 in r5c9.');
}));

test('walks a chain link by link', () => visit(offers('xy-chain'), async page => {
  const links = await seen(page, '.line').count();
  assert.ok(links >= 4);
  assert.equal(await drawn(page, '.strong'), links);
  for (let link = 1; link <= links; link++) {
    await (link % 2 ? page.keyboard.press('ArrowDown') : button(page, 'Line by line').click());
    assert.equal(await seen(page, '.line.now b').innerText(), String(link));
    assert.deepEqual([await drawn(page, '.strong'), await drawn(page, '.weak')], [link, link - 1]);
    assert.equal(await drawn(page, '.removed'), 0);
  }
  await page.keyboard.press('ArrowDown');
  assert.ok(await drawn(page, '.removed') > 0);
  await seen(page, '.line b').nth(1).click();
  assert.equal(await drawn(page, '.strong'), 2);
}));

test('fits a phone, with the board in view beside the line being read', () => visit(offers('forcing-net'), async page => {
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  for (let lines = await seen(page, '.line').count(); lines > 0; lines--) await button(page, 'Line by line').tap();
  const [figure, line, controls] = await Promise.all(['figure', '.line.now', '.controls'].map(it => seen(page, it).boundingBox()));
  assert.ok(figure.y >= 0 && figure.y + figure.height <= line.y && line.y < controls.y);
  await seen(page, '.line.now [data-at]').first().tap();
  assert.equal(await seen(page, '.spot').count(), 1);
}, PHONE));

test('shows every step without a script, and in print', async () => {
  const showsAll = async page => {
    assert.equal(await seen(page, '.card.step .board').count(), 47);
    assert.equal(await seen(page, 'button').count(), 0);
  };
  await visit(explanation, showsAll, { javaScriptEnabled: false });
  await visit(explanation, page => page.emulateMedia({ media: 'print' }).then(() => showsAll(page)));
});

test("a teacher's lesson cannot run or load anything", async t => {
  const asked = [];
  const server = createServer((request, response) => asked.push(request.url) && response.end());
  await new Promise(listening => server.listen(0, '127.0.0.1', listening));
  t.after(() => server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const input = [
    '# Mine </title><script>console.log(1)</script>',
    `<img src="${origin}/a" onerror="console.log(2)"> ![a picture](${origin}/b) [a link](javascript:console.log(3))`,
    `<style>@import "${origin}/c";</style>`,
    `\`\`\`sudoku\nexample: naked-single\n${PAPER}\n\`\`\``,
  ].join('\n\n');
  await visit(['lesson', '--file', '-', '--format', 'html'], async page => {
    assert.match(await page.locator('main').innerText(), /<img src=.* a picture a link/);
    assert.equal(await page.locator('main :is(a, img, script, style)').count(), 0);
    assert.match(await conclusion(page), /^Put/);
  }, { input });
  assert.deepEqual(asked, []);
});

test('a worksheet has the same exercise pages on A4 and on Letter', async () => {
  for (const [perPage, sheets] of [[1, 6], [2, 3], [4, 2], [6, 1]]) {
    const args = ['worksheet', '--technique', 'x-wing', '--count', '6', '--seed', '1', '--title', 'Wide '.repeat(24)];
    await visit([...args, '--per-page', String(perPage)], async page => {
      await page.locator('.key').evaluate(key => key.replaceChildren('The key starts a page.'));
      for (const format of ['A4', 'Letter']) {
        const pages = (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g);
        assert.equal(pages.length, sheets + 1, `${perPage} a page on ${format}`);
      }
    });
  }
});
