import { printable } from '../../formats/safe-text';
import type { Language } from '../../messages/catalog';
import { LineReader } from '../../system/line-reader';
import { PlayerLeft, type Services } from '../services';

/** Lines said and lines typed. Nothing is wrapped or redrawn, so a screen reader gets whole sentences. */
export class Dialogue {
  private readonly lines: LineReader;

  constructor(readonly services: Services) {
    this.lines = new LineReader(services.host, '> ');
  }

  get language(): Language {
    return this.services.preferences.language;
  }

  say(...lines: readonly string[]): void {
    if (lines.length > 0) this.services.host.stdout.write(`${printable(lines.join('\n'))}\n`);
  }

  /** The end of the input is the player leaving. */
  async hear(): Promise<string> {
    const line = await this.lines.next();
    if (line === undefined) throw new PlayerLeft();
    return line.trim();
  }

  close(): void {
    this.lines.close();
  }
}
