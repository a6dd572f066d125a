import { describe, expect, it } from 'vitest';
import { cheapestPolicy, evaluatePolicy, observedDemand, poissonDemand, uniformDemand } from '../src';

const COSTS = { orderCost: 64, holdingCost: 1, shortageCost: 9 };
const near = (value, digits = 6) => expect.closeTo(value, digits);

describe('demand', () => {
  it('is uniform between its bounds', () => {
    expect(uniformDemand(1, 2)).toEqual([0, 0.5, 0.5]);
  });

  it('is as often as observed', () => {
    const visits = [3, 0, 3, 3].map((consume) => ({ nombre: 'Ana', consume }));
    expect(observedDemand(visits)).toEqual([0.25, 0, 0, 0.75]);
  });

  it.each([0, 1e-6, 0.5, 1, 10, 5000])('is Poisson with a mean and a variance of %d', (mean) => {
    const average = (of) => poissonDemand(mean).reduce((sum, chance, amount) => sum + chance * of(amount), 0);
    expect([average((n) => n), average((n) => (n - mean) ** 2)]).toEqual([near(mean, 8), near(mean, 8)]);
    expect(poissonDemand(mean)[0]).toBeCloseTo(Math.exp(-mean), 14);
  });
});

describe('evaluatePolicy', () => {
  it('gives the known figures for a uniform demand of 0 to 3', () => {
    expect(evaluatePolicy(uniformDemand(0, 3))).toMatchObject({ orders: near(0.155204), unserved: near(0.025934) });
    expect(evaluatePolicy(uniformDemand(0, 3), 'karumi')).toMatchObject({ orders: near(0.15, 12), unserved: 0 });
  });

  it('follows a periodic chain: 10, 7, 4, and an order at 1', () => {
    expect(evaluatePolicy([0, 0, 0, 1])).toMatchObject({ orders: near(1 / 3), unserved: 0, meanStock: near(4) });
  });

  it('follows a reducible chain: in twos, Karumi keeps to the even stocks or to the odd', () => {
    expect([10, 9].map((initial) => evaluatePolicy([0, 0, 1], 'karumi', { initial }).meanStock)).toEqual([
      near(6),
      near(5),
    ]);
  });

  it('rests where it starts without demand, and at 0 without orders', () => {
    expect([7, 1].map((initial) => evaluatePolicy([1], {}, { initial }).meanStock)).toEqual([7, 10]);
    expect(evaluatePolicy(uniformDemand(0, 3), { threshold: 0 })).toMatchObject({
      orders: 0,
      unserved: 1.5,
      meanStock: 0,
    });
  });
});

describe('cheapestPolicy', () => {
  const plan = (mean) => cheapestPolicy(poissonDemand(mean), { ...COSTS, shortage: 'owed' });

  it.each([
    [10, 6, 40, 35.022],
    [20, 14, 62, 49.173],
    [23, 17, 52, 52.757],
    [50, 42, 108, 70.975],
  ])('agrees with Zheng and Federgruen for a mean of %i', (mean, s, S, cost) => {
    expect(plan(mean)).toEqual({ threshold: s + 1, target: S, cost: near(cost, 3) });
  });

  it('agrees on the cost for a mean of 64, where many policies tie', () => {
    expect(plan(64).cost).toBeCloseTo(78.402, 3);
  });

  it('never orders when losing every sale is cheaper', () => {
    expect(cheapestPolicy([0, 1], { ...COSTS, shortageCost: 2 })).toEqual({ threshold: 0, target: 0, cost: 2 });
  });

  it('lets a debt build up when owing is cheap', () => {
    expect(cheapestPolicy([0, 1], { ...COSTS, shortageCost: 0.5, shortage: 'owed' }).threshold).toBeLessThan(0);
  });

  it('finds the economic order quantity for a steady demand', () => {
    expect(cheapestPolicy([0, 1], { orderCost: 5e7, holdingCost: 1, shortageCost: 1e9 }).target).toBe(10_000);
  });
});

it.each([
  ['no-cheapest-policy', () => cheapestPolicy([0, 1], { ...COSTS, holdingCost: 0 })],
  ['no-cheapest-policy', () => cheapestPolicy([0, 1], { ...COSTS, shortageCost: 0, shortage: 'owed' })],
  ['plan-too-large', () => cheapestPolicy([0, 1], { ...COSTS, holdingCost: 1e-12 })],
  ['plan-too-large', () => evaluatePolicy([0, 1], { target: 1e9 })],
  ['demand-too-large', () => uniformDemand(0, 1e9)],
  ['demand-too-large', () => poissonDemand(1e9)],
  ['demand-too-large', () => observedDemand([{ name: 'Ana', consumes: 1e9 }])],
  ['bad-amount', () => evaluatePolicy([0, 1], { threshold: -1 })],
  ['bad-argument', () => evaluatePolicy([0, 1], 'karumi', { shortage: 'owed' })],
  ['bad-argument', () => evaluatePolicy([0, 0])],
  ['bad-argument', () => evaluatePolicy([2, -1])],
  ['bad-argument', () => uniformDemand(3, 0)],
  ['bad-argument', () => observedDemand([])],
  ['bad-argument', () => cheapestPolicy([0, 1], { ...COSTS, orderCost: Number.NaN })],
  ['bad-argument', () => cheapestPolicy([0, 1], { ...COSTS, shortage: 'backlog' })],
])('planning throws %s (%#)', (code, call) => {
  expect(call).toThrow(expect.objectContaining({ name: 'MaxibonError', code }));
});
