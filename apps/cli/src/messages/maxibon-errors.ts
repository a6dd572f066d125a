import { MaxibonError, type MaxibonErrorValues } from '@laberinto/maxibon-core';
import { defineCatalog } from './catalog';
import { UserError } from './user-error';

/** The others are for a programmer's mistakes, which the readers of options and files rule out. */
type Reachable = 'never-settles' | 'demand-too-large' | 'no-cheapest-policy' | 'plan-too-large';

const errorText = defineCatalog<{ readonly [Code in Reachable]: (values: MaxibonErrorValues[Code]) => string }>({
  en: {
    'never-settles': ({ threshold, target }) =>
      `--target (${target}) is below --threshold (${threshold}), so the freezer would never stop ordering`,
    'demand-too-large': ({ limit }) => `--demand: the limit for planning is ${limit} Maxibons in one visit`,
    'no-cheapest-policy': ({ free }) =>
      `--${free}-cost must be above 0: otherwise ${free === 'holding' ? 'a fuller freezer' : 'a larger debt'} never costs more`,
    'plan-too-large': ({ limit }) =>
      `the plan would span more than the limit of ${limit} stock levels; check the costs, or count in boxes`,
  },
  es: {
    'never-settles': ({ threshold, target }) =>
      `--target (${target}) es menor que --threshold (${threshold}), así que el congelador nunca dejaría de pedir`,
    'demand-too-large': ({ limit }) => `--demand: el límite para planificar es de ${limit} Maxibons en una visita`,
    'no-cheapest-policy': ({ free }) =>
      `--${free}-cost debe ser mayor que 0: si no, ${free === 'holding' ? 'un congelador más lleno' : 'una deuda mayor'} nunca cuesta más`,
    'plan-too-large': ({ limit }) =>
      `el plan superaría el límite de ${limit} niveles de existencias; revisa los costos o cuenta en cajas`,
  },
});

const isReachable = (error: unknown): error is MaxibonError<Reachable> =>
  error instanceof MaxibonError && Object.hasOwn(errorText.en, error.code);

function translated<Code extends Reachable>({ code, values }: MaxibonError<Code>): UserError {
  return new UserError((language) => errorText[language][code](values));
}

/** Runs `action`, and gives any error of the library in the user's language. */
export async function withMaxibonErrors(action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    throw isReachable(error) ? translated(error) : error;
  }
}
