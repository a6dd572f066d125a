const app = (layers) => `^apps/cli/src/(${layers.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

/** Each layer may import only those after it. */
const LAYERS = ['commands', 'screens', 'formats', 'game', 'challenges'];
const PURE_LAYERS = ['formats', 'game', 'challenges', 'messages'];

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('no-unresolved', {}, { couldNotResolve: true }),
    rule(
      'packages-stand-alone',
      { path: '^packages/([^/]+)/' },
      { path: '^(apps|packages)/', pathNot: '^packages/$1/' },
    ),
    rule('packages-run-in-browsers', { path: '^packages/' }, { dependencyTypes: ['core'] }),
    rule('packages-by-their-exports', { path: '^apps/' }, { path: '^packages/', pathNot: '/index\\.ts$' }),
    ...LAYERS.slice(1).map((layer, index) =>
      rule(`${layer}-imports-later-layers`, { path: app([layer]) }, { path: app(LAYERS.slice(0, index + 1)) }),
    ),
    rule('pure-layers-avoid-system', { path: app(PURE_LAYERS) }, { path: app(['system']) }),
    rule('pure-layers-avoid-node', { path: app(PURE_LAYERS) }, { dependencyTypes: ['core'] }),
    rule('messages-is-a-leaf', { path: app(['messages']) }, { path: app(LAYERS) }),
    rule('system-knows-no-layer', { path: app(['system']) }, { path: app(LAYERS) }),
    rule(
      'rules-return-message-keys',
      { path: app(['game', 'challenges']) },
      { path: app(['messages']), dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.abc' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: require.resolve('./apps/cli/tsconfig.json') },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
