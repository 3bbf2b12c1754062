// `npm run typist`. The result is kept in the repository, so that nobody else needs an assembler.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'solit-'));
const binary = join(folder, 'TYPIST.COM');
execFileSync('nasm', ['-o', binary, 'src/node/dos/typist.asm']);
const lines = readFileSync(binary)
  .toString('base64')
  .replace(/.{1,100}/g, '$&\n');
rmSync(folder, { recursive: true });
writeFileSync(
  'src/node/dos/typist-code.ts',
  `/** typist.asm in base 64. \`npm run typist\` writes this file. */\nexport const TYPIST_CODE = \`\n${lines}\`;\n`,
);
