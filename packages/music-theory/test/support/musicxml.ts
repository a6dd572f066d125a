import { formatPitch, parseMusicXml, soundingNotes } from '../../src';

/** `note('F#4', 2)`, with any further elements. */
export function note(name, duration, more = '') {
  const [, step, sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(name);
  const alter = sign ? `<alter>${sign === '#' ? 1 : -1}</alter>` : '';
  const length = duration ? `<duration>${duration}</duration>` : '';
  return `<note><pitch><step>${step}</step>${alter}<octave>${octave}</octave></pitch>${length}${more}</note>`;
}

export const divisions = (count, more = '') => `<attributes><divisions>${count}</divisions>${more}</attributes>`;
export const backup = (duration) => `<backup><duration>${duration}</duration></backup>`;
export const forward = (duration) => `<forward><duration>${duration}</duration></forward>`;
export const direction = (contents, sound = '') =>
  `<direction><direction-type>${contents}</direction-type>${sound && `<sound ${sound}/>`}</direction>`;

/** A partwise score. Each part is a list of the contents of its measures. */
export function scoreXml(parts, heading = '') {
  const measures = (part) => part.map((contents) => `<measure>${contents}</measure>`).join('\n');
  const body = parts.map((part, index) => `<part id="P${index + 1}">\n${measures(part)}\n</part>`).join('\n');
  return `<?xml version="1.0" encoding="UTF-8"?>\n<score-partwise>${heading}\n${body}\n</score-partwise>`;
}

export const readMeasures = (...measures) => parseMusicXml(scoreXml([measures]));

/** Each note as "onset pitch duration". */
export function heard(score) {
  return soundingNotes(score).map(
    ({ onset, pitch, duration }) => `${onset.toFraction()} ${formatPitch(pitch)} ${duration.toFraction()}`,
  );
}
