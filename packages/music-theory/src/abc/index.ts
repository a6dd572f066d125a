export { parseAbc } from './parse';
export { writeAbc } from './write';
