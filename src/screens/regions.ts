import { InputError, quoted } from '../input/error.ts';
import type { Cell } from '../pc/screen.ts';

/** A rectangle of cells, counted from 1. Without a `width` it runs to the end of the row. */
export interface Region {
  readonly row: number;
  readonly column?: number;
  readonly width?: number;
  readonly height?: number;
}

/** Text such as "25" for a row, "1,73" for a cell, or "1,73-1,80" for a rectangle. Spaces part several. */
export type Regions = string | Region | readonly (string | Region)[];

function parseRegion(text: string): Region {
  const [, row, column, lastRow = row, lastColumn = column] =
    /^(\d+)(?:,(\d+))?(?:-(\d+)(?:,(\d+))?)?$/.exec(text) ?? [];
  const height = Number(lastRow) - Number(row) + 1;
  const width = Number(lastColumn) - Number(column) + 1;
  if (!(height > 0) || width < 1) {
    throw new InputError(
      `A region is a row, a row,column, or two corners like 1,73-1,80; not ${quoted(text)}.`,
    );
  }
  return column ? { row: Number(row), column: Number(column), height, width } : { row: Number(row), height };
}

export function readRegions(given: Regions = []): Region[] {
  return [given].flat().flatMap((each) => {
    if (typeof each === 'string') {
      return each
        .split(/[\s;]+/)
        .filter(Boolean)
        .map(parseRegion);
    }
    const isSound = Object.entries(each).every(
      ([name, value]) => /^(row|column|width|height)$/.test(name) && Number.isInteger(value) && value > 0,
    );
    if (!isSound || !each.row) {
      throw new InputError('A region is { row, column, width, height }, in whole numbers from 1.');
    }
    return each;
  });
}

export function isInRegions(regions: readonly Region[], cell: Cell): boolean {
  return regions.some(
    ({ row, column = 1, width = Number.POSITIVE_INFINITY, height = 1 }) =>
      cell.row >= row && cell.row < row + height && cell.column >= column && cell.column < column + width,
  );
}
