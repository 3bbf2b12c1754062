/** Made at build time by legacy/build/plugin.ts. */
declare module 'virtual:listing' {
  export const program: import('../../listing/machine.ts').Program;
  export const source: string;
  export const twins: readonly import('../../listing/twins.ts').Twins[];
}
