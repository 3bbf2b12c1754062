import { type Language, say, written } from '../../words/phrase.ts';
import type { WordKey } from '../../words/table.ts';
import { setText } from '../dom.ts';

/** Makes text nodes that follow the language. */
export interface Labels {
  text(key: WordKey): Text;
  translate(language: Language): void;
}

export function createLabels(): Labels {
  const nodes = new Map<Text, WordKey>();
  return {
    text(key) {
      const node = new Text();
      nodes.set(node, key);
      return node;
    },
    translate(language) {
      for (const [node, key] of nodes) setText(node, written(say(key), language));
    },
  };
}
