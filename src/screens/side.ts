// One of the two screens of a comparison.
import { type Picture, rasterise } from '../pc/raster.ts';
import { DOS_MODE, type Screen, type Size } from '../pc/screen.ts';

/** A screen as it was compared. One that came as a picture has that, and may have no cells. */
export type Side =
  | { readonly screen: Screen; readonly picture?: Picture }
  | { readonly screen?: undefined; readonly picture: Picture };

/** A picture, and how many cells it is divided into. */
export interface Pictured extends Size {
  readonly picture: Picture;
}

export function picturedOf({ screen, picture }: Side): Pictured {
  if (!screen) return { ...DOS_MODE, picture };
  return { columns: screen.columns, rows: screen.rows, picture: picture ?? rasterise(screen) };
}
