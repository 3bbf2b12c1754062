/** Dialogs wrap each line of these. A tab sets a term apart from its meaning. */
export const DIALOGS = {
  ok: ['OK', 'Aceptar'],
  cancel: ['Cancel', 'Cancelar'],
  close: ['Close', 'Cerrar'],
  erase: ['Erase', 'Borrar'],
  notOpened: ['Not opened', 'No se pudo abrir'],
  nothingChanged: ['Your game is as it was.', 'Tu partida sigue como estaba.'],
  askDeal: ['Give a number from 1 to 1,000,000.', 'Indica un número de 1 a 1.000.000.'],
  outOfRange: ['That is not in the range.', 'Ese número no vale.'],
  number: ['Number', 'Número'],
  noUnfinished: ['There is no other unfinished game.', 'No hay otra partida sin acabar.'],
  savedGame: ['{0}: {1}, {2}', '{0}: {1}, {2}'],
  howMany: ['Move how many?', '¿Cuántas mueves?'],
  oneCard: ['{0} card', '{0} carta'],
  cards: ['{0} cards', '{0} cartas'],
  wonIn: ['You won in {0} moves and {1}.', 'Has ganado en {0} jugadas y {1}.'],
  lost: ['The game is lost', 'Partida perdida'],
  hopeless: [
    'No, this cannot be won. The search has tried every line.',
    'No, no se puede ganar: se han probado todas las jugadas.',
  ],
  storage: ['Saved data', 'Datos guardados'],
  unsaved: [
    "The browser's storage is blocked or full. You can play on, but games and results will not outlast this page. File, Save the record keeps a game.",
    'El almacenamiento del navegador está bloqueado o lleno. Puedes seguir jugando, pero nada se conservará al cerrar la página. Archivo, Guardar la partida sí la conserva.',
  ],
  damaged: [
    'Some saved data is damaged. It has been set aside, not deleted.',
    'Hay datos guardados dañados. Se han apartado, no borrado.',
  ],
  newer: [
    'Some saved data comes from a newer SOLIT. It has been set aside, not deleted.',
    'Hay datos guardados por un SOLIT más nuevo. Se han apartado, no borrado.',
  ],
  autoTurn: ['Turn cards over automatically', 'Voltear las cartas automáticamente'],
  fan: ['Fan out the face-down cards', 'Escalonar las cartas tapadas'],
  autoHome: ['Play safe cards home', 'Subir las cartas seguras'],
  autoFinish: ['Finish a won position', 'Terminar una posición ganada'],
  doubleClick: ['Double-click sends a card home', 'Doble clic para subir una carta'],
  drag: ['Drag and drop', 'Arrastrar y soltar'],
  repick: ['A click on another card changes the source', 'Pulsar otra carta cambia el origen'],
  statisticsHead: [
    'Game\tPlayed\tWon\tStreak\tBest streak\tBest time\tFewest moves',
    'Juego\tTotal\tGanadas\tRacha\tMejor racha\tMejor tiempo\tMenos jugadas',
  ],
  howToPlayText: [
    `Click a card with any button. An arrow marks it as the source. Then click the stack that should take it. To let go, click the source again.

By touch, tap anywhere on a pile and then the receiver. The part that fits moves.

The game starts as plain as the DOS original. The Comforts switch adds dragging, automatic moves and more.

Hints come from a solver. In Klondike it sees the face-down cards. A game with Show me is left out of the statistics.`,
    `Pulsa una carta con cualquier botón. Una flecha la marca como origen. Luego pulsa el montón de destino. Para soltarla, pulsa otra vez el origen.

Con el dedo, toca un montón y luego el destino. Se mueve la parte que encaja.

El juego empieza tan sencillo como el original de DOS. Comodidades añade arrastrar, jugadas automáticas y más.

Las pistas las busca el programa. En Klondike ve las cartas boca abajo. Una partida con Enséñame no cuenta en las estadísticas.`,
  ],
  klondikeRules: [
    `Build the four foundations, on the right, from ace to king.

1\tA foundation takes the next card of its suit.
2\tAn empty foundation takes any ace.
3\tA column takes a card one lower and of the other colour, even from a foundation.
4\tA run of face-up cards moves between columns together.
5\tClick a face-down top card to turn it over.
6\tAn empty column takes only a king.
7\tClick the stock to deal one card to the waste.
8\tClick the empty stock to turn the waste back over.`,
    `Completa las cuatro bases, a la derecha, del as al rey.

1\tUna base admite la siguiente carta de su palo.
2\tUna base vacía admite cualquier as.
3\tUna columna admite la carta inmediatamente inferior y de distinto color, aunque venga de una base.
4\tUna escalera boca arriba se mueve entera entre columnas.
5\tPulsa una carta boca abajo para voltearla.
6\tUna columna vacía solo admite un rey.
7\tPulsa el mazo para sacar una carta al descarte.
8\tPulsa el mazo vacío para volver a llenarlo.`,
  ],
  freecellRules: [
    `Build the four foundations, at the top right, by suit from the ace up. The top card of each may come back.

Columns\ttake a card or run that is one lower and of the other colour. An empty column takes any.
Cells\tat the top left hold one card each.
Runs\tof n cards need n - 1 free cells. With supermoves, each empty column doubles the limit.
Spanish\tcards build on any other suit, and the sota (10) follows the 7.
Suits\t☼ oros, ¥ copas, ↑ espadas, ¶ bastos.`,
    `Completa las cuatro bases, arriba a la derecha, por palos desde el as. La última carta de cada una puede volver.

Columnas\tadmiten una carta, o escalera, de valor inmediatamente inferior y de distinto color. Una columna vacía admite cualquiera.
Celdas\tarriba a la izquierda, guardan una carta cada una.
Escaleras\tmover n cartas requiere n - 1 celdas libres. Con superjugadas, cada columna vacía duplica el límite.
Española\ten esta baraja vale cualquier otro palo, y la sota (10) sigue al 7.
Palos\t☼ oros, ¥ copas, ↑ espadas, ¶ bastos.`,
  ],
  keysText: [
    `Arrows, Enter\tchoose a card or stack; Esc lets go
1-8\ta column; in Klondike, 8 is the waste
Space, 0\tKlondike's stock
A B C D\tFreeCell's cells
W X Y Z\tthe foundations
F, 9\tsend the source to its foundation
U, R\tundo, redo; also Ctrl+Z, Ctrl+Y
Home, End\trestart, redo all
N, G\tnew deal (also F2), deal by number
H\thint
S, L\tsound, the BASIC listing
M, ?\tmenus (also F10), help (also F1)`,
    `Flechas, Intro\telegir carta o montón; Esc suelta
1-8\tuna columna; en Klondike, 8 es el descarte
Espacio, 0\tel mazo de Klondike
A B C D\tlas celdas de Carta Blanca
W X Y Z\tlas bases
F, 9\tsubir el origen a su base
U, R\tdeshacer, rehacer; también Ctrl+Z, Ctrl+Y
Inicio, Fin\tvolver a empezar, rehacer todo
N, G\tnuevo reparto (o F2), reparto por número
H\tpista
S, L\tsonido, el listado en BASIC
M, ?\tmenús (o F10), ayuda (o F1)`,
  ],
  aboutText: [
    `SOLIT is a port of SOLIT.BAS, a Klondike from a Russian QBasic textbook. Only one page of the book is at hand, so our listing is a reconstruction, not the book's text.

The Listing view runs that BASIC beside this game and compares every cell.

MIT licence. The VGA font, from SeaBIOS, is in the public domain.`,
    `SOLIT es una versión de SOLIT.BAS, un Klondike de un libro ruso de QBasic. Solo tenemos una página del libro, así que nuestro listado es una reconstrucción, no el texto original.

El Listado ejecuta ese BASIC junto a este juego y compara cada celda.

Licencia MIT. La fuente VGA, de SeaBIOS, es de dominio público.`,
  ],
} as const;
