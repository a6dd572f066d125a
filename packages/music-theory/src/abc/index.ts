export { parseAbc } from './parse';
