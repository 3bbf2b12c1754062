// What the view and its worker tell each other in the search for differences.
import type { Blame, Twins } from '../../listing/verify/blame.ts';
import type { Case } from '../../listing/verify/cases.ts';
import type { Kind } from '../../listing/verify/lockstep.ts';

export interface Finding extends Blame {
  readonly kind: Kind;
  readonly test: Case;
}

export interface SearchRequest {
  readonly text: string;
  readonly twins: Twins;
}

export interface SearchNews {
  readonly percent?: number;
  readonly finding?: Finding;
}
