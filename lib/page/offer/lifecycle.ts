/** An offer that is waiting for the worker. `asked` is the menu, the shortcut or the popup, and not a mere focus. */
export interface Load<Field> {
  field: Field;
  asked: boolean;
}

/** A card is kept after it has closed, for a confirm field that appears later. */
export type Phase<Field, Card> =
  | { name: 'idle'; card?: undefined }
  | { name: 'open' | 'closed'; card: Card }
  /** The user has closed the card, and gets no other until the focus has left `field`. */
  | { name: 'dismissed'; card: Card; field: Field };

/** The life of one frame's offers. It knows fields and cards only by their identity, and so needs no browser. */
export interface Lifecycle<Field, Card> {
  phase: Phase<Field, Card>;
  /** The offer that is next to be shown. The card of the field before may still be open meanwhile. */
  loading?: Load<Field>;
  /** The password field that last had the focus. */
  lastPassword?: Field;
}

export type LifeEvent<Field, Card> =
  | { type: 'focused'; field: Field; isPassword: boolean }
  | { type: 'loadStarted' | 'loadEnded'; load: Load<Field> }
  | { type: 'opened' | 'closed'; card: Card }
  | { type: 'dismissed'; card: Card; field: Field }
  | { type: 'answered' };

export const IDLE: Lifecycle<never, never> = { phase: { name: 'idle' } };

export function advance<Field, Card>(
  life: Lifecycle<Field, Card>,
  event: LifeEvent<Field, Card>,
): Lifecycle<Field, Card> {
  const { phase, loading } = life;
  switch (event.type) {
    case 'focused': {
      const leaves = phase.name === 'dismissed' && phase.field !== event.field;
      const lastPassword = event.isPassword ? event.field : life.lastPassword;
      return { ...life, lastPassword, phase: leaves ? { name: 'closed', card: phase.card } : phase };
    }
    case 'loadStarted':
      // An offer that nobody asked for must not overtake a fill that the user has asked for.
      return loading?.asked && !event.load.asked ? life : { ...life, loading: event.load };
    case 'loadEnded':
      return loading === event.load ? { ...life, loading: undefined } : life;
    case 'opened':
      return { ...life, phase: { name: 'open', card: event.card } };
    case 'closed':
      return findOpenCard(life) === event.card ? { ...life, phase: { name: 'closed', card: event.card } } : life;
    case 'dismissed':
      return { ...life, phase: { name: 'dismissed', card: event.card, field: event.field } };
    case 'answered':
      // What the user closed was the card for the phrase that has now been answered.
      return phase.name === 'dismissed' ? { ...life, phase: { name: 'closed', card: phase.card } } : life;
  }
}

export function findOpenCard<Card>({ phase }: Lifecycle<unknown, Card>): Card | undefined {
  return phase.name === 'open' ? phase.card : undefined;
}

export function isDismissed<Field>({ phase }: Lifecycle<Field, unknown>, field: Field): boolean {
  return phase.name === 'dismissed' && phase.field === field;
}

/** Whether an offer that has finished loading is still wanted. */
export function isWanted<Field>({ loading }: Lifecycle<Field, unknown>, load: Load<Field>): boolean {
  return load.asked || loading === load;
}
