#!/usr/bin/env node
import { run } from './commands/program';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // The reader of a pipe, or the terminal itself, has gone: there is nobody left to tell.
    if (error.code === 'EPIPE' || error.code === 'EIO') process.exit();
    if (stream === process.stdout) process.stderr.write(`laberinto: ${error.message}\n`);
    process.exit(1);
  });
}

process.exitCode = await run(process.argv.slice(2), process);
