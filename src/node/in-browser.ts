// What a browser gets for `solit` and `solit/vitest`. It has their names, so that its message is the first error.
function refuse(): never {
  throw new Error(
    "solit and solit/vitest need Node, so they do not run in a page or in vitest's browser mode. Test a canvas with solit/playwright, and draw one with solit/screen.",
  );
}

refuse();

export {
  refuse as assertSameScreen,
  refuse as assertScreen,
  refuse as assertScreens,
  refuse as InputError,
  refuse as openGame,
  refuse as readScreen,
  refuse as runBasic,
  refuse as unusedScreens,
};
