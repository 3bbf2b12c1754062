export function wrapLine(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (rest.length > width) {
    const space = rest.lastIndexOf(' ', width);
    const end = space > 0 ? space : width;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return [...lines, rest];
}

/** Text after a tab hangs in a column of its own. */
export function wrap(text: string, width: number): string[] {
  const lines = text.split('\n');
  const indent = Math.max(...lines.map((line) => line.indexOf('\t'))) + 2;
  return lines.flatMap((line) => {
    const [term, meaning] = line.split('\t');
    if (meaning === undefined) return wrapLine(line, width);
    return wrapLine(meaning, width - indent).map(
      (part, index) => (index === 0 ? term : '').padEnd(indent) + part,
    );
  });
}

/** A heading of two words takes two lines. A table that is too wide becomes a list for each row. */
export function tabulate([heading, ...body]: readonly (readonly string[])[], room: number): string[] {
  if (!heading) return [];
  const words = heading.map((text) => ['', ...text.split(' ')].slice(-2));
  const rows = [words.map(([first]) => first), words.map(([, second]) => second), ...body];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column].length));
  const linesWith = (gap: number): string[] =>
    rows.map((row) =>
      row
        .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column) + gap)))
        .join(''),
    );
  const lines = [2, 1].map(linesWith).find(([top]) => top.length <= room);
  if (lines) return lines;
  return body.flatMap((row) =>
    row.map((cell, column) => (column === 0 ? cell : `  ${heading[column]}: ${cell}`)),
  );
}
