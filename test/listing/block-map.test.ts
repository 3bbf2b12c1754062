import { expect, test } from 'vitest';
import { readTwinFile, resolveBlocks } from '../../legacy/build/blocks.ts';
import { readListing } from '../../legacy/build/listing-file.ts';
import { blocksOfLines } from '../../src/listing/blocks.ts';
import { routinesOf } from '../../src/listing/routines.ts';

const SOURCE = readListing().replaceAll('\r', '');
const linesIn = (text, { first, last }) => text.split('\n').slice(first - 1, last);

/** Its loops, tests, and writes to the two arrays, in order. */
function shapeOfBasic(lines) {
  const code = lines.map((line) => line.replace(/"[^"]*"|'.*/g, '')).join('\n');
  const found =
    code.match(
      /(?<!END )\b(FOR|IF|ELSEIF|CASE(?<!SELECT CASE))\b|(?<=^ *|: |THEN )(stacks|ptrs)(?=\((?:[^()]|\([^()]*\))*\) =)/gm,
    ) ?? [];
  return found.map((word) => word.toLowerCase().replace('elseif', 'if'));
}

function shapeOfTypeScript(lines) {
  const code = lines.filter((line) => !/^\s*(\/\/|\/?\*)/.test(line)).join('\n');
  return code.match(/\b(for|if|case)\b|(?<=^ *)(stacks|ptrs)(?=\[.*\] = )/gm) ?? [];
}

/** What only the listing needs: its own words for the player, and a picture's index. */
const OWN_NAMES = ['advice', 'dropped', 'style', 'dealing', 'ik'];

/** The blocks that have no twin of their own shape, and no reason for that. */
function orphans(source) {
  const blocks = resolveBlocks(source);
  return blocks.flatMap((block) => {
    if (block.why) return [];
    const basic = linesIn(source, block);
    const twin = linesIn(readTwinFile(block.twin.file), block.twin);
    const names = [
      ...basic
        .join('\n')
        .replace(/"[^"]*"|'.*/g, '')
        .matchAll(/(?:^ *|: |THEN |FOR )([a-z]+)[%&!$](?:\([^=]*\))? =/gm),
    ].map(([, name]) => name);
    const missing = names.filter(
      (name) => !OWN_NAMES.includes(name) && !new RegExp(`\\b${name}\\b`).test(twin.join('\n')),
    );
    const shapes = [shapeOfBasic(basic), shapeOfTypeScript(twin)].map(String);
    return missing.length > 0 || shapes[0] !== shapes[1]
      ? `${block.routine} ${block.first}: ${shapes.join(' against ')}, lacks ${missing}`
      : [];
  });
}

test('every block has a twin with the same names, loops, tests and array writes, or says why not', () => {
  expect(orphans(SOURCE)).toEqual([]);
  const blocks = resolveBlocks(SOURCE);
  for (const { name, first } of routinesOf(SOURCE)) {
    expect(blocks.find((block) => first >= block.first && first <= block.last).routine).toBe(name);
  }
  const rules = [
    'shuffle',
    'deal',
    'layout',
    'whereis',
    'findcard',
    'checkmove',
    'turncard',
    'turnstock',
    'movecards',
    'checkwin',
    'drawcard',
  ];
  expect(blocks.filter(({ routine, why }) => why && rules.includes(routine))).toEqual([]);
});

test.each([
  ['a new rule', '    IF source% > 8 THEN', '    IF rank% = 7 THEN reason$ = "No."\n    IF source% > 8 THEN'],
  ['a new write', '  ptrs(13) = 24', '  ptrs(13) = 24: ptrs(8) = 0'],
  ['a new variable', '  top% = 0\n', '  top% = 0: spare% = 1\n'],
])('%s in the BASIC alone is noticed', (_, before, after) => {
  expect(orphans(SOURCE.replace(before, after))).toHaveLength(1);
});

test('a block that is gone stops the build', () => {
  expect(() => resolveBlocks(SOURCE.replace('ELSEIF top% < 0', 'ELSEIF 0 > top%'))).toThrow(
    'ELSEIF top% < 0',
  );
});

test.each([
  ['DIM SHARED stacks', 'printed'],
  ['    Tone PICKED', 'ours'],
  ['marker$ = CHR$(16)', 'ours'],
  ['8 * ist% + 5', 'printed'],
  ['= -stacks(ist%, ptrs(ist%))', 'inferred'],
])('%s is graded %s', (text, grade) => {
  const lines = SOURCE.split('\n');
  const graded = blocksOfLines(resolveBlocks(SOURCE), lines, lines).filter((_, at) =>
    lines[at].includes(text),
  );
  expect(new Set(graded.map(({ block }) => block.grade))).toEqual(new Set([grade]));
});

test('an edited listing keeps its twins', () => {
  const edited = SOURCE.replace('main:', "' one\n' two\nmain:")
    .replace('IF rank% <> 13', 'IF rank% < 12')
    .split('\n');
  const lines = blocksOfLines(resolveBlocks(SOURCE), SOURCE.split('\n'), edited);
  const { block, isEdited } = lines[edited.findIndex((line) => line.includes('rank% < 12'))];
  expect([isEdited, linesIn(readTwinFile(block.twin.file), block.twin).join()]).toEqual([
    true,
    expect.stringContaining('needsKing'),
  ]);
  expect(lines.filter((line) => line.isEdited)).toHaveLength(3);
});
