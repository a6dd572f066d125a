import { once } from 'node:events';
import { join } from 'node:path';
import { runServer } from 'verdaccio';

/** An empty Verdaccio on a free loopback port. It lives in this process, and has no uplink to pass anything on to. */
export async function startRegistry(folder) {
  const server = await runServer({
    self_path: join(folder, 'config.yaml'),
    storage: join(folder, 'storage'),
    uplinks: {},
    packages: { '@laberinto/*': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
