import { textWidth } from '../../formats/layout';

const COLOUR_CODES = /\p{Cc}\[[\d;]*m/gu;

/** The columns of coloured text. The bundle gives Ink this in place of `string-width`, which is far slower. */
export default function styledWidth(text: string): number {
  return textWidth(text.replace(COLOUR_CODES, ''));
}

/** Latin, Greek, punctuation, mathematics and drawing, in which every code unit is a character of its own. */
const SIMPLE_TEXT = /^(?:(?!\r)[\p{ASCII}\u0080-\u02ff\u0370-\u03ff\u2010-\u20cf\u2100-\u26ff\ue000])*$/u;

type Segment = Pick<Intl.SegmentData, 'segment' | 'index'>;
type Segments = Iterable<Segment> & { containing(index: number): Segment | undefined };

/** Splits text into characters as `Intl.Segmenter` does, and loads that only for a script that needs it. */
export class QuickSegmenter {
  private full: Intl.Segmenter | undefined;

  segment(text: string): Segments {
    if (!SIMPLE_TEXT.test(text)) {
      this.full ??= new Intl.Segmenter();
      return this.full.segment(text);
    }
    const segments = text.split('').map((segment, index) => ({ segment, index }));
    return Object.assign(segments, { containing: (index: number) => segments[index] });
  }
}
