import { parse } from 'musicxml-io';
import { race, report, retainedBytes } from '../../../tools/measure.mjs';
import { parseMusicXml } from '../dist/musicxml/index.js';

/** A note as an engraving program writes it, with its layout. */
function note(index, voice, inChord) {
  return `
      <note default-x="${12 + (index % 80)}.35" default-y="-25.00">${inChord ? '\n        <chord/>' : ''}
        <pitch>
          <step>${'CDEFGAB'[(index * 3) % 7]}</step>
          <octave>${voice === 1 ? 5 : 3}</octave>
        </pitch>
        <duration>${voice === 1 ? 6 : 12}</duration>
        <voice>${voice}</voice>
        <type>${voice === 1 ? 'eighth' : 'quarter'}</type>
        <stem>down</stem>
        <staff>${voice}</staff>${index % 4 === 0 ? '\n        <notations><articulations><staccato/></articulations></notations>' : ''}
      </note>`;
}

function pianoPiece(bars) {
  const measures = Array.from({ length: bars }, (_, bar) => {
    const right = Array.from({ length: 8 }, (_, index) => note(bar + index, 1, false));
    const left = Array.from({ length: 8 }, (_, index) => note(bar + index, 2, index % 2 === 1));
    const opening =
      '<attributes><divisions>12</divisions><time><beats>4</beats><beat-type>4</beat-type></time></attributes>';
    return `<measure number="${bar + 1}" width="240.5">${bar === 0 ? opening : ''}${right.join('')}
      <backup><duration>48</duration></backup>${left.join('')}
    </measure>`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<score-partwise version="4.0">
  <part-list><score-part id="P1"><part-name>Piano</part-name></score-part></part-list>
  <part id="P1">${measures.join('\n')}</part>
</score-partwise>`;
}

const [small, large] = [pianoPiece(300), pianoPiece(3000)];
const time = await race({
  ours: () => parseMusicXml(small),
  peer: () => parse(small),
  oursLarge: () => parseMusicXml(large),
  peerLarge: () => parse(large),
});
const [memory, memoryLarge] = [small, large].map((text) => retainedBytes(() => parseMusicXml(text)));
const milliseconds = (ours, peer) => `${ours.toFixed(0)} ms against ${peer.toFixed(0)} ms`;

report('MusicXML, 300 bars: speed against musicxml-io', time.peer / time.ours, {
  atLeast: 1,
  detail: milliseconds(time.ours, time.peer),
});
report('MusicXML, 3,000 bars: speed against musicxml-io', time.peerLarge / time.oursLarge, {
  atLeast: 1,
  detail: milliseconds(time.oursLarge, time.peerLarge),
});
report('MusicXML: time at ten times the size', time.oursLarge / time.ours, { atMost: 15 });
report('MusicXML: memory at ten times the size', memoryLarge / memory, { atMost: 12 });
