import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createFreezer, runKata } from '../src';

const dev = (name, consumes) => ({ name, consumes });
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const policies = fc.oneof(
  fc.constant('karumi'),
  fc.tuple(fc.nat(6), fc.nat(6)).map(([threshold, gap]) => ({ threshold, target: threshold + gap })),
);

describe('a shared freezer', () => {
  it('keeps its promises over every interleaving of visits, retries, deliveries and failures', async () => {
    const seen = { overlaps: 0, failures: 0, followUps: 0 };
    const calls = fc.array(fc.option(fc.nat(7), { freq: 5 }), { minLength: 4, maxLength: 20 });
    const luck = fc.infiniteStream(fc.boolean());
    const property = fc.asyncProperty(
      fc.scheduler(),
      calls,
      luck,
      policies,
      async (scheduler, amounts, works, policy) => {
        // The supplier keeps books of its own, which the freezer's must match.
        const books = { inFlight: 0, mostInFlight: 0, supplied: 0, healed: false };
        const supplier = async ({ quantity }) => {
          books.mostInFlight = Math.max(books.mostInFlight, ++books.inFlight);
          await scheduler.schedule(Promise.resolve());
          books.inFlight--;
          if (!books.healed && !works.next().value) throw new Error('no van');
          books.supplied += quantity;
        };
        const notifier = () => scheduler.schedule(works.next().value ? Promise.resolve() : Promise.reject(new Error()));
        const freezer = createFreezer({ supplier, notifier, policy });
        const running = amounts.map(async (amount, index) => {
          await scheduler.schedule(Promise.resolve());
          const { stock, inFlight, delivered, taken } = freezer.state();
          expect([stock >= 0, stock]).toEqual([true, 10 + delivered - taken]);
          if (inFlight) seen.overlaps++;
          return amount === null ? freezer.retry() : freezer.take(dev(`Dev ${index}`, amount));
        });
        const results = await scheduler.waitFor(Promise.all(running));
        books.healed = true;
        results.push(await scheduler.waitFor(freezer.retry()));

        const taken = sum(results.map((result) => result.taken ?? 0));
        const unserved = sum(amounts) - taken;
        const stock = 10 + books.supplied - taken;
        expect(freezer.state()).toEqual({ stock, taken, unserved, delivered: books.supplied });
        expect(sum(results.flatMap(({ delivered }) => delivered.map(({ quantity }) => quantity)))).toBe(books.supplied);
        expect(stock).toBeGreaterThanOrEqual(policy.threshold ?? 3);
        expect(books.mostInFlight).toBeLessThanOrEqual(1);
        seen.failures += results.filter(({ errors }) => errors.some(({ code }) => code === 'supplier-failed')).length;
        seen.followUps += results.filter(({ delivered }) => delivered.length > 1).length;
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 1500 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
  });

  it('is the kata when each caller waits for the last', async () => {
    const property = fc.asyncProperty(fc.array(fc.nat(12)), fc.nat(12), policies, async (amounts, initial, policy) => {
      const developers = amounts.map((amount, index) => dev(`Dev ${index}`, amount));
      const announced = [];
      const freezer = createFreezer({
        supplier: () => {},
        notifier: (order) => announced.push(order),
        initial,
        policy,
      });
      for (const developer of developers) await freezer.take(developer);
      const { stock, unserved, orders } = runKata(developers, initial, policy);
      expect(freezer.state()).toMatchObject({ stock, unserved });
      expect(announced).toEqual(orders.map(({ visit: _, ...order }) => order));
    });
    await fc.assert(property, { seed: 1 });
  });

  it('serves others while an order is in flight', async () => {
    const freezer = createFreezer({ supplier: () => new Promise(() => {}) });
    freezer.take(dev('Ana', 9));
    expect(await freezer.take(dev('Bob', 3))).toMatchObject({ taken: 1, unserved: 2, delivered: [] });
    expect(freezer.state()).toMatchObject({ stock: 0, inFlight: { by: 'Ana', quantity: 9 } });
  });

  it('keeps a failed order, and retries it without announcing it again', async () => {
    const cause = new Error('no van');
    const supplier = vi.fn().mockRejectedValueOnce(cause).mockRejectedValueOnce(cause);
    const notifier = vi.fn();
    const freezer = createFreezer({ supplier, notifier });
    expect(await freezer.take(dev('Ana', 9))).toMatchObject({
      taken: 9,
      errors: [{ code: 'supplier-failed', values: { cause } }],
    });
    expect(freezer.state()).toMatchObject({ stock: 1, failed: { by: 'Ana', quantity: 9 } });
    await freezer.take(dev('Bob', 1));
    expect(await freezer.retry()).toEqual({ delivered: [{ by: 'Ana', stockBefore: 0, quantity: 10 }], errors: [] });
    expect([freezer.state().stock, supplier.mock.calls.length, notifier.mock.calls.length]).toEqual([10, 3, 1]);
  });

  it('delivers although the notifier throws', async () => {
    const freezer = createFreezer({ supplier: () => {}, notifier: () => JSON.parse('') });
    expect(await freezer.take(dev('Ana', 9))).toMatchObject({ errors: [{ code: 'notifier-failed' }] });
    expect(freezer.state().stock).toBe(10);
  });

  it('lets the supplier help itself', async () => {
    const freezer = createFreezer({ supplier: () => freezer.take(dev('Driver', 1)) });
    await freezer.take(dev('Ana', 9));
    expect(freezer.state()).toMatchObject({ stock: 9, taken: 10, delivered: 9 });
  });

  it('refuses bad options, and takes nothing for a bad developer', async () => {
    expect(() => createFreezer({})).toThrow('supplier must be a function');
    expect(() => createFreezer({ supplier() {}, threshold: 3 })).toThrow('options must be an object with no keys but');
    const freezer = createFreezer({ supplier() {} });
    await expect(freezer.take(dev('Ana', -1))).rejects.toMatchObject({ code: 'bad-amount' });
    expect(freezer.state().stock).toBe(10);
  });
});
