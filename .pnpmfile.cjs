// pnpm prints a banner on standard output before a script, which would spoil `pnpm start works --json`.
// Only `start` is silenced, so that an install can still say what went wrong.
const starting = /^(run )?start( |$)/.test(process.argv.slice(2).join(' '));

exports.hooks = { updateConfig: (config) => (starting ? { ...config, reporter: 'silent' } : config) };
