/** The changes that `verify` lets pass, under the reason why no player could notice them. Model-labelled. */
export const UNNOTICEABLE: Readonly<Record<string, readonly string[]>> = {};
