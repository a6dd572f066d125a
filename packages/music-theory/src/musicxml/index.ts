export { parseMusicXml } from './parse';
