// A program in a link: its code page, name and text, packed with zlib and written in base 64 for URLs.
// With a + after the code page, the text is changes to `linkBase`.
import { linkBase } from 'virtual:link-base';
import { changesTo, withChanges } from '../../../input/changes.ts';
import { InputError } from '../../../input/error.ts';
import { MAX_INPUT_BYTES } from '../../../input/text.ts';
import { pageNumbered } from '../../../pc/code-pages/all.ts';
import { say } from '../../../words/phrase.ts';
import type { Document } from './shelf.ts';

/** It stops at the limit, so that a short link cannot unpack without end. */
async function through(bytes: BlobPart, transform: CompressionStream | DecompressionStream): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > 3 * MAX_INPUT_BYTES) throw new RangeError('It is too large.');
    parts.push(next.value);
  }
  return new Blob(parts);
}

export async function packProgram({ name, text, codePage }: Document): Promise<string> {
  const changes = changesTo(linkBase, text);
  const whole = `${codePage.number}${changes ? '+' : ''} ${name}\n${changes ?? text}`;
  const packed = await through(whole, new CompressionStream('deflate'));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  ).join('');
  return btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpackProgram(packed: string): Promise<Document> {
  try {
    const bytes = atob(decodeURIComponent(packed).replaceAll('-', '+').replaceAll('_', '/'));
    const whole = await (
      await through(
        Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
        new DecompressionStream('deflate'),
      )
    ).text();
    const [heading = '', page, isChanges, name] = /^(\d+)(\+?) (.{1,200})\n/.exec(whole) ?? [];
    const codePage = pageNumbered(Number(page));
    const body = whole.slice(heading.length);
    const text = isChanges ? withChanges(linkBase, body) : body;
    if (codePage) return { id: null, name, codePage, text, isFromBytes: false };
  } catch {
    // Whatever went wrong, the link is not as it was made.
  }
  throw new InputError(say('badProgramLink'));
}
