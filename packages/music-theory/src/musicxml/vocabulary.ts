import { ARTICULATIONS, ORNAMENTS } from './marks';
import { createVocabulary, type Vocabulary } from './xml';

let vocabulary: Vocabulary | undefined;

/** The elements that are read. The rest, which is most of a file, is layout and lyrics. */
export function scoreVocabulary(): Vocabulary {
  vocabulary ??= createVocabulary({
    plain: `score-partwise score-timewise work identification credit part-list score-instrument midi-instrument measure
      attributes senza-misura backup forward pitch unpitched rest chord grace cue dot time-modification notations
      articulations ornaments direction direction-type segno coda metronome beat-unit-dot
      ${Object.keys({ ...ARTICULATIONS, ...ORNAMENTS }).join(' ')}`,
    text: `work-title movement-title creator credit-type credit-words part-name instrument-name midi-program divisions
      fifths mode key-step key-alter beats beat-type sign line clef-octave-change diatonic chromatic octave-change step
      alter octave duration voice type staff actual-notes normal-notes bar-style ending words symbol beat-unit
      per-minute`,
    attributes: 'score-part part creator note tie tied clef key time transpose barline ending repeat sound',
    open: 'dynamics',
  });
  return vocabulary;
}
