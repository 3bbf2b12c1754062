import { routinesOf } from '../../listing/routines.ts';

/** The listing with the body of each hardware procedure replaced. Other lines keep their numbers. */
export function swapHardware(source: string, bodyFor: (name: string) => string | undefined): string {
  const lines = source.split(/\r?\n/);
  for (const { name, first, isHardware } of routinesOf(lines.join('\n'))) {
    const body = isHardware ? bodyFor(name) : undefined;
    if (body === undefined) continue;
    const end = lines.findIndex((text, at) => at >= first && /^END (SUB|FUNCTION)/i.test(text));
    lines.fill('', first, end)[first] = body;
  }
  return lines.join('\n');
}
