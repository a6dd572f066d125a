import { type Grid, parseGrid } from '@laberinto/maze-engine';
import { mazeText } from '../../messages/maze';
import { explainMazeErrors } from '../../messages/maze-errors';
import { type Entry, entryError, listOf, recordReader } from '../reading/entries';
import { readDocument } from '../reading/read-document';

/** A bracket, or a comment before one. */
const JSON_START = /^\s*(?:[[{]|\/[/*])/;

function readRow(entry: Entry): string {
  const { value } = entry;
  if (typeof value === 'string' && /^.+$/.test(value.trim())) return value;
  throw entryError(entry, mazeText, (text) => text.notRow);
}

/** Reads the text or the JSON that `maze generate` prints, or a Moving AI map. */
export async function readMaze(text: string): Promise<Grid> {
  if (!JSON_START.test(text)) return explainMazeErrors(() => parseGrid(text));
  const { rows } = recordReader({ rows: {} }, 'allowed')(await readDocument(text));
  const lines = listOf(rows, readRow);
  return explainMazeErrors(() => parseGrid(lines.join('\n')), 'row');
}
