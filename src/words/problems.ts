/** What is wrong with a link, a file or pasted text. Dialogs wrap these. */
export const PROBLEMS = {
  verbatim: ['{0}', '{0}'],
  sentence: ['{0}.', '{0}.'],
  badClick: [
    'Click {0}, {1}, is not a row,column like 2,13.',
    'El clic {0}, {1}, no es una fila,columna como 2,13.',
  ],
  clickOffScreen: [
    'Click {0}, {1}, is off the screen: rows are 1-{2} and columns 1-{3}.',
    'El clic {0}, {1}, cae fuera de la pantalla: las filas son 1-{2} y las columnas 1-{3}.',
  ],
  cutShort: [
    'The record is cut short: it lacks the last line, "End".',
    'La partida está cortada: falta la última línea, "End".',
  ],
  atLine: ['Line {0}: {1}', 'Línea {0}: {1}'],
  badMove: ['Move {0}, {1}, is refused: {2}.', 'Se rechaza la jugada {0}, {1}: {2}.'],
  byRule: ['{0} (rule {1})', '{0} (regla {1})'],
  badDeal: [
    'A deal is a whole number from 1 to 1,000,000, not {0}.',
    'Un reparto es un número entero de 1 a 1.000.000, no {0}.',
  ],
  badChoice: ['The option {0} takes {1}, not {2}.', 'La opción {0} admite {1}, no {2}.'],
  unknownOption: ['There is no option {0}.', 'No existe la opción {0}.'],
  repeatedOption: ['The option {0} is given twice.', 'La opción {0} aparece dos veces.'],
  onlyFor: ['The option {0} is only for {1}.', 'La opción {0} es solo para {1}.'],
  dealAndBoard: ['Give a deal or a board, not both.', 'Indica un reparto o un tablero, no ambos.'],
  badEscape: ['The link is damaged at {0}.', 'El enlace está dañado en {0}.'],
  tooLarge: ['A file or pasted text holds at most 1 MB.', 'Un archivo o texto pegado ocupa 1 MB como mucho.'],
  notText: ['That is not a text file.', 'Eso no es un archivo de texto.'],
  unreadable: ['The file {0} cannot be read.', 'No se puede leer el archivo {0}.'],
  notOurs: [
    'That is not a record, a link, a board or a list of moves.',
    'Eso no es una partida, un enlace, un tablero ni una lista de jugadas.',
  ],
  notARecord: [
    'That is not a record: it lacks the line "SOLIT record 1".',
    'No es una partida guardada: falta la línea "SOLIT record 1".',
  ],
  newerRecord: [
    'This record has format {0}, from a newer SOLIT.',
    'Esta partida tiene el formato {0}, de un SOLIT más nuevo.',
  ],
  recordLacks: ['The record has no {0} line.', 'A la partida le falta la línea {0}.'],
  strayText: ['{0} does not belong here.', '{0} no va aquí.'],
  notACard: ['{0} is not a card of this deck.', '{0} no es una carta de esta baraja.'],
  doubledCard: ['{0} is doubled; it is on line {1} too.', '{0} está repetida; ya sale en la línea {1}.'],
  doubledHere: ['{0} is doubled on this line.', '{0} aparece dos veces en esta línea.'],
  andMissing: ['{0} Missing: {1}.', '{0} Falta: {1}.'],
  missingCards: ['The board on lines {1}-{2} lacks {0}.', 'Al tablero de las líneas {1}-{2} le falta {0}.'],
  noCards: ['The board holds no cards.', 'El tablero no tiene cartas.'],
  boardShape: [
    'A board has 8 columns, one a line, or rows of 8 across; this has {0} lines.',
    'Un tablero tiene 8 columnas, una por línea, o filas de 8; este tiene {0} líneas.',
  ],
  tooManyCells: ['There are only 4 cells.', 'Solo hay 4 celdas.'],
  columnTooLong: [
    'This column could grow past the 19 cards that the screen shows.',
    'Esta columna podría pasar de las 19 cartas que caben en la pantalla.',
  ],
} as const;
