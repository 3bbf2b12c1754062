import bitmaps from '../../../fonts/cp866.json' with { type: 'json' };
import { type CodePage, makeCodePage } from './code-page.ts';

export const CP866: CodePage = makeCodePage(
  866,
  'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
    '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■\u00a0',
  bitmaps,
  {
    // What the game draws and the page lacks.
    '¥': 'Y',
    '»': '→',
    '«': '←',
  },
);
