import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MusicError, parseMusicXml, renderStaff, writeAbc, writeMidi } from '../../src';
import { backup, direction, divisions, heard, note, scoreXml } from '../support/musicxml';

const HEADING = `<work><work-title>Canción “nº 1”</work-title></work>
<identification><creator type="lyricist">Anon</creator><creator type="composer">A.\n Author</creator></identification>
<part-list><score-part id="P1"><part-name>Voz</part-name>
<midi-instrument><midi-program>53</midi-program></midi-instrument></score-part></part-list>`;
const SETTING = `<key><fifths>2</fifths></key><time><beats>3</beats><beat-type>4</beat-type></time>
<clef><sign>G</sign><line>2</line></clef><transpose><chromatic>-2</chromatic></transpose>`;
const TUPLET = '<time-modification><actual-notes>3</actual-notes><normal-notes>2</normal-notes></time-modification>';
const SONG = scoreXml(
  [
    [
      divisions(3, SETTING) + direction('<words>Lento</words>', 'tempo="50"') + note('D4', 9, '<tie type="start"/>'),
      `${note('D4', 2, TUPLET) + note('F#4', 2, '<chord/>') + backup(2) + note('A3', 9, '<voice>2</voice>')}
      <barline><ending number="1" type="start"/><repeat direction="backward" times="2"/></barline>`,
    ],
  ],
  HEADING,
);
const container = (path) => strToU8(`<container><rootfiles><rootfile full-path="${path}"/></rootfiles></container>`);
const titled = (title) => scoreXml([[note('C4', 1)]], `<movement-title>${title}</movement-title>`);

function failure(input) {
  try {
    parseMusicXml(input);
  } catch (error) {
    expect(error).toBeInstanceOf(MusicError);
    return { code: error.code, ...error.values };
  }
}

test('reads the heading and the players', () => {
  expect(parseMusicXml(SONG)).toMatchObject({
    title: 'Canción “nº 1”',
    composer: 'A. Author',
    parts: [{ name: 'Voz', program: 52 }],
  });
});

test.each([
  ['UTF-8', Buffer.from(SONG)],
  ['an ArrayBuffer', strToU8(SONG).slice().buffer],
  ['a byte-order mark and CRLF', `\ufeff${SONG.replaceAll('\n', '\r\n')}`],
  ['UTF-16 LE', Buffer.from(`\ufeff${SONG}`, 'utf16le')],
  ['UTF-16 BE with no mark', Buffer.from(SONG, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(SONG.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
  [
    'an .mxl',
    zipSync({ 'a.xml': strToU8('<a/>'), 'b.xml': strToU8(SONG), 'META-INF/container.xml': container('b.xml') }),
  ],
  ['a zip with no container', zipSync({ '__MACOSX/._b.xml': new Uint8Array(9), 'b.musicxml': strToU8(SONG) })],
])('reads the same score from %s', (_, input) => {
  expect(parseMusicXml(input)).toEqual(parseMusicXml(SONG));
});

test('decodes character references once, and CDATA never', () => {
  expect(parseMusicXml(titled('&#233; &#x1D11E; &amp;lt; <![CDATA[&amp; <b>]]><!-- no -->')).title).toBe(
    'é 𝄞 &lt; &amp; <b>',
  );
});

test('expands no entity that a document declares', () => {
  const doctype = '<!DOCTYPE score-partwise [<!ENTITY a "aaaa"><!ENTITY b SYSTEM "title.txt">]>';
  expect(parseMusicXml(titled('&a;&b;').replace('?>', `?>${doctype}`)).title).toBe('&a;&b;');
});

test('says where the XML is damaged', () => {
  expect(failure('<score-partwise>\n<part>\n  </measure>')).toEqual({ code: 'bad-xml', line: 3, column: 3 });
  expect(failure('<score-partwise>\n<part>')).toEqual({ code: 'bad-xml', line: 2, column: 7 });
});

test.each([
  ['not-musicxml', ''],
  ['not-musicxml', 'X:1\nK:C\nC|'],
  ['not-musicxml', '<html></html>'],
  ['not-musicxml', zipSync({ 'notes.txt': strToU8('la') })],
  ['no-music', '<score-partwise/>'],
  ['bad-archive', zipSync({ 'a.xml': strToU8(SONG) }).subarray(0, 200)],
  ['bad-argument', 42],
  ['xml-too-deep', '<a>'.repeat(101)],
  ['too-many-parts', scoreXml(Array(257).fill(['']))],
  ['too-many-bars', scoreXml([Array(200_001).fill('')])],
])('refuses with %s (%#)', (code, input) => {
  expect(failure(input)?.code).toBe(code);
});

test('stops unpacking at the size limit, whatever the archive claims', () => {
  const archive = zipSync({ 'a.xml': deflateRawSync(Buffer.alloc(129 * 2 ** 20), { level: 1 }) }, { level: 0 });
  const [methodField, deflated] = [8, 8];
  archive[methodField] = deflated;
  expect(failure(archive)).toEqual({ code: 'xml-too-large', megabytes: 128 });
});

test('skips a note that makes no sense, with a warning, and keeps the time of the others', () => {
  const score = parseMusicXml(scoreXml([[note('C4', 1).replace('>C<', '>H<') + note('D4', -1) + note('E4', 1)]]));
  expect(heard(score)).toEqual(['1/4 E4 1/4']);
  expect(score.warnings.map(({ values }) => values.text)).toEqual(['<pitch>', '<note>']);
});

/** Either a score that every writer takes, or the library's own error. */
function expectSoundOrRefused(input) {
  try {
    const score = parseMusicXml(input);
    for (const { bars } of score.parts) {
      expect(bars).toHaveLength(score.bars.length);
      bars.forEach(({ voices }, bar) => {
        for (const { events } of voices) {
          const ends = [...events.slice(1).map(({ onset }) => onset), score.bars[bar].duration];
          expect(events.every(({ onset, duration }, at) => duration.gt(0) && onset.add(duration).lte(ends[at]))).toBe(
            true,
          );
        }
      });
    }
    for (const write of [renderStaff, writeMidi, writeAbc]) write(score);
  } catch (error) {
    if (!(error instanceof MusicError) || error.code === 'bad-argument') throw error;
  }
}

test('survives any values in place of the right ones', () => {
  const pieces = SONG.split(/((?<=[>"])[-\w]+(?=[<"]))/);
  const value = fc.constantFrom('', '0', '-1', '1', '7', '0.3', '1e9', '1e-9', '999', 'NaN', 'x', '__proto__');
  const change = fc.tuple(fc.nat((pieces.length - 3) / 2), value);
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 5 }), (changes) => {
      expectSoundOrRefused(changes.reduce((all, [at, text]) => all.with(2 * at + 1, text), pieces).join(''));
    }),
    { seed: 6, numRuns: 400 },
  );
});

test.each([
  ['plain', strToU8(SONG)],
  ['compressed', zipSync({ 'META-INF/container.xml': container('a.xml'), 'a.xml': strToU8(SONG) }, { mtime: 1e12 })],
])('survives damage to the bytes of a %s file', (_, bytes) => {
  fc.assert(
    fc.property(fc.nat(bytes.length), fc.nat(30), fc.uint8Array({ maxLength: 4 }), (at, lost, added) => {
      expectSoundOrRefused(Uint8Array.from([...bytes.subarray(0, at), ...added, ...bytes.subarray(at + lost)]));
    }),
    { seed: 6, numRuns: 300 },
  );
});
