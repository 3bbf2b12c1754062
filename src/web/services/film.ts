import { encodeGif } from '../../screens/pictures/gif.ts';
import { filmOf } from '../../shell/extras.ts';
import type { Shell } from '../../shell/index.ts';
import { download } from '../page/dom.ts';

export function downloadFilm(name: string, shell: Shell): void {
  download(name, new Blob([encodeGif(filmOf(shell))], { type: 'image/gif' }));
}
