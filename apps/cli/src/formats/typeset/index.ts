// A formula is trusted text in the syntax of `challenges/formula/parse.ts`. A passage is a sentence with formulas in it.
import { parseFormula } from '../../challenges/formula/parse';
import type { Language } from '../../messages/catalog';
import type { GlyphSet } from '../glyphs';
import { textWidth, wrap } from '../layout';
import { escapeMarkup } from '../safe-text';
import { toDisplay } from './display';
import { toLine } from './linear';
import { toMathml } from './mathml';
import { notate } from './notate';
import type { Notation } from './notation';
import { blockSegmentsOf, runOn } from './passage';
import { toSpeech } from './speech';
import { toTex } from './tex';

export interface Style {
  readonly language: Language;
  readonly glyphs: GlyphSet;
}

const INDENT = '    ';
/** Stands for the spaces of an inline formula while its sentence is wrapped. */
const TIE = '\u00a0';

const notationOf = (formula: string, language: Language): Notation => notate(parseFormula(formula), language);

/** A formula in two dimensions, as terminal lines. */
export function typesetFormula(
  formula: string,
  { language, glyphs, width }: Style & { readonly width?: number },
): string[] {
  return toDisplay(notationOf(formula, language), glyphs, width);
}

/** A formula on one line, in a form that the judge reads back. */
export function linearFormula(formula: string, { language, glyphs }: Style): string {
  return toLine(notationOf(formula, language), glyphs);
}

/** A passage as terminal lines: the prose wrapped, and each displayed formula indented on lines of its own. */
export function typesetPassage(passage: string, style: Style & { readonly width: number }): string[] {
  const lines: string[] = [];
  let prose = '';
  const endProse = (): void => {
    if (prose.trim() !== '') lines.push(...wrap(prose.trim(), style.width).map((line) => line.replaceAll(TIE, ' ')));
    prose = '';
  };
  for (const { type, text } of blockSegmentsOf(passage)) {
    if (type === 'prose') prose += text;
    else if (type === 'inline') prose += tied(linearFormula(text, style), style.width);
    else {
      const followsDisplay = prose.trim() === '' && lines.length > 0;
      endProse();
      const display = typesetFormula(text, { ...style, width: style.width - INDENT.length });
      if (followsDisplay && display.length > 1) lines.push('');
      lines.push(...display.map((line) => line && INDENT + line));
    }
  }
  endProse();
  return lines;
}

/** Only a formula that no line could hold may be split. */
function tied(line: string, width: number): string {
  return textWidth(line) < width ? line.replaceAll(' ', TIE) : line;
}

export function linearPassage(passage: string, style: Style): string {
  return runOn(passage, (formula) => linearFormula(formula, style));
}

/** A passage in words, for a screen reader. */
export function spokenPassage(passage: string, language: Language): string {
  return runOn(passage, (formula) => toSpeech(parseFormula(formula), language));
}

/** Escaped text with MathML. */
export function htmlPassage(passage: string, language: Language): string {
  return blockSegmentsOf(passage)
    .map(({ type, text }) =>
      type === 'prose' ? escapeMarkup(text) : toMathml(notationOf(text, language), type === 'displayed'),
    )
    .join('');
}

/** One line of escaped text, with TeX between dollars. */
export function markdownPassage(passage: string, language: Language): string {
  return blockSegmentsOf(passage)
    .map(({ type, text }) => {
      if (type === 'prose') return text.replace(/[\\`*_[\]<>$|&~#]/g, '\\$&');
      const tex = toTex(notationOf(text, language));
      return type === 'inline' ? `$${tex}$` : ` $$${tex}$$ `;
    })
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}
