/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';
import { MusicError } from '../errors';
import { decodeEntities, type XmlElement } from './element';
import { MAX_DEPTH } from './limits';
import type { Vocabulary } from './vocabulary';

export interface Consumer {
  /** Called as each element closes, with those around it from the root on. If it returns true, the tree lets it go. */
  take(element: XmlElement, ancestors: readonly XmlElement[]): boolean;
}

/** A document while it is parsed. */
interface Tree {
  readonly text: string;
  readonly vocabulary: Vocabulary;
  readonly consumer: Consumer | undefined;
  readonly roots: XmlElement[];
  /** The elements that are open, but for those dropped, which are only counted. */
  readonly path: XmlElement[];
  droppedDepth: number;
  /** What the innermost open element keeps. */
  keeps: 'text' | 'names' | undefined;
}

const NO_ATTRIBUTES = {};

function openElement(tree: Tree, name: string, getAttributes: () => Record<string, string>): void {
  const { path } = tree;
  if (path.length + tree.droppedDepth >= MAX_DEPTH) throw new MusicError('xml-too-deep', { limit: MAX_DEPTH });
  const kind = tree.droppedDepth === 0 ? tree.vocabulary(name) : undefined;
  if (kind) {
    path.push({
      name: kind.name,
      attributes: kind.attributes ? getAttributes() : NO_ATTRIBUTES,
      children: [],
      text: '',
    });
    tree.keeps = kind.text ? 'text' : kind.open ? 'names' : undefined;
  } else if (tree.droppedDepth++ === 0 && tree.keeps === 'names') {
    path.at(-1)?.children.push({ name, attributes: NO_ATTRIBUTES, children: [], text: '' });
  }
}

function closeElement(tree: Tree): void {
  if (tree.droppedDepth > 0) {
    tree.droppedDepth--;
    return;
  }
  const { path } = tree;
  const element = path.pop();
  tree.keeps = undefined;
  if (element && !tree.consumer?.take(element, path)) (path[path.length - 1]?.children ?? tree.roots).push(element);
}

function addText({ path, keeps }: Tree, text: string, isLiteral: boolean): void {
  const element = keeps === 'text' && path[path.length - 1];
  if (element) element.text += isLiteral ? text : decodeEntities(text);
}

function endOf(text: string): { line: number; column: number } {
  return { line: text.split('\n').length, column: text.length - text.lastIndexOf('\n') };
}

/** One parser serves every document: with a new one each time, the engine throws away its optimised code. */
let parser: Parser | undefined;
let current: Tree | undefined;

function createParser(): Parser {
  return new Parser()
    .on('openTag', (name, getAttributes) => current && openElement(current, name, getAttributes))
    .on('closeTag', () => current && closeElement(current))
    .on('text', (text) => current && addText(current, text, false))
    .on('cdata', (text) => current && addText(current, text, true))
    .on('error', ({ message }, getPlace) => {
      if (message === 'unexpected end of file') throw new MusicError('bad-xml', endOf(current?.text ?? ''));
      const { line, column } = getPlace();
      throw new MusicError('bad-xml', { line: line + 1, column: column + 1 });
    });
}

/** The root element of a document, or `undefined` if it is not in the vocabulary. */
export function parseXml(text: string, vocabulary: Vocabulary, consumer?: Consumer): XmlElement | undefined {
  if (!text.trimStart().startsWith('<')) return undefined;
  parser ??= createParser();
  current = { text, vocabulary, consumer, roots: [], path: [], droppedDepth: 0, keeps: undefined };
  try {
    parser.parse(text);
    return current.roots[0];
  } finally {
    current = undefined;
  }
}
