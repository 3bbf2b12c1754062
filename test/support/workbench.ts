import { eventually } from './browser.ts';

export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const verdict = (page) => eventually(() => page.locator('#verdict').textContent());
export const caption = (page) => eventually(() => page.locator('#caption').textContent());
export const bench = (page, name) => page.locator(`#bench-${name}`).click();
export const linesOf = async (page, selector) => (await page.locator(selector).allTextContents()).join('\n');

export async function openView(open, fragment, options = LAPTOP) {
  const opened = await open(fragment, options);
  await opened.page.keyboard.press('l');
  await verdict(opened.page).toContain('All 1840 cells');
  return opened;
}

/** Finds the text with the editor's own search, and types over it. */
export async function retype(page, text, replacement) {
  await page.locator('#basic .cm-content').focus();
  await page.keyboard.press('Control+f');
  await page.keyboard.type(`${text}\n`);
  await page.keyboard.press('Escape');
  await page.keyboard.type(replacement);
}

export function drop(page, name, bytes) {
  return page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, [...Buffer.from(bytes)]],
  );
}
