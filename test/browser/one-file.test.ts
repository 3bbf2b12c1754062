import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readListing } from '../../legacy/build/listing-file.ts';
import { readScreen } from '../../src/node/index.ts';
import { eventually, inBrowser, pressAll, status } from '../support/browser.ts';
import { scratchFolder, solit } from '../support/commands.ts';
import { oneFileAddress } from '../support/one-file.ts';
import { bench, caption, drop, LAPTOP, openView, verdict } from '../support/workbench.ts';

const GREETER = 'PRINT "</script><!-- $& <b>"\nINPUT "Name"; n$\nPRINT "Hello, "; n$\n';
const COPYING = { ...LAPTOP, permissions: ['clipboard-read', 'clipboard-write'] };

const dosText = (page) =>
  eventually(async () => {
    const url = await page.locator('#dos canvas').evaluate((canvas) => canvas.toDataURL());
    return readScreen(Buffer.from(url.split(',')[1], 'base64'), { codepage: 866 }).text();
  });

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, text);
}

async function choose(page, menu, item) {
  await page.locator('#bar button', { hasText: menu }).dispatchEvent('click');
  await page.locator('#panel button', { hasText: item }).dispatchEvent('click');
}

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  const path = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(path);
  return pathToFileURL(path).href;
}

inBrowser('the one file', (open) => {
  async function fromDisk(address) {
    const { page, context } = await open('', COPYING);
    const requests = [];
    await context.setOffline(true);
    await page.goto('about:blank');
    context.on('request', (request) => requests.push(request.url()));
    await page.goto(address);
    return { page, files: () => [...new Set(requests.filter((url) => !/^(blob|data):/.test(url)))] };
  }

  test('it saves, hints, speaks Russian and proves an edit, and asks for no other file', async () => {
    const address = oneFileAddress();
    const { page, files } = await fromDisk(`${address}#deal=617`);
    await pressAll(page, '0', 'h');
    await eventually(() => status(page)).toMatch(/Hint: /);
    await page.reload();
    await eventually(() => status(page)).toContain('Moves 1');
    await page.keyboard.press('l');
    await verdict(page).toContain('All 1840 cells');
    await drop(page, 'MINE.BAS', readListing().replace('rank% <> 13', 'rank% < 12'));
    await page.locator('#show-rule').waitFor();
    await page.goto(`${address}#language=ru&view=dos`);
    await eventually(() => page.locator('#dos .tools').textContent()).toContain('Назад');
    expect(files()).toEqual([address]);
  });

  test('it carries the licences', () => {
    const licences = readFileSync('dist/solit.html', 'utf8').split('<template id="licences">')[1];
    for (const words of [readFileSync('LICENSE', 'utf8'), 'howler', '@codemirror/view', 'BSD, 2 clauses']) {
      expect(licences).toContain(words);
    }
  });

  test('its links name no disk, and open when they are pasted', async () => {
    const { page } = await fromDisk(`${oneFileAddress()}#deal=617`);
    await choose(page, 'File', /link to (this|the) deal/i);
    await eventually(() => status(page)).toContain('their own SOLIT');
    const toDeal = await copied(page);
    await drop(page, 'HELLO.BAS', GREETER);
    await bench(page, 'share');
    await bench(page, 'linkThatPlays');
    await eventually(() => copied(page)).toMatch(/^#view=dos&program=/);
    const toProgram = await copied(page);
    expect(toDeal).toMatch(/^#game=klondike&deal=617/);
    const reader = (await open('#deal=1')).page;
    await paste(reader, `Try ${toDeal}`);
    await eventually(() => status(reader)).toContain('617');
    await paste(reader, `Try ${toProgram.replace(/.{60}/g, '$&\r\n')}\n\nAnna`);
    await dosText(reader).toContain('Name?');
    await reader.reload();
    await dosText(reader).toContain('Name?');
  });

  test('the hosted page gives it, and it gives a page for a program', async () => {
    const { page } = await open('#deal=617', LAPTOP);
    await page.goto(await downloaded(page, () => choose(page, 'File', 'one file')));
    await page.goto(`${await downloaded(page, () => choose(page, 'File', 'one file'))}#deal=617`);
    await drop(page, 'TYPO.BAS', 'CLS\nPRINT (1\n');
    await bench(page, 'saveAsPage');
    await caption(page).toContain('does not load. Line 2');
    await drop(page, 'HELLO.BAS', GREETER);
    await page.goto(await downloaded(page, () => bench(page, 'saveAsPage')));
    await dosText(page).toContain('</script><!-- $& <b>');
    await page.keyboard.insertText('Alexander Sergeyevich Pushkin');
    await page.keyboard.press('Enter');
    await dosText(page).toContain('Hello, Alexander Sergeyevich Pushkin');
    await page.getByRole('checkbox', { name: 'Scanlines' }).click();
    expect([await page.title(), await page.getAttribute('body', 'class')]).toEqual([
      'HELLO.BAS',
      'scanlines',
    ]);
  });

  test("a program's page has its code page and files, and runs again with what it wrote", async () => {
    const cwd = scratchFolder();
    const name = 'A<b>&amp;.BAS';
    const counter =
      'OPEN "N.TXT" FOR INPUT AS 1: INPUT #1, n: CLOSE\nOPEN "N.TXT" FOR OUTPUT AS 1: PRINT #1, n + 1: CLOSE\n';
    writeFileSync(join(cwd, name), Buffer.from(`${counter}PRINT "\x8f\xe3\xe1\xaa"; n\n`, 'latin1'));
    mkdirSync(join(cwd, 'disk'));
    writeFileSync(join(cwd, 'disk/n.txt'), '41\r\n');
    solit(['page', name, '--codepage', '866', '--disk', 'disk', '-o', 'game.html'], { cwd });
    const { page, files } = await fromDisk(pathToFileURL(join(cwd, 'game.html')).href);
    await dosText(page).toContain('Пуск 41');
    await pressAll(page, 'x', 'Escape', 'Enter');
    await dosText(page).toContain('Пуск 42');
    await page.click('#dos-runAgain');
    await dosText(page).toContain('Пуск 43');
    expect([await page.title(), files().length, await page.evaluate(() => localStorage.length)]).toEqual([
      name,
      1,
      0,
    ]);
  });

  test('a link to a program that does not load says so, and runs nothing else', async () => {
    const { page } = await openView(open, '#deal=617', COPYING);
    await drop(page, 'TYPO.BAS', 'CLS\nPRINT (1\n');
    await bench(page, 'share');
    await bench(page, 'linkThatPlays');
    await eventually(() => copied(page)).toContain('#view=dos');
    for (const [link, words] of [
      [`#${(await copied(page)).split('#')[1]}`, 'Line 2'],
      ['#view=dos&program=AAAA', 'link'],
    ]) {
      const reader = (await open(link)).page;
      await eventually(() => reader.locator('#panel').textContent()).toContain(words);
      expect(await reader.locator('#dos').count()).toBe(0);
    }
  });

  test('the hosted page, opened from the disk, says what to do', async () => {
    const { page } = await open('#deal=617');
    expect(await page.isVisible('#from-disk')).toBe(false);
    await page.goto(pathToFileURL('dist/web/index.html').href);
    await page.click('#from-disk a');
    await page.locator('#screen').waitFor();
  });
});
