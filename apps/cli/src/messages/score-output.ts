import { defineCatalog } from './catalog';

/** The texts of `score show`, `score play` and `score export`. */
export const scoreOutputText = defineCatalog({
  en: {
    show: 'Show the facts of a score and draw it on a staff',
    play: "Play a score through the system's sound player",
    export: 'Save a score as MIDI, WAV or ABC',
    asciiOption: 'Draw with ASCII characters only',
    namesOption: 'Name the notes below the staff',
    widthOption: "The columns to fill (default: the terminal's)",
    instrumentOption: 'Play every part on one instrument',
    formatOption: "The format, if the output's extension does not give it",
    outputOption: 'The file to write (default: standard output)',
    ornamentsOption: 'In MIDI, play out ornaments and grace notes, as WAV always does',

    facts: {
      composer: 'Composer',
      meter: 'Meter',
      key: 'Key',
      clef: 'Clef',
      tempo: 'Tempo',
      instrument: 'Instrument',
      parts: 'Parts',
      bars: 'Bars',
      order: 'Played',
      length: 'Length',
    },
    freeTime: 'free',
    meterKinds: { simple: 'simple', compound: 'compound', irregular: 'irregular', additive: 'additive' },
    assumed: 'not given; played at',
    signs: { natural: 'natural', tie: 'tie', grace: 'grace note', beams: 'beams' },

    playing: (title: string, length: string) => `Playing ${title} (${length}). Ctrl+C stops it.`,
    noPlayer:
      'no sound player was found (afplay, pw-play, paplay, aplay, play, ffplay or PowerShell); "laberinto score export" can save a WAV file instead',
    playerFailed:
      'the sound could not be played; check the audio device, or save a WAV file with "laberinto score export"',
    noFormat: 'choose a format with --format midi, wav or abc, or give --output a name that ends in .mid, .wav or .abc',
    binaryToTerminal: (format: string) => `${format} is not text; choose a file for it with --output`,
    wouldOverwrite: (path: string) => `${path}: this is the score being read; choose another --output`,
    saved: (path: string) => `Saved ${path}`,
  },
  es: {
    show: 'Mostrar los datos de una partitura y dibujarla en un pentagrama',
    play: 'Tocar una partitura con el reproductor del sistema',
    export: 'Guardar una partitura como MIDI, WAV o ABC',
    asciiOption: 'Dibujar solo con caracteres ASCII',
    namesOption: 'Poner el nombre de las notas bajo el pentagrama',
    widthOption: 'Las columnas que ocupa (por defecto, las de la terminal)',
    instrumentOption: 'Tocar todas las partes con un instrumento',
    formatOption: 'El formato, si no lo indica la extensión de la salida',
    outputOption: 'El archivo que se escribe (por defecto, la salida estándar)',
    ornamentsOption: 'En MIDI, tocar los adornos y las apoyaturas, como siempre hace WAV',

    facts: {
      composer: 'Autor',
      meter: 'Compás',
      key: 'Tonalidad',
      clef: 'Clave',
      tempo: 'Tempo',
      instrument: 'Instrumento',
      parts: 'Partes',
      bars: 'Compases',
      order: 'Se tocan',
      length: 'Duración',
    },
    freeTime: 'libre',
    meterKinds: { simple: 'simple', compound: 'compuesto', irregular: 'irregular', additive: 'aditivo' },
    assumed: 'no se indica; se toca a',
    signs: { natural: 'becuadro', tie: 'ligadura', grace: 'apoyatura', beams: 'barras' },

    playing: (title, length) => `Suena ${title} (${length}). Pulsa Ctrl+C para parar.`,
    noPlayer:
      'no se encontró ningún reproductor (afplay, pw-play, paplay, aplay, play, ffplay o PowerShell); puedes guardar un archivo WAV con «laberinto score export»',
    playerFailed:
      'no se pudo reproducir el sonido; revisa el dispositivo de audio o guarda un archivo WAV con «laberinto score export»',
    noFormat:
      'elige un formato con --format midi, wav o abc, o da a --output un nombre que termine en .mid, .wav o .abc',
    binaryToTerminal: (format) => `${format} no es texto; elige un archivo con --output`,
    wouldOverwrite: (path) => `${path}: es la partitura que se está leyendo; elige otro --output`,
    saved: (path) => `Se guardó ${path}`,
  },
});
