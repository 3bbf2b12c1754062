import { createHash } from 'node:crypto';
import { PNG } from 'pngjs';

/** A picture counts by its pixels, because zlib may pack them differently. */
export function digest(content) {
  const bytes = Buffer.from(content);
  const isPng = bytes.toString('latin1', 1, 4) === 'PNG';
  return createHash('sha256')
    .update(isPng ? PNG.sync.read(bytes).data : bytes)
    .digest('hex')
    .slice(0, 16);
}

/** One digest for the screens after each step. A step is `row,column` or a key. */
export function screensDigest(game, steps) {
  const screens = steps.split(' ').map((step) => {
    const [row, column] = step.split(',').map(Number);
    return (column ? game.click(row, column) : game.press(step)).bytes();
  });
  return digest(Buffer.concat(screens));
}
