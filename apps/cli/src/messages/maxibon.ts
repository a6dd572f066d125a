import { count, defineCatalog } from './catalog';

export const maxibonText = defineCatalog({
  en: {
    run: 'Run a list of visits through the freezer',
    file: "A CSV, JSON or YAML file of name and consumes, the kata's own list, or - for standard input",
    initial: 'The starting stock',
    threshold: 'Order after a visit that leaves fewer than this',
    target: 'Fill the freezer up to this',
    policy: "The rules; Karumi's add 10 at 2 or fewer",
    all: 'List every visit and order, however many',
    karumiIsFixed: (flag: string) => `${flag} cannot be used with --policy karumi, which always adds 10 at 2 or fewer`,
    skippedTotal: (line: number) => `line ${line} is a row of totals, so it was not read as a visit`,
    fillRule: (initial: number, threshold: number, target: number) =>
      `The freezer starts at ${initial}. After a visit that leaves fewer than ${threshold}, it is filled up to ${target}.`,
    karumiRule: (initial: number) =>
      `The freezer starts at ${initial}. After a visit that leaves 2 or fewer, 10 are added. A negative appetite counts as 0.`,
    visits: 'Visits',
    visitHeadings: ['#', 'Developer', 'Wants', 'Takes', 'Unserved', 'Left', 'Order'],
    moreVisits: (omitted: number) => `... and ${omitted} more visits (--all lists them)`,
    chart: 'Stock left by each visit (+ marks an order)',
    meanChart: (visits: number) => `Mean stock left; each column is ${visits} visits`,
    orders: 'Orders',
    order: (visit: number, by: string, left: number, quantity: number) =>
      `Visit ${visit}: ${by} left ${left}, and ${quantity} ${quantity === 1 ? 'was' : 'were'} ordered.`,
    chat: (by: string) => `Chat: "Hi guys, I'm ${by}. We need more maxibons!"`,
    moreOrders: (omitted: number) => `... and ${omitted} more orders (--all lists them)`,
    finalStock: (stock: number, orders: number) => `Final stock: ${stock} (after ${count(orders, 'order')})`,
    totals: (visits: number, taken: number, ordered: number, unserved: number) =>
      `Visits: ${visits}. Maxibons taken: ${taken}; ordered: ${ordered}; unserved: ${unserved}.`,
    plan: 'Find the cheapest threshold and target',
    demand: 'What a visit wants: uniform:MIN-MAX, poisson:MEAN or a file of visits',
    orderCost: 'The cost of an order, whatever its size',
    holdingCost: 'The cost of each Maxibon left after a visit',
    shortageCost: 'The cost of each Maxibon lost, or owed after a visit',
    shortage: 'What becomes of unserved demand',
    badDemand: (value: string) =>
      `--demand: "${value}" is not uniform:MIN-MAX (as in uniform:0-3), poisson:MEAN (as in poisson:1.5) or a file`,
    badCost: (flag: string, value: string, max: number) =>
      `${flag}: "${value}" is not a number from 0 to ${max}, such as 64 or 0.5`,
    noVisits: 'there are no visits to take the demand from',
    planIntro: (mean: string, owed: boolean) =>
      `Long-run averages per visit, for a mean demand of ${mean}. Shortage is ${owed ? 'owed until the next delivery' : 'lost'}.`,
    policyNames: { best: 'Best', default: 'Default', karumi: 'Karumi' },
    planRows: {
      threshold: 'Threshold',
      target: 'Target',
      orders: 'Orders',
      unserved: 'Unserved',
      meanOwed: 'Owed',
      meanStock: 'Stock left',
      cost: 'Cost',
    },
    advice: (threshold: number, target: number) =>
      `Order after a visit that leaves fewer than ${threshold}, and fill up to ${target}.`,
    adviceInDebt: (owed: number, target: number) => `Order once ${owed} or more are owed, and fill up to ${target}.`,
    adviceNever: 'The cheapest policy is to keep no stock and never order.',
    saving: (percent: string) => `That costs ${percent}% less than the default policy.`,
  },
  es: {
    run: 'Simular una lista de visitas al congelador',
    file: 'Un archivo CSV, JSON o YAML con nombre y consume, la lista de la kata, o - para la entrada estándar',
    initial: 'Las existencias iniciales',
    threshold: 'Pedir tras una visita que deje menos de esta cantidad',
    target: 'Llenar el congelador hasta esta cantidad',
    policy: 'Las reglas; las de Karumi añaden 10 al quedar 2 o menos',
    all: 'Listar cada visita y cada pedido, por muchos que sean',
    karumiIsFixed: (flag) => `${flag} no se puede usar con --policy karumi, que siempre añade 10 al quedar 2 o menos`,
    skippedTotal: (line) => `la línea ${line} es una fila de totales, así que no se leyó como visita`,
    fillRule: (initial, threshold, target) =>
      `El congelador empieza con ${initial}. Tras una visita que deje menos de ${threshold}, se llena hasta ${target}.`,
    karumiRule: (initial) =>
      `El congelador empieza con ${initial}. Tras una visita que deje 2 o menos, se añaden 10. Un consumo negativo cuenta como 0.`,
    visits: 'Visitas',
    visitHeadings: ['#', 'Nombre', 'Quiere', 'Toma', 'Sin servir', 'Quedan', 'Pedido'],
    moreVisits: (omitted) => `... y ${omitted} visitas más (--all las muestra)`,
    chart: 'Existencias que deja cada visita (+ marca un pedido)',
    meanChart: (visits) => `Existencias medias; cada columna son ${visits} visitas`,
    orders: 'Pedidos',
    order: (visit, by, left, quantity) =>
      `Visita ${visit}: ${by} dejó ${left} y se ${quantity === 1 ? 'pidió' : 'pidieron'} ${quantity}.`,
    chat: (by) => `Chat: «Hola, soy ${by}. ¡Necesitamos más maxibons!»`,
    moreOrders: (omitted) => `... y ${omitted} pedidos más (--all los muestra)`,
    finalStock: (stock, orders) =>
      `Estado final del congelador: ${stock} (después de ${count(orders, 'reposición', 'reposiciones')})`,
    totals: (visits, taken, ordered, unserved) =>
      `Visitas: ${visits}. Maxibons tomados: ${taken}; pedidos: ${ordered}; sin servir: ${unserved}.`,
    plan: 'Encontrar el umbral y el objetivo más baratos',
    demand: 'Lo que quiere una visita: uniform:MÍN-MÁX, poisson:MEDIA o un archivo de visitas',
    orderCost: 'El costo de un pedido, sea cual sea su tamaño',
    holdingCost: 'El costo de cada Maxibon que queda tras una visita',
    shortageCost: 'El costo de cada Maxibon perdido, o debido tras una visita',
    shortage: 'Si lo no servido se pierde o se debe',
    badDemand: (value) =>
      `--demand: «${value}» no es uniform:MÍN-MÁX (como uniform:0-3), poisson:MEDIA (como poisson:1.5) ni un archivo`,
    badCost: (flag, value, max) => `${flag}: «${value}» no es un número de 0 a ${max}, como 64 o 0.5`,
    noVisits: 'no hay visitas de las que tomar la demanda',
    planIntro: (mean, owed) =>
      `Promedios por visita a largo plazo, con una demanda media de ${mean}. Lo que falta ${owed ? 'se debe hasta la próxima entrega' : 'se pierde'}.`,
    policyNames: { best: 'La mejor', default: 'Por defecto', karumi: 'Karumi' },
    planRows: {
      threshold: 'Umbral',
      target: 'Objetivo',
      orders: 'Pedidos',
      unserved: 'Sin servir',
      meanOwed: 'Deuda',
      meanStock: 'Existencias',
      cost: 'Costo',
    },
    advice: (threshold, target) => `Pide tras una visita que deje menos de ${threshold}, y llena hasta ${target}.`,
    adviceInDebt: (owed, target) => `Pide cuando la deuda sea de ${owed} o más, y llena hasta ${target}.`,
    adviceNever: 'Lo más barato es no tener existencias y no pedir nunca.',
    saving: (percent) => `Cuesta un ${percent} % menos que la política por defecto.`,
  },
});
