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

/** Most of a score's XML is layout. Leaving it out of the tree is what makes reading fast. */
export interface XmlFilter {
  /** The elements to drop, with all that they hold. */
  readonly dropped: ReadonlySet<string>;
  /** The elements whose attributes are wanted. */
  readonly attributed: ReadonlySet<string>;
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

/** The root element of a document. */
export function parseXml(text: string, { dropped, attributed }: XmlFilter): XmlElement {
  if (!text.trimStart().startsWith('<')) throw new MusicError('not-musicxml', {});
  let open: XmlElement = { name: '', attributes: NO_ATTRIBUTES, children: [], text: '' };
  const ancestors: XmlElement[] = [];
  let droppedDepth = 0;
  const keepsText = (): boolean => droppedDepth === 0 && open.children.length === 0;
  new Parser()
    .on('openTag', (name, getAttributes) => {
      if (ancestors.length + droppedDepth >= MAX_DEPTH) throw new MusicError('xml-too-deep', { limit: MAX_DEPTH });
      if (droppedDepth > 0 || dropped.has(name)) {
        droppedDepth++;
        return;
      }
      const element = {
        name,
        attributes: attributed.has(name) ? getAttributes() : NO_ATTRIBUTES,
        children: [],
        text: '',
      };
      open.children.push(element);
      ancestors.push(open);
      open = element;
    })
    .on('closeTag', () => {
      if (droppedDepth > 0) droppedDepth--;
      else open = ancestors.pop() ?? open;
    })
    .on('text', (piece) => {
      if (keepsText()) open.text += decodeEntities(piece);
    })
    .on('cdata', (piece) => {
      if (keepsText()) open.text += piece;
    })
    .on('error', ({ message }, getPlace) => {
      if (message === 'unexpected end of file') throw damagedAtEnd(text);
      const { line, column } = getPlace();
      throw new MusicError('bad-xml', { line: line + 1, column: column + 1 });
    })
    .parse(text);
  const [root] = open.children;
  if (!root) throw new MusicError('not-musicxml', {});
  return root;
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
  const number = Number(textOf(element, name));
  return Number.isFinite(number) ? number : undefined;
}

/** A child's number, if it is whole and within a range. */
export function wholeOf(element: XmlElement | undefined, name: string, min: number, max: number): number | undefined {
  const number = numberOf(element, name);
  return number !== undefined && Number.isInteger(number) && number >= min && number <= max ? number + 0 : undefined;
}
