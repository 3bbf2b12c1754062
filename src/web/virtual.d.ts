// The three files named plugin.ts make these.
declare module 'virtual:listing' {
  export const listing: string;
}

declare module 'virtual:link-base' {
  /** The listing as it was when short links began. Links are changes to it, so it never changes. */
  export const linkBase: string;
}

declare module 'virtual:font' {
  /** An OpenType file in base 64. */
  export const font: string;
}

declare module 'virtual:twins' {
  export const blocks: readonly import('../listing/blocks.ts').Block[];
  export const twinFiles: Readonly<Record<string, string>>;
}

declare module 'virtual:review-script' {
  export const script: string;
}
