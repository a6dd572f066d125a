/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';
import { MusicError } from '../errors';
import { MAX_DEPTH } from './limits';

export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: XmlElement[];
  text: string;
}

/** What to keep of an element: its text, its attributes and, if it is open, children of any name. */
type Kind = { readonly name: string } & Readonly<Record<'text' | 'attributes' | 'open', boolean>>;

/** Finds the elements to keep. Any other is dropped with all that it holds, which is what makes reading fast. */
export type Vocabulary = (name: string) => Kind | undefined;

const BUCKETS = 1024;

/** A `Map` would hash every letter of every tag in the file, and take a tenth of the time. */
const bucketOf = (name: string): number =>
  (32 * name.length + name.charCodeAt(0) + 7 * name.charCodeAt(name.length - 1)) % BUCKETS;

/** From lists of names with spaces between them. */
export function createVocabulary(
  lists: Readonly<Partial<Record<'plain' | 'text' | 'attributes' | 'open', string>>>,
): Vocabulary {
  const namesOf = (list = ''): string[] => list.match(/\S+/g) ?? [];
  const [text, attributes, open] = [namesOf(lists.text), namesOf(lists.attributes), namesOf(lists.open)];
  const all = Object.fromEntries(
    [...namesOf(lists.plain), ...text, ...attributes, ...open].map((name) => [name, true]),
  );
  const buckets = Array.from({ length: BUCKETS }, (): Kind[] => []);
  // An object's keys are interned, so these names compare with the reader's at once, not letter by letter.
  for (const name of Object.keys(all)) {
    buckets[bucketOf(name)]?.push({
      name,
      text: text.includes(name),
      attributes: attributes.includes(name),
      open: open.includes(name),
    });
  }
  return (name) => buckets[bucketOf(name)]?.find((kind) => kind.name === name);
}

const NO_ATTRIBUTES = {};
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const MAX_CODE_POINT = 0x10ffff;

/** Only XML's own five entities and character references: nothing that a document declares is expanded. */
function decodeEntities(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d+|x[\da-fA-F]+));/g, (whole, name: string, digits: string) => {
    const codePoint = Number(`0${digits}`);
    return ENTITIES[name] ?? (codePoint <= MAX_CODE_POINT ? String.fromCodePoint(codePoint) : whole);
  });
}

function damagedAtEnd(text: string): MusicError {
  return new MusicError('bad-xml', { line: text.split('\n').length, column: text.length - text.lastIndexOf('\n') });
}

/** Called as each element closes, with those around it from the root on. If it returns true, the tree lets it go. */
export type Consumer = (element: XmlElement, ancestors: readonly XmlElement[]) => boolean;

/** The root element of a document, or `undefined` if it is not in the vocabulary. */
export function parseXml(text: string, vocabulary: Vocabulary, consume?: Consumer): XmlElement | undefined {
  if (!text.trimStart().startsWith('<')) return undefined;
  const roots: XmlElement[] = [];
  const path: XmlElement[] = [];
  let droppedDepth = 0;
  let holder: XmlElement | undefined;
  let isOpen = false;
  new Parser()
    .on('openTag', (name, getAttributes) => {
      if (path.length + droppedDepth >= MAX_DEPTH) throw new MusicError('xml-too-deep', { limit: MAX_DEPTH });
      const kind = droppedDepth === 0 ? vocabulary(name) : undefined;
      holder = undefined;
      if (!kind) {
        if (isOpen && droppedDepth === 0)
          path.at(-1)?.children.push({ name, attributes: NO_ATTRIBUTES, children: [], text: '' });
        droppedDepth++;
        return;
      }
      const element = {
        name: kind.name,
        attributes: kind.attributes ? getAttributes() : NO_ATTRIBUTES,
        children: [],
        text: '',
      };
      path.push(element);
      if (kind.text) holder = element;
      isOpen = kind.open;
    })
    .on('closeTag', () => {
      holder = undefined;
      if (droppedDepth > 0) {
        droppedDepth--;
        return;
      }
      isOpen = false;
      const element = path.pop();
      if (element && !consume?.(element, path)) (path[path.length - 1]?.children ?? roots).push(element);
    })
    .on('text', (piece) => {
      if (holder) holder.text += decodeEntities(piece);
    })
    .on('cdata', (piece) => {
      if (holder) holder.text += piece;
    })
    .on('error', ({ message }, getPlace) => {
      if (message === 'unexpected end of file') throw damagedAtEnd(text);
      const { line, column } = getPlace();
      throw new MusicError('bad-xml', { line: line + 1, column: column + 1 });
    })
    .parse(text);
  return roots[0];
}

export function child(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((candidate) => candidate.name === name);
}

export function children(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((candidate) => candidate.name === name) ?? [];
}

export function attribute(element: XmlElement | undefined, name: string): string | undefined {
  const value = element?.attributes[name];
  return value === undefined ? undefined : decodeEntities(value).trim();
}

/** The text of a child, or `undefined` if it is missing or blank. */
export function textOf(element: XmlElement | undefined, name: string): string | undefined {
  return child(element, name)?.text.trim() || undefined;
}

export function numberOf(element: XmlElement | undefined, name: string): number | undefined {
  const text = textOf(element, name);
  if (text === undefined) return undefined;
  const number = Number(text);
  return Number.isFinite(number) ? number : undefined;
}

/** A child's number, if it is whole and within a range. */
export function wholeOf(element: XmlElement | undefined, name: string, min: number, max: number): number | undefined {
  const number = numberOf(element, name);
  return number !== undefined && Number.isInteger(number) && number >= min && number <= max ? number + 0 : undefined;
}
