import { warning } from '../warnings';
import type { Jump, Signs } from './model';
import type { Warn } from './repeats';

/** Where one D.C. or D.S. leads. */
export interface Route {
  /** The bar that it goes back to. */
  readonly target: number;
  /** The bar after which the music then ends or, with `coda`, leaves. */
  readonly exit?: number;
  readonly coda?: number;
}

type Sign = 'segno' | 'coda' | 'toCoda' | 'fine';
type Places = Readonly<Record<Sign, readonly number[]>>;

function placesOf(bars: readonly Signs[]): Places {
  const having = (sign: Sign): number[] => bars.flatMap((bar, index) => (bar[sign] ? [index] : []));
  return { segno: having('segno'), coda: having('coda'), toCoda: having('toCoda'), fine: having('fine') };
}

/** The way to the coda: from a To Coda or, failing that, from the first of two coda signs. */
function codaRoute(places: Places, target: number, from: number): Omit<Route, 'target'> {
  const between = (bar: number): boolean => bar >= target && bar <= from;
  const exit =
    places.toCoda.find(between) ?? places.coda.map((bar) => bar - 1).find((bar) => between(bar) && bar < from);
  const marked = places.coda.find((bar) => bar > from) ?? places.coda.find((bar) => bar > (exit ?? from) + 1);
  return { exit, coda: marked };
}

function routeOf(places: Places, { to, until }: Jump, bar: number, warn: Warn): Route | undefined {
  const miss = (sign: 'segno' | 'coda' | 'to-coda' | 'fine'): undefined => {
    warn(warning('sign-missing', { sign }, { bar }));
  };
  const target = to === 'start' ? 0 : places.segno.findLast((segno) => segno <= bar);
  if (target === undefined) return miss('segno');
  const fine = places.fine.find((index) => index >= target);
  const { exit, coda } = codaRoute(places, target, bar);
  const hasCoda = exit !== undefined && coda !== undefined;
  const endsFirst = fine !== undefined && (until === 'fine' || (!until && fine < (exit ?? 0)));
  if (until === 'fine' && fine === undefined) miss('fine');
  if (until === 'coda' && !hasCoda) miss(coda === undefined ? 'coda' : 'to-coda');
  return hasCoda && !endsFirst ? { target, exit, coda } : { target, exit: fine };
}

/** The route of each bar that has a jump which can be followed. */
export function findRoutes(bars: readonly Signs[], warn: Warn): Map<number, Route> {
  const routes = new Map<number, Route>();
  if (!bars.some((bar) => bar.jump)) return routes;
  const places = placesOf(bars);
  bars.forEach(({ jump }, index) => {
    const route = jump && routeOf(places, jump, index, warn);
    if (route) routes.set(index, route);
  });
  return routes;
}
