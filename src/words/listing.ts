/** The Listing view. */
export const LISTING = {
  listingTitle: ['SOLIT.BAS and its TypeScript twin', 'SOLIT.BAS y su gemelo en TypeScript'],
  reconstruction: [
    "Our reconstruction, not the book's text. What a line does is:",
    'Nuestra reconstrucción, no el texto del libro. Origen de lo que hace cada línea:',
  ],
  download: ['Download', 'Descargar'],
  routine: ['Routine', 'Rutina'],
  printed: ['printed in the book', 'impreso en el libro'],
  inferred: ['inferred', 'deducido'],
  ours: ['ours', 'nuestro'],
  ran: ['ran on the last click', 'ejecutado en el último clic'],
  listingScreen: ["The listing's own screen", 'La pantalla del listado'],
  portScreen: ["The port's screen", 'La pantalla de esta versión'],
  bookLines: ["The book's 43 lines", 'Las 43 líneas del libro'],
  allAgree: [
    'All {0} cells of the table agree, and so do the arrays.',
    'Coinciden las {0} celdas de la mesa y las matrices.',
  ],
  someDiffer: ['{0} of {1} cells agree. These differ: {2}', 'Coinciden {0} de {1} celdas. Difieren: {2}'],
  midClick: [
    'Part-way through the click, {0} of {1} cells agree so far.',
    'A mitad del clic coinciden por ahora {0} de {1} celdas.',
  ],
  arraysDiffer: ['The cells agree, but the arrays differ.', 'Las celdas coinciden, pero las matrices no.'],
  catchingUp: [
    'The listing is catching up: move {0} of {1}.',
    'El listado se pone al día: jugada {0} de {1}.',
  ],
  listingFailed: ['The listing stopped: {0}', 'El listado se ha detenido: {0}'],
  noFreecell: [
    'FreeCell has no counterpart in the listing. Choose Klondike in the Game menu to compare.',
    'Carta Blanca no existe en el listado. Elige Klondike en el menú Juego para comparar.',
  ],
  noComforts: [
    'Comforts have no counterpart in the listing. It gets their moves as plain clicks, and the plain table is compared.',
    'Las comodidades no existen en el listado. Recibe sus jugadas como clics, y se compara la mesa sencilla.',
  ],
  watch: ['Watch', 'Variables'],
  firstStep: ['First', 'Inicio'],
  backStep: ['Back', 'Atrás'],
  nextStep: ['Step', 'Paso'],
  nextCard: ['Next card', 'Carta siguiente'],
  lastStep: ['Last', 'Final'],
  statement: ['Statement', 'Instrucción'],
  allStatements: ['all {0} have run', 'ejecutadas las {0}'],
  atStatement: ['{0} of {1}, line {2}', '{0} de {1}, línea {2}'],
} as const;
