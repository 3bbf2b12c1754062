import { font } from 'virtual:font';

/** Adds the VGA font to the page, as the family "SOLIT VGA". */
export const fontLoaded: Promise<unknown> = (() => {
  const face = new FontFace(
    'SOLIT VGA',
    Uint8Array.from(atob(font), (character) => character.charCodeAt(0)),
  );
  document.fonts.add(face);
  return face.loaded;
})();
